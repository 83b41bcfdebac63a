from collections import Counter
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import notice, progress_bar, report_written

_STATUSES = {
    "graded": "graded",
    "absent": "absent",
    "excused": "excused",
    "incomplete": "incomplete",
    "check": "to check",
}


def _students(roster: Path, columns: dict[str, list[str]]) -> "tuple[quizgen.Student, ...]":
    """The roster's students. Named columns may be meant for the responses alone."""
    try:
        return quizgen.read_roster(roster, columns).students
    except quizgen.QuizgenError:
        if not columns:
            raise
        return quizgen.read_roster(roster).students


@click.command("grade")
@click.argument("record", type=options.FILE, metavar="RECORD...")
@click.argument("others", type=click.Path(path_type=Path), nargs=-1, metavar="[RESPONSES]...")
@options.output(
    "NAME.pdf or NAME.html for grades, feedback and report; .csv or .xlsx for the grades alone.  "
    "[default: PDF, named after the record]"
)
@click.option(
    "--roster", type=options.FILE, metavar="FILE", help="The class list, for who is missing, sections and emails."
)
@click.option("--void", multiple=True, metavar="ID[:PART]", help="Count this problem or part for nobody, from now on.")
@click.option(
    "--credit", multiple=True, metavar="ID[:PART]", help="Give everyone this problem's or part's points, from now on."
)
@click.option("--blank-is-zero", is_flag=True, help="Read an empty cell in a started row as no answer.")
@click.option("--split", is_flag=True, help="Write the feedback as a file for each student, to mail or upload.")
@click.option(
    "--as-entered",
    multiple=True,
    metavar="WHAT",
    help="Grade this student, paper code or column, or all, though the answers look misplaced or rounded.",
)
@options.columns(
    "Say which column holds the name, id, section, code, time or a part (1a), or one to ignore, as in id=Roll."
)
@options.latest
@click.option("--gradebook", type=options.FILE, metavar="FILE", help="A gradebook's export, to fill in for import.")
@click.option("--gradebook-column", metavar="HEADING", help="The column to fill.  [default: the set's title]")
@click.option("--gradebook-points", type=float, metavar="N", help="That column's maximum, if the export lacks it.")
@options.force
def command(
    record: Path,
    others: tuple[Path, ...],
    output: Path | None,
    roster: Path | None,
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

    Several records, such as an exam and its make-up, give each student one score. Decisions in NAME-adjustments.yaml,
    beside NAME-record.json, are always applied; the first run writes one to start from.

    \b
    Examples:
      quizgen grade quiz-record.json
      quizgen grade quiz-record.json quiz-responses.xlsx
      quizgen grade quiz-record.json ann.xlsx raj.xlsx -o grades.csv
      quizgen grade quiz-record.json quiz-responses.xlsx --void rates-from-counts:b
      quizgen grade exam-record.json make-up-record.json --roster class.csv
      quizgen grade quiz-record.json quiz-responses.xlsx --gradebook export.csv
    """
    if record.suffix.lower() in (".csv", ".tsv", ".xlsx", ".pdf", ".yaml"):
        raise click.UsageError("The record comes first, as in: quizgen grade quiz-record.json quiz-responses.xlsx")
    if named := next((path for path in others if path.suffix.lower() in (".yaml", ".yml")), None):
        raise click.UsageError(f"Leave out {named}. NAME-adjustments.yaml, beside NAME-record.json, is always applied.")
    output = output or record.with_name(f"{quizgen.assignment_name(record)}.pdf")
    alone = quizgen.grades_alone(output, split)
    records = [record, *(path for path in others if path.suffix.lower() == ".json")]
    about_students = {role: headings for role, headings in columns.items() if role in ("name", "id")}
    grades = quizgen.grade(
        [quizgen.read_record(path) for path in dict.fromkeys(records)],
        *(path for path in others if path not in records),
        roster=_students(roster, about_students) if roster else (),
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
            inputs=[*records, roster] if roster else records,
            remember=True,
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
