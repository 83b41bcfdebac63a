import errno
from pathlib import Path

import pytest

from quizgen.errors import FileError
from quizgen.system.files import write_files

NEW = {Path("a.pdf"): b"new a", Path("out/b.pdf"): b"new b", Path("c.pdf"): b"new c"}


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_other_content_is_replaced_only_with_force(workspace):
    Path("c.pdf").write_bytes(b"old")
    with pytest.raises(FileError, match="--force"):
        write_files(NEW)
    assert contents(workspace) == {Path("c.pdf"): b"old"}
    write_files(NEW, force=True)
    write_files(NEW)
    assert contents(workspace) == NEW | {Path("out"): False}


def test_an_input_is_never_replaced():
    Path("c.pdf").write_bytes(b"old")
    with pytest.raises(FileError, match="an input"):
        write_files(NEW, force=True, inputs=[Path("c.pdf").resolve()])


@pytest.mark.parametrize(
    ("method", "fails_on", "failure", "words"),
    [
        ("write_bytes", 3, OSError(errno.ENOSPC, "No space left on device"), "No space left"),
        ("replace", 4, PermissionError(errno.EACCES, "Access is denied"), "Close any program"),
        ("replace", 5, KeyboardInterrupt(), ""),
    ],
    ids=["full disk", "locked file", "interrupted"],
)
def test_a_failure_leaves_everything_as_it_was(workspace, monkeypatch, method, fails_on, failure, words):
    Path("a.pdf").write_bytes(b"old a")
    Path("c.pdf").write_bytes(b"old c")
    before, calls, real = contents(workspace), [], getattr(Path, method)

    def failing(path, argument):
        calls.append(path)
        if len(calls) == fails_on:
            raise failure
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    with pytest.raises((FileError, KeyboardInterrupt)) as error:
        write_files(NEW, force=True)
    assert words in str(error.value)
    assert contents(workspace) == before
