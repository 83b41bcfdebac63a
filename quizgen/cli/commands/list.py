from itertools import groupby

import click

import quizgen
from quizgen.cli import options
from quizgen.cli.output import print_json

_WIDTH = 100


def _print_problems(bank: quizgen.Bank, heading: str, ids: list[str]) -> None:
    click.echo(heading)
    by_id = {problem.id: problem for problem in bank.problems}
    width = max(map(len, by_id))
    for id in ids:
        click.echo(f"  {id:<{width}}  {by_id[id].difficulty}  {bank.conventions.reword_plain(by_id[id].title)}")


def _print_track(bank: quizgen.Bank) -> None:
    assert bank.track is not None
    click.echo(click.wrap_text(f"{bank.track.title}. {bank.track.about}", _WIDTH) + "\n")
    for area in bank.track.areas:
        _print_problems(bank, f"{area.name} ({float(area.weight):.0%})", [each.id for each in area.entry.pool])
    if bank.track.leaves_out:
        click.echo("\n" + click.wrap_text(bank.track.leaves_out, _WIDTH))


@click.command("list", epilog=options.WHAT_HELP)
@options.what
@options.as_json
def command(what: tuple[str, ...], as_json: bool) -> None:
    """List topics and problems, with their difficulty from 1 to 3.

    \b
    Examples:
      quizgen list
      quizgen list clinical
      quizgen list precision
      quizgen list thresholds --json
    """
    names = quizgen.built_in_names()
    bank = quizgen.load_bank(*(what or names.topics))
    problems = sorted(bank.problems, key=lambda each: (each.subject, each.topic, each.difficulty, each.id))
    if as_json:
        keys = ("id", "topic", "title", "difficulty")
        print_json([{key: getattr(each, key) for key in keys} for each in problems])
    elif bank.track:
        _print_track(bank)
    else:
        has_several = len({problem.subject for problem in problems}) > 1
        for subject, of_subject in groupby(problems, key=lambda problem: problem.subject):
            if has_several:
                click.echo(f"== {subject} ==")
            for topic, members in groupby(of_subject, key=lambda problem: problem.topic):
                _print_problems(bank, topic, [problem.id for problem in members])
        if not what:
            click.echo(f"\nTracks choose and weight problems for one field: {', '.join(names.tracks)}.")
