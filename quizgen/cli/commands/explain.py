import click

import quizgen
from quizgen.cli.output import text_writer
from quizgen.text.markup import escape


@click.command("explain")
@click.argument("words", metavar="[TERM]", nargs=-1)
@click.option("--in", "what", metavar="WHAT", multiple=True, help="Also look in your own lessons: a file or folder.")
def command(words: tuple[str, ...], what: tuple[str, ...]) -> None:
    """Say what a term means, with its formula and an example.

    Any of its names will do. With no TERM, it lists them.

    \b
    Examples:
      quizgen explain recall
      quizgen explain false positive rate
    """
    terms = quizgen.glossary(quizgen.load_lessons(*what) if what else ())
    if words:
        text = quizgen.explain(" ".join(words), terms).markdown
    else:
        text = f"Name a term, as in `quizgen explain {terms[0].name}`.\n\n{', '.join(escape(t.name) for t in terms)}"
    click.echo(text_writer().block(text))
