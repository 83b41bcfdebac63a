import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def temporary(tmp_path):
    (folder := tmp_path / "temporary").mkdir()
    return folder


@pytest.fixture
def printed(temporary):
    """The paper and the key of one worksheet, from a new process."""

    def printed():
        words = ["-m", "quizgen", "worksheet", "rates-from-counts", "-n", "1", "--seed", "1", "-o", "a.md", "--force"]
        subprocess.run([sys.executable, *words], env=os.environ | {"TMPDIR": str(temporary)}, check=True)
        return Path("a.md").read_bytes(), Path("a-key.md").read_bytes()

    return printed


def kept(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*.cache")}


def test_a_second_run_compiles_nothing(printed, temporary):
    first, files = printed(), kept(temporary)
    assert files
    assert (printed(), kept(temporary)) == (first, files)


def test_nothing_of_a_paper_is_kept(printed, temporary):
    paper, _ = printed()
    assert b"Negative predictive value" in paper
    assert not any(b"Negative predictive value" in path.read_bytes() for path in kept(temporary))


@pytest.mark.parametrize("length", [0, 17, 30, 200])
def test_a_file_cut_short_is_made_again(printed, temporary, length):
    first = printed()
    for path in kept(temporary):
        os.truncate(path, length)
    assert printed() == first
    assert all(path.stat().st_size > length for path in kept(temporary))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives each user a temporary folder")
def test_a_folder_that_is_not_the_users_own_is_left_alone(printed, temporary):
    (elsewhere := temporary / "elsewhere").mkdir()
    (temporary / f"_jinja2-cache-{os.getuid()}").symlink_to(elsewhere)
    paper, _ = printed()
    assert (b"Question 1" in paper, kept(elsewhere)) == (True, {})
