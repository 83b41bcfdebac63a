"""Draw each problem's variants, have a target write them, and gather what the user should be told."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen import limits
from quizgen.bank import Bank
from quizgen.errors import FileError, FormulaError, QuizgenError
from quizgen.export.batches import Batch, Share
from quizgen.export.targets import target_named
from quizgen.model.figure import Figure
from quizgen.system.output_names import file_named
from quizgen.system.parallel import parallel_map
from quizgen.system.progress import Progress, ignore
from quizgen.system.streams import seed_text
from quizgen.text.phrases import first_few

DEFAULT_VARIANTS = 20


class Export(NamedTuple):
    """An exported file. `variants` counts those of all `problems`. `notices` say what the target does differently."""

    content: bytes
    seed: str
    problems: int
    variants: int
    notices: tuple[str, ...]


def file_name(output: Path, to: str) -> Path:
    """The file to write. Every target goes by the extension, so a wrong one is refused and a missing one added."""
    wanted = target_named(to).EXTENSIONS
    output = file_named(output, f"quiz{wanted[0]}")
    if output.suffix.lower() not in wanted:
        raise QuizgenError(f"--to {to} writes a {wanted[0]} file. Try -o {output.with_suffix(wanted[0])}.")
    return output


def _as_files(figures: Sequence[Figure]) -> Iterable[bytes]:
    """Each figure as PNG, unless it is a file already."""
    if not figures:
        return ()
    from quizgen.render.figures.drawing import png

    return parallel_map(lambda figure: figure.file[1] if figure.file else png(figure), figures)


def export_bank(
    bank: Bank,
    to: str,
    variants: int = DEFAULT_VARIANTS,
    *,
    seed: str | int | None = None,
    progress: Progress = ignore,
) -> Export:
    """Export `variants` distinct variants of each problem, or as many as it has, `to` "moodle", "canvas" or "web".

    `progress` counts problems and then pictures, so its total grows as pictures are found.
    """
    target, seed = target_named(to), seed_text(seed)
    batches = target.batches(bank, seed)
    if not 1 <= variants <= limits.EXPORT_VARIANTS or variants * len(batches) > limits.PROBLEMS_IN_A_RECORD:
        raise QuizgenError(
            f"An export holds from 1 to {limits.EXPORT_VARIANTS:,} variants of a problem, "
            f"and {limits.PROBLEMS_IN_A_RECORD:,} in all. Ask for fewer variants or problems."
        )

    def written(batch: Batch) -> tuple[int, Share]:
        drawn = batch.draw(variants)
        try:
            return len(drawn), target.write(batch, drawn)
        except FormulaError as error:
            raise FileError(batch.source.place, str(error)) from None

    # Each worker would otherwise load the subject, and set up the parser, for itself.
    batches[0].draw(1)
    shares, total = [], 0
    figures: dict[str, Figure] = {}
    concerned: dict[str, list[str]] = {}
    for batch, (found, share) in zip(batches, parallel_map(written, batches, light=True), strict=True):
        shares.append(share.content)
        figures |= share.figures
        total += found
        if found < variants:
            caveat = f"Where a problem has fewer than {variants} variants, each is exported once"
            concerned.setdefault(caveat, []).append(f"{batch.source.id} ({found})")
        for caveat in share.caveats:
            concerned.setdefault(caveat, []).append(batch.source.id)
        progress(len(shares), len(batches) + len(figures))
    pictures = {}
    for done, (name, picture) in enumerate(zip(figures, _as_files(list(figures.values())), strict=True), 1):
        pictures[name] = picture
        progress(len(batches) + done, len(batches) + len(figures))
    content, notices = target.assemble(bank, shares, pictures)
    caveats = [f"{caveat}. This affects {first_few(sorted(set(ids)), 12)}." for caveat, ids in concerned.items()]
    return Export(content=content, seed=seed, problems=len(batches), variants=total, notices=tuple(caveats + notices))
