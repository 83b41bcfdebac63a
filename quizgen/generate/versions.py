"""Letter a few versions, and deal named copies of them."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from quizgen.model.codes import draw_code
from quizgen.model.problem import part_label
from quizgen.model.record import Paper, Student, in_stack_order
from quizgen.system.streams import Stream


def lettered(papers: Sequence[Paper], start: int = 0) -> tuple[Paper, ...]:
    """As versions A, B and so on, after the first `start` letters."""
    return tuple(replace(paper, version=part_label(index).upper()) for index, paper in enumerate(papers, start))


def dealt_copies(
    versions: Sequence[Paper], students: Sequence[Student], seed: str, earlier: Sequence[Paper] = ()
) -> tuple[Paper, ...]:
    """A copy for each student, in their order, with a code of its own.

    The versions take turns down the printed stack, so neighbors differ and each section has an even share.
    """
    uses, codes = Counter(paper.version for paper in earlier), {paper.code for paper in earlier}
    copies = {}
    for position, student in in_stack_order(enumerate(students), lambda numbered: numbered[1].section):
        version = min(versions, key=lambda paper: (uses[paper.version], len(paper.version), paper.version))
        stream = Stream(seed).child(f"copy of {version.code} for {student}")
        code = next(code for _ in count() if (code := draw_code(stream)) not in codes)
        uses[version.version] += 1
        codes.add(code)
        copies[position] = replace(version, code=code, student=student)
    return tuple(copies[position] for position in range(len(students)))
