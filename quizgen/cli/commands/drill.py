from datetime import date
from typing import Literal

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import notice, text_writer

_MOST_MINUTES = 24 * 60


def _minutes(context: click.Context, parameter: click.Parameter, minutes: float | None) -> float | None:
    if minutes is not None and not 0 < minutes <= _MOST_MINUTES:
        raise click.BadParameter(f"Give more than 0 minutes, and at most {_MOST_MINUTES}.")
    return minutes


def _day(context: click.Context, parameter: click.Parameter, text: str | None) -> date | Literal["none"] | None:
    if text is None:
        return None
    if text.lower() == "none":
        return "none"
    try:
        year, month, day = text.replace("/", "-").replace(".", "-").split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise click.BadParameter(f"'{text}' is not a day written as year-month-day, such as {date.today()}.")


@click.command("drill", epilog=options.WHAT_HELP)
@options.what
@options.number
@click.option("--seed", metavar="TEXT", help="Take the problems of the worksheet with this seed, not those due.")
@options.choices
@click.option("--exam", is_flag=True, help="No hints or feedback until the end, then a full review.")
@click.option("--minutes", type=float, callback=_minutes, metavar="M", help="A time limit, in minutes.")
@click.option(
    "--until", callback=_day, metavar="DATE", help="Pace the work for an exam on YYYY-MM-DD. Remembered until 'none'."
)
@click.option(
    "--difficulty", type=options.whole(1, 3), multiple=True, metavar="1|2|3", help="Only this level. May be repeated."
)
@click.option("--no-track", is_flag=True, help="Forget the track that you chose.")
def command(
    what: tuple[str, ...],
    n: int | None,
    seed: str | None,
    choices: bool,
    exam: bool,
    minutes: float | None,
    until: date | Literal["none"] | None,
    difficulty: tuple[int, ...],
    no_track: bool,
) -> None:
    """Practice in the terminal, with each mistake named.

    What is due comes first, then what is new. Each answer is saved as you give it. With no WHAT, it covers the
    track that you last named, or else the classification topics.

    \b
    Examples:
      quizgen drill
      quizgen drill exam-pa --until 2031-04-15
      quizgen drill undefined-metrics -n 5
      quizgen drill --exam --minutes 30
    """
    bank = quizgen.load_bank(*what)
    with quizgen.History(warn=notice) as history:
        if no_track:
            history.set_track(None)
        # A seed alone must give the problems that `worksheet` gives for it.
        if not what and seed is None:
            bank = quizgen.usual_bank(history)
        console = quizgen.Console(text_writer())
        drill = quizgen.Drill(
            bank,
            history,
            console,
            n,
            seed=seed,
            choices=choices,
            exam=exam,
            minutes=minutes,
            until=until,
            difficulty=difficulty,
        )
        drill.run()
