"""Add papers to a record, for students who come late."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from quizgen.bank import Bank
from quizgen.errors import FileError, QuizgenError
from quizgen.generate.lineup import recorded_lineup
from quizgen.generate.papers import PaperMaker, variants_in, without_spent
from quizgen.generate.versions import dealt_copies, lettered
from quizgen.model.class_list import ClassList, other_id
from quizgen.model.problem import show_points
from quizgen.model.record import Paper, Record, Student, id_key, name_key, read_record
from quizgen.system.progress import Progress, ignore
from quizgen.system.streams import digest, seed_text
from quizgen.text.markup import series

_SAME_ROSTER = "Use the roster that the papers were made from, with the late students added to it."


def _may_be_the_same_class(students: Sequence[Student], owners: Sequence[Student]) -> bool:
    """For a roster that matches nobody: whether nothing shows that these are other people."""
    if any(each.name for each in students) and any(each.name for each in owners):
        return False
    return len(students) >= len(owners) or not other_id(students[0], owners[0])


def _newcomers(students: Sequence[Student], papers: Sequence[Paper]) -> list[Student]:
    """Those who have no paper yet. Any doubt stops the run, since nobody may get two."""
    owners = [paper.student for paper in papers if paper.student]
    namesakes: Counter[tuple[int, ...]] = Counter()
    new = []
    for student, match in zip(students, ClassList(owners).find_all(students), strict=True):
        if match.doubt and student.ids and any(owners[each].ids for each in match.suspects):
            raise QuizgenError(f"It is unclear whether {student} has a paper. {match.doubt} {_SAME_ROSTER}")
        # Namesakes with no ids can only be counted.
        namesakes[match.suspects] += 1
        if match.position is None and namesakes[match.suspects] > len(match.suspects):
            new.append(student)
    if not new:
        raise QuizgenError(f"Everyone on this roster already has a paper in the record. {_SAME_ROSTER}")
    if owners and len(new) == len(students) and _may_be_the_same_class(students, owners):
        raise QuizgenError(
            f"None of this roster's students is in the record, which has others such as {owners[0]}. "
            f"The id column may have changed. {_SAME_ROSTER}"
        )
    return new


def _paper_number(student: Student) -> int:
    """A number of the student's own, in place of their position, which depends on who else is late."""
    return int(digest(id_key(student.id) or name_key(student.name)), 16)


def _changed_settings(record: Record, bank: Bank) -> tuple[str, ...]:
    now, then = asdict(bank.settings), asdict(record.settings)
    # The page size may have come from the command line.
    if changed := [name for name in now if now[name] != then[name] and name != "paper"]:
        return (f"The set's {series(changed)} changed after the record was made. Late papers keep the class's look.",)
    return ()


def latest_extension(record: Record, path: Path, folders: Iterable[Path]) -> Path:
    """The longest record in these folders that grew from the one at `path`, or else that path."""
    seed, longest = b'"seed":' + msgspec.json.encode(record.seed), len(record.papers)
    for other in sorted({each for folder in folders for each in folder.glob("*.json")}):
        with suppress(OSError, FileError), other.open("rb") as file:
            if seed in file.read(len(seed) + 100) and not other.samefile(path):
                papers = read_record(other).papers
                if len(papers) > longest and papers[: len(record.papers)] == record.papers:
                    path, longest = other, len(papers)
    return path


def extend_record(
    record: Record,
    bank: Bank,
    *,
    seed: str | int | None = None,
    versions: int | None = None,
    students: Sequence[Student] = (),
    avoid: Sequence[Record] = (),
    progress: Progress = ignore,
) -> Record:
    """The record with papers added at its end: `versions` more, or one for each of `students` who has none.

    If the class was dealt copies of versions, so are they. `bank` must be what the record was drawn from. If one record
    is extended twice, a late student is drawn the same paper both times, and unnamed versions differ.
    """
    origin, old = record.origin, record.papers
    source = f"the set {origin.set}" if origin.set else series(sorted({id for id, _ in origin.lineup})) or "no bank"
    advice = f"Name what the record was made from, as it was then: {source}."
    if not (slots := recorded_lineup(bank, origin)):
        raise QuizgenError(f"These problems do not match the record's. {advice}")
    if students:
        students = _newcomers(students, old)
        seed = record.seed if seed is None else seed
    seed, avoided = seed_text(seed), variants_in(avoid).union(origin.avoided)
    maker = PaperMaker(
        without_spent(bank, avoided),
        None,
        seed,
        origin.choices,
        slots=slots,
        avoid=avoided,
        earlier=old,
        class_seed=record.seed,
    )
    copied = {paper.version: paper for paper in old if paper.version and paper.student}
    if students and versions and versions != len(copied):
        raise QuizgenError("Late students get papers like the record's. Leave out --versions.")
    if students and copied:
        maker.check_size(len(students))
        new = dealt_copies(list(copied.values()), students, record.seed, old)
    else:
        new = maker.papers(students, versions or 1, progress, [_paper_number(student) for student in students])
        if not students and (letters := {paper.version for paper in old} - {""}):
            new = lettered(new, start=len(letters))
    if origin.set and len({paper.worth for paper in old}) == 1 and new[0].worth != old[0].worth:
        now, then = show_points(new[0].worth), show_points(old[0].worth)
        raise QuizgenError(f"The new papers would be worth {now} points, and the record's {then}. {advice}")
    origin = replace(origin, avoided=tuple(sorted(avoided)), later_seeds=(*origin.later_seeds, seed))
    notices = maker.notices(old + new) + _changed_settings(record, bank)
    return replace(record, papers=old + new, notices=notices, origin=origin)
