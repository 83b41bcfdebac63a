"""Where the two data folders are: inside the package once it is installed, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).absolute().parents[1]
_HOME = _PACKAGE if (_PACKAGE / "problem_bank").is_dir() else _PACKAGE.parent

PROBLEM_BANK = _HOME / "problem_bank"
TEMPLATES = _HOME / "templates"
