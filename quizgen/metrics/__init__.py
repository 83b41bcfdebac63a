"""The subject. Every module here is loaded, so a new one offers its functions just by existing."""

from importlib import import_module
from pathlib import Path

for _module in sorted(Path(__file__).parent.glob("[!_]*.py")):
    import_module(f"{__name__}.{_module.stem}")
