import textwrap

import click

import quizgen
from quizgen import limits
from quizgen.cli import options
from quizgen.cli.output import progress_bar
from quizgen.text.phrases import command_line, counted


def _print(report: "quizgen.CheckReport", name: str, shown_by: str = "show") -> None:
    if report.fault:
        again = f"\nTo see it again: {command_line(shown_by, name, '--seed', report.seed)}" if report.seed else ""
        click.echo(f"FAULT {report.id}\n{textwrap.indent(report.fault + again, '      ')}", err=True)
        return
    outcome = f"{report.variants} distinct variants in {report.draws} draws"
    if shown_by == "show":
        outcome += f", {counted(report.examples, 'example')} proved" if report.examples else ", no examples"
    click.echo(f"ok    {report.id}: {outcome}")
    for condition, share in report.rejections:
        rounded = "<1%" if 0 < share < 0.01 else f"{share:.0%}"
        click.echo(f"        redraws {rounded:>3} of tries: {condition}")
    for warning in report.warnings:
        click.echo(f"        warning: {warning}")


@click.command("check", epilog=options.WHAT_HELP)
@options.what
@click.option(
    "--draws",
    type=options.whole(1, limits.DRAWS),
    metavar="N",
    default=200,
    help="How many draws of each problem.  [default: 200]",
)
def command(what: tuple[str, ...], draws: int) -> None:
    """Test problems, sets and lessons, and report faults.

    It draws each many times, proves its `expect` lines and examples, and typesets it. It also warns of what a student
    could guess. A fault makes the exit status 1.

    \b
    Examples:
      quizgen check my-problem.yaml
      quizgen check my-problems/ --draws 1000
    """
    lessons, problems = quizgen.named_lessons(*what)
    bank = quizgen.load_bank(*problems) if problems or not what else quizgen.Bank(())
    with progress_bar("Checking") as progress:
        reports = quizgen.check_bank(bank, draws, progress)
    for report, source in zip(reports, bank.problems, strict=True):
        _print(report, source.id if source.built_in else str(source.path))
    for report, lesson in zip(quizgen.check_lessons(lessons, draws), lessons, strict=True):
        _print(report, lesson.topic if lesson.built_in else str(lesson.path), shown_by="learn")
        reports.append(report)
    faults = sum(1 for report in reports if report.fault)
    warnings = sum(len(report.warnings) for report in reports)
    click.echo(f"Checked: {len(reports)}. Faults: {faults}. Warnings: {warnings}.")
    if faults:
        raise SystemExit(1)
