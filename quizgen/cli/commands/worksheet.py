from pathlib import Path

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, report_written, warn_if_guessable
from quizgen.text.phrases import command_line

_OPTION_FOR = {".csv": "--roster", ".tsv": "--roster", ".xlsx": "--roster", ".pdf": "-o", ".html": "-o", ".docx": "-o"}


@click.command("worksheet", epilog=f"{options.WHAT_HELP} A record prints its papers again.")
@options.what
@options.number
@options.seed
@options.output(
    "The students' copy: .pdf, .html, .md, .docx or .tex; or .json for the record alone.  [default: worksheet-CODE.pdf]"
)
@options.choices
@click.option(
    "--versions",
    type=options.whole(1, limits.PAPERS),
    metavar="N",
    help="Make versions A, B and so on. With --roster, deal each student a named copy of one.",
)
@click.option(
    "--roster", type=options.FILE, metavar="FILE", help="A class list (xlsx, CSV or TSV): a paper for each student."
)
@options.roster_columns
@click.option("--split", is_flag=True, help="Put each paper in its own file, in a folder that holds no keys.")
@click.option(
    "--only", metavar="WHO", multiple=True, help="From a record, print one paper and its key, by id, name or code."
)
@click.option("--size", type=float, metavar="POINTS", help="The type size, up to 24, as in 18 for large print.")
@click.option("--extend", type=options.FILE, metavar="RECORD", help="Add papers to this record's, for late students.")
@click.option(
    "--avoid", type=options.FILE, metavar="RECORD", multiple=True, help="Use no variant of this record, for a make-up."
)
@click.option(
    "--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="The page size.  [default: letter]"
)
@options.force
def command(
    what: tuple[str, ...],
    n: int | None,
    seed: str | None,
    output: Path | None,
    choices: bool,
    versions: int | None,
    roster: Path | None,
    columns: dict[str, list[str]],
    split: bool,
    only: tuple[str, ...],
    size: float | None,
    extend: Path | None,
    avoid: tuple[Path, ...],
    paper: str | None,
    force: bool,
) -> None:
    """Write a worksheet, its key and its record.

    With no WHAT, the problems are a mix of the classification topics. The record keeps the papers, to grade or print
    again. With --versions or --roster there is also a responses sheet, to fill in for `quizgen grade`.

    \b
    Examples:
      quizgen worksheet
      quizgen worksheet low-prevalence thresholds -n 6 -o quiz.pdf
      quizgen worksheet quiz3.yaml --roster class.csv -o quiz3.pdf
      quizgen worksheet quiz3.yaml --roster class.csv --extend quiz3-record.json -o late.pdf
      quizgen worksheet quiz3.yaml --roster class.csv --versions 4 -o quiz3.pdf
      quizgen worksheet quiz3-record.json --only 00417 --size 18
      quizgen worksheet quiz-record.json -o again.html
    """
    for word in what:
        if option := _OPTION_FOR.get(Path(word).suffix.lower()):
            raise click.UsageError(f"{word} is not a problem or a set. Did you mean {option} {word}?")
    if output:
        quizgen.worksheet_format(output, split)
    if columns and not roster:
        raise click.UsageError("--column names a roster's columns. Add --roster FILE.")
    inputs = [path for path in (roster, extend, *avoid) if path]
    is_graded = bool(versions or inputs)
    start, drill = 0, ""
    if len(what) == 1 and what[0].lower().endswith(".json"):
        if n or seed is not None or choices or versions or inputs:
            raise click.UsageError(
                "A record is printed as it is, with no option but -o, --only, --size, --split, --paper and --force. "
                f"To add papers to it, name its set or problems, and use --extend {what[0]}."
            )
        record, inputs = quizgen.read_record(what[0]), [Path(what[0])]
    elif only:
        raise click.UsageError("--only prints from a record, as in: quizgen worksheet quiz-record.json --only 00417")
    else:
        bank = quizgen.load_bank(*what)
        inputs += bank.files
        earlier = None
        if extend:
            earlier, extend = _latest_record(extend, output)
            inputs.append(extend)
        students = _students(roster, columns)
        record = _drawn(
            bank, n, seed=seed, choices=choices, versions=versions, students=students, earlier=earlier, avoid=avoid
        )
        start = len(earlier.papers) if earlier else 0
        if not is_graded:
            count = [] if bank.entries else ["-n", len(record.papers[0].problems)]
            flags = ["--choices"] if choices else []
            drill = command_line("drill", *what, *count, *flags, "--seed", record.seed)
    with progress_bar("Typesetting") as progress:
        written = quizgen.write_worksheet(
            record.on_paper(paper) if paper else record,
            output,
            force=force,
            inputs=inputs,
            start=start,
            only=only,
            size=size,
            split=split,
            for_class=bool(versions),
            progress=progress,
        )
    for text in written.notices if only else record.notices + written.notices:
        notice(text)
    if is_graded:
        warn_if_guessable(seed)
    report_written(written)
    for line in written.summary:
        click.echo(line)
    if only:
        return
    used = record.origin.later_seeds[-1] if extend else record.seed
    click.echo(f"Seed: {used} (it rebuilds the key, so keep it and the record from students)")
    if written[-1].suffix == ".xlsx":
        kept, sheet = written[-2:]
        if written[0].suffix.lower() == ".pdf":
            click.echo(f"To read the papers back from scans or PDFs:\n  {command_line('collect', kept, 'scans.pdf')}")
        click.echo(f"To grade, fill in the responses sheet and run:\n  {command_line('grade', kept, sheet)}")
    elif drill:
        click.echo(f"To type in your answers and have them marked:\n  {drill}")


def _latest_record(path: Path, output: Path | None) -> tuple["quizgen.Record", Path]:
    """The record to extend, and its path. An older one would leave out the late students who were added since."""
    record = quizgen.read_record(path)
    latest = quizgen.latest_extension(record, path, {path.parent, output.parent if output else Path()})
    if latest == path:
        return record, path
    notice(f"{latest} has already added papers to {path}, so these are added to it.")
    return quizgen.read_record(latest), latest


def _students(roster: Path | None, columns: dict[str, list[str]]) -> tuple["quizgen.Student", ...]:
    if roster is None:
        return ()
    students, notices = quizgen.read_roster(roster, columns)
    for text in notices:
        notice(text)
    return students


def _drawn(
    bank: "quizgen.Bank",
    n: int | None,
    *,
    seed: str | None,
    choices: bool,
    versions: int | None,
    students: tuple["quizgen.Student", ...],
    earlier: "quizgen.Record | None",
    avoid: tuple[Path, ...],
) -> "quizgen.Record":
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
        if n not in (None, len(earlier.papers[0].problems)) or (choices and not earlier.origin.choices):
            raise click.UsageError("Late papers are set like the record's. Leave out -n and --choices.")
        return quizgen.extend_record(
            earlier, bank, seed=seed, versions=versions, students=students, avoid=avoided, progress=progress
        )
