from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, report_written
from quizgen.text.phrases import command_line, counted


@click.command("collect")
@click.argument("record", type=options.FILE)
@click.argument("files", type=click.Path(path_type=Path), nargs=-1, metavar="FILE...")
@options.output("Also write the answers as a responses file, ending in .csv.")
@click.option("--roster", type=options.FILE, metavar="FILE", help="The class list, for papers with no printed name.")
@options.roster_columns
@options.force
def command(
    record: Path,
    files: tuple[Path, ...],
    output: Path | None,
    roster: Path | None,
    columns: dict[str, list[str]],
    force: bool,
) -> None:
    """Read the answers from scans, photos and filled-in PDFs.

    RECORD is the .json file that `quizgen worksheet` wrote with the papers. Each FILE is a PDF, a photo, a folder, or
    the submissions zip of Canvas or Moodle. Run it again to add late papers. Nothing leaves this computer.

    For scans and photos, first run this in quizgen's folder: pip install ".[scan]"

    \b
    Examples:
      quizgen collect quiz-record.json stack.pdf
      quizgen collect quiz-record.json submissions.zip photos -o responses.csv
    """
    if record.suffix.lower() != ".json":
        raise click.UsageError("The record comes first, as in: quizgen collect quiz-record.json stack.pdf")
    if not (files or output):
        raise click.UsageError("Name the files that came back, as in: quizgen collect quiz-record.json stack.pdf")
    output = output and quizgen.responses_path(output)
    students, notices = quizgen.read_roster(roster, columns) if roster else ((), ())
    for text in notices:
        notice(text)
    with progress_bar("Reading pages") as progress:
        collection = quizgen.collect(record, *files, roster=students, progress=progress)
    for fault in collection.faults:
        click.echo(fault, err=True)
    if output:
        report_written(quizgen.write_responses(collection, output, force))
    _summarize(collection, record)


def _summarize(collection: "quizgen.Collection", record: Path) -> None:
    returned = collection.returned
    cells = [cell for each in returned for cell in each.cells]
    click.echo(f"Collected {counted(len(returned), 'paper')} in {collection.store.folder}")
    left = {
        "answer": sum(bool(cell.doubt) for cell in cells),
        "written answer": sum(cell.needs_marking for cell in cells),
        "name": sum(bool(each.question) for each in returned),
        "unread page": len(collection.unread),
    }
    if any(left.values()):
        listed = ", ".join(counted(count, noun) for noun, count in left.items() if count)
        click.echo(f"A person must look at {listed}:\n  {command_line('review', record)}")
    else:
        click.echo(f"Nothing needs a person. To grade:\n  {command_line('grade', record)}")
