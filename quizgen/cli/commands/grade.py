from collections import Counter
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, report_written

_STATUSES = {"graded": "graded", "absent": "absent", "incomplete": "not fully entered", "check": "to check"}


def _with_collected(record: Path, responses: tuple[Path, ...]) -> list["Path | quizgen.Collection"]:
    """The files, and the collected papers if their folder is named or nothing is."""
    files: list[Path | quizgen.Collection] = [path for path in responses if not path.is_dir()]
    if files and len(files) == len(responses):
        return files
    collection = quizgen.Collection(record)
    for path in responses:
        if path.is_dir() and path.resolve() != collection.store.folder.resolve():
            raise click.UsageError(f"{path} is a folder. To read the papers in it, run quizgen collect first.")
    return [*files, collection]


@click.command("grade")
@click.argument("record", type=options.FILE)
@click.argument("responses", type=click.Path(path_type=Path), nargs=-1)
@options.output(
    "NAME.pdf or NAME.html for grades, feedback and report; .csv or .xlsx for the grades alone.  "
    "[default: PDF, named after the record]"
)
@click.option("--void", multiple=True, metavar="ID[:PART]", help="Count this problem or part for nobody.")
@click.option("--credit", multiple=True, metavar="ID[:PART]", help="Give everyone this problem's or part's points.")
@click.option("--blank-is-zero", is_flag=True, help="Read an empty cell in a started row as no answer.")
@click.option("--split", is_flag=True, help="Write the feedback as a file for each student.")
@click.option(
    "--as-entered",
    multiple=True,
    metavar="WHAT",
    help="Grade this student, paper code or column, or all, though the answers look misplaced or rounded.",
)
@options.columns
@options.latest
@click.option("--gradebook", type=options.FILE, metavar="FILE", help="A gradebook's export, to fill in for import.")
@click.option("--gradebook-column", metavar="HEADING", help="The column to fill.  [default: the set's title]")
@click.option("--gradebook-points", type=float, metavar="N", help="That column's maximum, if the export lacks it.")
@options.force
def command(
    record: Path,
    responses: tuple[Path, ...],
    output: Path | None,
    void: tuple[str, ...],
    credit: tuple[str, ...],
    blank_is_zero: bool,
    split: bool,
    as_entered: tuple[str, ...],
    columns: dict[str, list[str]],
    latest: bool,
    gradebook: Path | None,
    gradebook_column: str | None,
    gradebook_points: float | None,
    force: bool,
) -> None:
    """Grade a class, and write grades, feedback and a report.

    RECORD is the .json file that `quizgen worksheet` wrote with the papers. With no RESPONSES, what `quizgen
    collect` has read is graded. RESPONSES are filled responses sheets, as xlsx, CSV or TSV, or the folder of collected
    papers; several are merged. Rows that need mending are listed and get no score, and the exit status is then 1.

    \b
    Examples:
      quizgen grade quiz-record.json
      quizgen grade quiz-record.json quiz-responses.xlsx
      quizgen grade quiz-record.json ann.xlsx raj.xlsx -o grades.csv
      quizgen grade quiz-record.json quiz-responses.xlsx --void rates-from-counts:b
      quizgen grade quiz-record.json quiz-responses.xlsx --gradebook export.csv
    """
    if record.suffix.lower() in (".csv", ".tsv", ".xlsx", ".pdf", ".yaml"):
        raise click.UsageError("The record comes first, as in: quizgen grade quiz-record.json quiz-responses.xlsx")
    output = output or record.with_name(f"{record.stem.removesuffix('-record')}.pdf")
    alone = quizgen.grades_alone(output, split)
    grades = quizgen.grade(
        quizgen.read_record(record),
        *_with_collected(record, responses),
        void=void,
        credit=credit,
        blank_is_zero=blank_is_zero,
        as_entered=as_entered,
        columns=columns,
        latest=latest,
    )
    for text in grades.notices:
        notice(text)
    for finding in grades.findings:
        click.echo(str(finding), err=True)
    notices: list[str] = []
    with progress_bar("Writing feedback") as progress:
        written = quizgen.write_grades(
            grades,
            output,
            force=force,
            inputs=[record],
            split=split,
            gradebook=gradebook,
            gradebook_column=gradebook_column,
            gradebook_points=gradebook_points,
            columns=columns,
            notify=notices.append,
            progress=progress,
        )
    report_written(written)
    for text in notices:
        notice(text)
    counts = Counter[str](result.status for result in grades.results)
    click.echo(", ".join(f"{counts[status]} {words}" for status, words in _STATUSES.items() if counts[status]) + ".")
    if alone:
        click.echo("For feedback sheets and a class report, leave out -o, or end the name with .pdf or .html.")
    if grades.findings:
        raise click.ClickException("The rows listed above got no score. Mend them, and grade again with --force.")
