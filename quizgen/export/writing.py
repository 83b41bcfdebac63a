"""Write an export to a file that its target will open."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizgen.export.targets import target_named, target_names
from quizgen.system.progress import Progress, ignore

if TYPE_CHECKING:
    from quizgen.bank import Bank
    from quizgen.export.exporting import Export


class ExportFile(NamedTuple):
    """An export on disk. `next_step` says what to do with it, and `is_graded` whether its keys are secret."""

    path: Path
    export: "Export"
    next_step: str
    is_graded: bool


def export_targets(output: str | PathLike[str] | None = None) -> list[str]:
    """The names of all the targets, or of those that take a file with the extension of `output`."""
    if output is None:
        return target_names()
    return [name for name in target_names() if Path(output).suffix.lower() in target_named(name).EXTENSIONS]


def write_export(
    bank: "Bank",
    to: str,
    variants: int,
    output: str | PathLike[str] | None = None,
    force: bool = False,
    *,
    seed: str | int | None = None,
    progress: Progress = ignore,
) -> ExportFile:
    """Write what `export_bank` makes. By default the file is named after the target."""
    # The command's help lists the targets, and should not wait for these.
    from quizgen.export.exporting import export_bank, file_name
    from quizgen.system.files import write_files

    path = file_name(Path(output or f"quizgen-{to}"), to)
    export = export_bank(bank, to, variants, seed=seed, progress=progress)
    write_files({path: export.content}, force, bank.files)
    target = target_named(to)
    return ExportFile(path=path, export=export, next_step=target.NEXT_STEP, is_graded=target.IS_GRADED)
