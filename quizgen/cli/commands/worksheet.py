from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar

_FILE = click.Path(path_type=Path)
_SHORTEST_SAFE_SEED = 16


@click.command("worksheet", epilog=f"{options.WHAT_HELP} A record prints its papers again.")
@options.what
@options.number
@options.seed
@options.output("The students' copy: .pdf, .html, .md, .docx or .tex; or .json for the record alone.")
@options.choices
@click.option("--versions", type=click.IntRange(1, limits.PAPERS), metavar="N", help="How many different papers.")
@click.option("--roster", type=_FILE, metavar="FILE", help="A class list (xlsx, CSV or TSV): a paper for each student.")
@click.option("--split", is_flag=True, help="Put each paper in its own file, in a folder that holds no keys.")
@click.option("--extend", type=_FILE, metavar="RECORD", help="Add papers to this record's, for late students.")
@click.option("--avoid", type=_FILE, metavar="RECORD", multiple=True, help="Use no variant of this record.")
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="[default: letter]")
@options.force
def command(
    what: tuple[str, ...],
    n: int | None,
    seed: str | None,
    output: Path | None,
    choices: bool,
    versions: int | None,
    roster: Path | None,
    split: bool,
    extend: Path | None,
    avoid: tuple[Path, ...],
    paper: str | None,
    force: bool,
) -> None:
    """Write a worksheet, its key and its record.

    With --versions or --roster there is also a responses sheet, to fill in for `quizgen grade`.

    \b
    Examples:
      quizgen worksheet
      quizgen worksheet low-prevalence thresholds -n 6 -o quiz.pdf
      quizgen worksheet quiz3.yaml --roster class.csv -o quiz3.pdf
      quizgen worksheet quiz3.yaml --roster class.csv --extend quiz3-record.json -o late.pdf
      quizgen worksheet quiz-record.json -o again.html
    """
    from quizgen.course.folders import listing
    from quizgen.worksheet import format_of

    if output:
        format_of(output, split)
    if versions and roster:
        raise click.UsageError("A roster gives each student a version of their own. Leave out --versions.")
    inputs, start = [*filter(None, (roster, extend, *avoid))], 0
    if len(what) == 1 and what[0].lower().endswith(".json"):
        if n or seed is not None or choices or versions or inputs:
            raise click.UsageError(
                "A record is printed as it is, with no option but -o, --split, --paper and --force. "
                f"To add papers to it, name its set or problems, and use --extend {what[0]}."
            )
        record, inputs = quizgen.read_record(what[0]), [Path(what[0])]
    else:
        bank = quizgen.load_bank(*what)
        inputs += bank.files
        earlier = quizgen.read_record(extend) if extend else None
        record = _drawn(bank, n, seed, choices, versions or 1, roster, earlier, avoid)
        start = len(earlier.papers) if earlier else 0
    with progress_bar("Typesetting") as progress:
        written = quizgen.write_worksheet(
            record.on_paper(paper) if paper else record,
            *(output, force, inputs),
            start=start,
            split=split,
            for_class=bool(versions),
            progress=progress,
        )
    for text in record.notices:
        notice(text)
    if seed is not None and len(seed) < _SHORTEST_SAFE_SEED and (versions or roster or extend or avoid):
        click.echo(
            "Warning: This seed is short, and a student who guesses it can rebuild every key. "
            "For papers that count, leave out --seed.",
            err=True,
        )
    for line in listing(written):
        click.echo(f"Wrote {line}")
    used = record.origin.later_seeds[-1] if extend else record.seed
    click.echo(f"Seed: {used} (it rebuilds the key, so keep it and the record from students)")


def _drawn(
    bank: "quizgen.Bank",
    n: int | None,
    seed: str | None,
    choices: bool,
    versions: int,
    roster: Path | None,
    earlier: "quizgen.Record | None",
    avoid: tuple[Path, ...],
) -> "quizgen.Record":
    from quizgen.generate.late_papers import extend_record

    students: tuple[quizgen.Student, ...] = ()
    if roster:
        from quizgen.course.roster import read_roster

        students, notices = read_roster(roster)
        for text in notices:
            notice(text)
    avoided = [quizgen.read_record(path) for path in avoid]
    with progress_bar("Drawing papers") as progress:
        if earlier is None:
            return quizgen.make_papers(
                bank,
                n,
                seed=seed,
                versions=versions,
                students=students,
                choices=choices,
                avoid=avoided,
                progress=progress,
            )
        if n not in (None, len(earlier.papers[0].problems)) or choices > earlier.origin.choices:
            raise click.UsageError("Late papers are set like the record's. Leave out -n and --choices.")
        return extend_record(
            earlier, bank, seed=seed, versions=versions, students=students, avoid=avoided, progress=progress
        )
