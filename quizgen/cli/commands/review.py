import re
from pathlib import Path

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import notice
from quizgen.text.phrases import command_line, counted


def _share(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,3})/(\d{1,3})", text.strip())):
        raise click.BadParameter("Give your number and the number of markers, as in --share 1/2.")
    return int(match[1]), int(match[2])


def _announce(address: str) -> None:
    click.echo(f"Review at {address}\nKeep this address to yourself. Each decision is saved at once; Ctrl-C stops.")


@click.command("review")
@click.argument("record", type=options.FILE)
@click.option("--roster", type=options.FILE, metavar="FILE", help="The class list, for naming unnamed papers.")
@options.roster_columns
@click.option("--share", type=_share, default="1/1", metavar="K/N", help="Take the Kth of N markers' shares.")
@click.option("--marker", default="", metavar="NAME", help="Who is deciding.  [default: your login]")
@click.option("--port", type=options.whole(1024, 65535), metavar="N", help="The port.  [default: a free one]")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(
    record: Path,
    roster: Path | None,
    columns: dict[str, list[str]],
    share: tuple[int, int],
    marker: str,
    port: int | None,
    no_browser: bool,
) -> None:
    """Settle doubtful answers and mark written ones, in a browser.

    RECORD is the .json file for which `quizgen collect` has read the papers. The page is served on this machine only.

    \b
    Examples:
      quizgen review quiz-record.json
      quizgen review quiz-record.json --roster class.csv
      quizgen review quiz-record.json --share 1/2
    """
    students, notices = quizgen.read_roster(roster, columns) if roster else ((), ())
    for text in notices:
        notice(text)
    collection = quizgen.review(
        record, roster=students, share=share, marker=marker, port=port or 0, browser=not no_browser, ready=_announce
    )
    left = sum(not each.is_settled for each in collection.returned)
    click.echo(f"\nThe class has {counted(left, 'paper')} left to review. After that:" if left else "\nAll done. Next:")
    click.echo(f"  {command_line('grade', record)}")
