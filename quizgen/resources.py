"""Where the two data folders are, in a wheel and in a checkout alike."""

from importlib import import_module
from pathlib import Path

PROBLEM_BANK = Path(import_module("quizgen.problem_bank").__path__[0])
TEMPLATES = Path(import_module("quizgen.templates").__path__[0])
