"""Add papers to a record, for students who come late."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.generate.lineup import recorded_lineup
from quizgen.generate.papers import PaperMaker, variants_in, without_spent
from quizgen.markup import series
from quizgen.problem import show_points
from quizgen.progress import Progress, ignore
from quizgen.record import Paper, Record, Student, id_key, name_key
from quizgen.streams import seed_text


def _newcomers(students: Sequence[Student], papers: Sequence[Paper]) -> list[Student]:
    """Students are known by id or, where either side has none, by name."""
    owners = [paper.student for paper in papers if paper.student]
    ids = {id_key(owner.id) for owner in owners if owner.id}
    with_ids = any(student.id for student in students)
    names = Counter(name_key(owner.name) for owner in owners if not (owner.id and with_ids))
    new = []
    for student in students:
        if id_key(student.id) not in ids:
            names[name_key(student.name)] -= 1
            new += [student] * (names[name_key(student.name)] < 0)
    if students and not new:
        raise QuizgenError("Everyone on this roster already has a paper in the record. Add the late students to it.")
    return new


def extend_record(
    record: Record,
    bank: Bank,
    *,
    seed: str | int | None = None,
    versions: int = 1,
    students: Sequence[Student] = (),
    avoid: Sequence[Record] = (),
    progress: Progress = ignore,
) -> Record:
    """The record with papers added at its end: `versions` more, or one for each of `students` who has none.

    `bank` must be what the record was drawn from. The seed is a new one, so that extending one record twice does not
    give two students the same paper.
    """
    origin, old = record.origin, record.papers
    source = f"the set {origin.set}" if origin.set else series(sorted({id for id, _ in origin.lineup})) or "no bank"
    advice = f"Name what the record was made from, as it was then: {source}."
    if not (slots := recorded_lineup(bank, origin)):
        raise QuizgenError(f"These problems do not match the record's. {advice}")
    seed, avoided = seed_text(seed), variants_in(avoid).union(origin.avoided)
    maker = PaperMaker(
        without_spent(bank, avoided), None, seed, origin.choices, slots=slots, avoid=avoided, earlier=old
    )
    new = maker.papers(_newcomers(students, old), versions, progress)
    if origin.set and len({paper.worth for paper in old}) == 1 and new[0].worth != old[0].worth:
        worths = (show_points(paper.worth) for paper in (new[0], old[0]))
        raise QuizgenError("The new papers would be worth {} points, and the record's {}. ".format(*worths) + advice)
    origin = replace(origin, avoided=tuple(sorted(avoided)), later_seeds=(*origin.later_seeds, seed))
    return replace(record, papers=old + new, notices=maker.notices(old + new), origin=origin)
