from pathlib import Path

import pytest

COMMANDS = {
    ".md": ["worksheet", "-n", 1, "-o"],
    ".xml": ["export", "rates-from-counts", "--to", "moodle", "--variants", 1, "-o"],
    ".json": ["solve", "--tp", 1, "--fp", 2, "--fn", 3, "--tn", 4, "-o"],
    ".csv": ["grade", "quiz-record.json", "quiz-responses.xlsx", "-o"],
    ".yaml": ["new"],
}


@pytest.mark.parametrize("suffix", COMMANDS)
def test_a_folder_is_no_file_name(run, suffix):
    Path("out").mkdir()
    result = run(*COMMANDS[suffix], "out")
    assert result.exit_code == 1
    assert "out is a folder. Give a file name" in result.stderr


@pytest.mark.parametrize(("suffix", "length"), [*((suffix, 300) for suffix in COMMANDS), (".md", 248)])
def test_a_name_that_is_too_long_writes_nothing(run, suffix, length):
    """At 248 the name itself fits, but not those of the files beside it."""
    result = run(*COMMANDS[suffix], "x" * length + suffix)
    assert result.exit_code == 1
    assert "Error: " in result.stderr
    assert list(Path().iterdir()) == []
