from itertools import groupby

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import print_json


@click.command("list", epilog=options.WHAT_HELP)
@options.what
@options.as_json
def command(what: tuple[str, ...], as_json: bool) -> None:
    """List topics and problems, with their difficulty from 1 to 3.

    \b
    Examples:
      quizgen list
      quizgen list thresholds --json
    """
    problems = sorted(quizgen.load_bank(*what).problems, key=lambda each: (each.topic, each.difficulty, each.id))
    if as_json:
        print_json([{key: getattr(each, key) for key in ("id", "topic", "title", "difficulty")} for each in problems])
        return
    width = max(len(problem.id) for problem in problems)
    for topic, members in groupby(problems, key=lambda problem: problem.topic):
        click.echo(topic)
        for problem in members:
            click.echo(f"  {problem.id:<{width}}  {problem.difficulty}  {problem.title}")
