"""Randomised practice problems with exact keys.

Names load on first use, so that a command pays only for what it needs. `__init__.pyi` lists them, for type
checkers and for the loader alike.
"""

import lazy_loader

from quizgen.version import VERSION

__version__ = VERSION
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
