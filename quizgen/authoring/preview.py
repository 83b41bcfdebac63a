"""Problems with their solutions, as terminal text for their author."""

import time
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from quizgen.authoring.watch import redraws
from quizgen.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.generate import make_papers
from quizgen.generate.variants import draw_problem, show_stream
from quizgen.model.problem import Problem
from quizgen.render.terminal.problems import question_text, solution_text
from quizgen.render.terminal.writer import TextWriter
from quizgen.system.streams import seed_text
from quizgen.text.markup import escape

_SECONDS_BETWEEN_LOOKS = 0.1


def sample(bank: Bank, seed: str | int | None = None) -> tuple[list[Problem], str]:
    """A variant of each problem, or a set's first paper, and the seed that draws them again."""
    seed = seed_text(seed)
    if bank.entries:
        problems = list(make_papers(bank, seed=seed).papers[0].problems)
    else:
        problems = [
            draw_problem(source, show_stream(source, seed), replace(bank.entry_for(source), class_seed=seed))
            for source in bank.problems
        ]
    return problems, seed


def preview(bank: Bank, writer: TextWriter, seed: str | int | None = None) -> str:
    """The `sample`, with the solutions and then the seed."""
    problems, seed = sample(bank, seed)
    pieces = []
    for problem in problems:
        pieces += [
            writer.block(f"**{escape(problem.title)}** ({escape(problem.id)})"),
            question_text(problem, writer),
            writer.block("**Solution**"),
            solution_text(problem, writer),
        ]
    return "\n\n".join([*pieces, f"Seed: {seed}"])


def watch_preview(
    what: Sequence[str], new_writer: Callable[[], TextWriter], seed: str | int | None = None
) -> Iterator[str | QuizgenError]:
    """The preview, or the error that it meets: now, and with the same seed after each save, without end.

    Each has a new writer, since the terminal may have been resized.
    """
    seed = seed_text(seed)
    return redraws(what, lambda bank: preview(bank, new_writer(), seed), lambda: time.sleep(_SECONDS_BETWEEN_LOOKS))
