"""The one language of `draw`, `answer` and `{{ }}`: Jinja's syntax, with exact numbers.

Jinja parses; the tree is then evaluated here from an allow-list, so no Python is ever generated or run.
"""

# Importing these declares their functions.
from quizgen.language import charts, data_rows, draws, functions, own_tables, signs, vectors, wording  # noqa: F401
from quizgen.language.attributes import readable
from quizgen.language.registry import FUNCTIONS, Blank, Fillable, Scope, function, items
from quizgen.language.source import Expression, Template

__all__ = ["FUNCTIONS", "Blank", "Expression", "Fillable", "Scope", "Template", "function", "items", "readable"]
