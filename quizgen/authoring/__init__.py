"""Tools for writing problems and sets: a file to start from, redrawing on save, completion, and what `check` tests."""

from quizgen.authoring.new import new_file
from quizgen.authoring.schema import json_schema

__all__ = ["json_schema", "new_file"]
