"""Confusion matrices and the evaluation of classifiers."""

from importlib import import_module
from pathlib import Path

for _module in sorted(Path(__file__).parent.glob("[!_]*/[!_]*.py")):
    if _module.parent.name not in ("files", "solve"):
        import_module(f"{__name__}.{_module.parent.name}.{_module.stem}")
