"""Randomised practice problems with exact keys.

Names load on first use, so that a command pays only for what it needs. `__init__.pyi` lists them, for type
checkers and for this loader alike.
"""

import os
from importlib import import_module

from quizgen.version import VERSION

__version__ = VERSION


def _homes() -> dict[str, str]:
    with open(os.path.splitext(__file__)[0] + ".pyi", encoding="utf-8") as stub:  # noqa: PTH122, PTH123
        imports = [line.split() for line in stub if line.startswith("from ")]
    return {words[3]: words[1] for words in imports}


_HOMES = _homes()
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
