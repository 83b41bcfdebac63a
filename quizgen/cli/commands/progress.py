from datetime import datetime

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import print_json, text_writer
from quizgen.text.phrases import counted


@click.command("progress", epilog=f"{options.WHAT_HELP} It narrows the prediction, the topics and what is due.")
@options.what
@click.option("--json", "as_json", is_flag=True, help="Print the whole history as JSON.")
@click.option("--reset", is_flag=True, help="Erase the whole history, after asking.")
def command(what: tuple[str, ...], as_json: bool, reset: bool) -> None:
    """Show how ready you are, your mistakes and what is due.

    \b
    Examples:
      quizgen progress
      quizgen progress exam-pa
      quizgen progress --json > history.json
    """
    if reset and (what or as_json):
        raise click.UsageError("--reset erases the whole history, so it goes on its own.")
    bank = quizgen.load_bank(*what) if what else None
    now = datetime.now().astimezone()
    with quizgen.History() as history:
        if as_json:
            print_json(quizgen.export_history(history, now, bank))
        elif not reset:
            click.echo(quizgen.progress_text(quizgen.progress_report(history, now, bank), text_writer()))
            click.echo(f"History: {history.path}")
        elif history.size() or history.exam_day() or history.track():
            click.confirm(f"Erase {counted(history.size(), 'answer')} and your schedule, for good?", abort=True)
            history.reset()
            click.echo("The history is erased.")
        else:
            click.echo("There is no history to erase.")
