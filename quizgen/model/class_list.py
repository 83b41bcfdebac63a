"""Find which of the known students a row of a table is about."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import combining, normalize

from quizgen.model.record import Student, id_key, name_key

# Marks Canvas's own number for a user, which could be another student's student number.
CANVAS_ID = "canvas:"


class Match(NamedTuple):
    """Who a row is about. `position` is the student's place in the class list.

    Without one the row is a stranger's, unless there is a `doubt`: a sentence that says what disagrees.
    `suspects` are the places of those whom the row might then be.
    """

    position: int | None = None
    doubt: str = ""
    suspects: tuple[int, ...] = ()


def _kind(id: str) -> str:
    if id.startswith(CANVAS_ID):
        return CANVAS_ID
    if "@" in id:
        return "email"
    return "number" if 2 * sum(map(str.isdigit, id)) > len(id) else "login"


def other_id(row: Student, known: Student) -> str:
    """An id of the row's that is not the student's, though they have one of its kind. An email address, for one, says
    nothing against a student number."""
    keys = {id_key(id.removeprefix(CANVAS_ID)) for id in known.ids}
    if any(id_key(id.removeprefix(CANVAS_ID)) in keys for id in row.ids):
        return ""
    kinds = set(map(_kind, known.ids))
    return next((id for id in row.ids if _kind(id) in kinds), "")


def _words(name: str) -> set[str]:
    plain = "".join(letter for letter in normalize("NFKD", name.casefold()) if not combining(letter))
    return set(re.split(r"[\s,.-]+", plain)) - {""}


def are_alike(name: str, other: str) -> bool:
    """Whether one person could go by both names, as with "Annie Lee" and "Ann Lee". An empty name fits any."""
    words, others = _words(name), _words(other)
    if not (words and others) or words & others or sorted("".join(words)) == sorted("".join(others)):
        return True
    return any(word[:3] == each[:3] for word in words for each in others)


class ClassList:
    """Students, to be found by any of their ids or else by name."""

    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students: list[Student] = []
        self._by_id: defaultdict[str, set[int]] = defaultdict(set)
        self._by_name: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        self._by_word: defaultdict[str, list[int]] = defaultdict(list)
        for student in students:
            self.add(student)

    def add(self, student: Student) -> int:
        """Put a student at the end, and give their place."""
        index = len(self.students)
        self.students.append(student)
        for id in student.ids:
            self._by_id[id_key(id)].add(index)
        if student.name:
            self._by_name[name_key(student.name)].add(index)
        for word in _words(student.name):
            self._by_word[word].append(index)
        return index

    def find(self, row: Student, expected: int | None = None) -> Match:
        """Who the row is about. Its ids and its name must not point to different people.

        Where it fits several students equally, as namesakes do, the one at the `expected` position is taken.
        """
        namesakes = self._by_name.get(name_key(row.name), set())
        if not (owners := self._owners(row)):
            return self._by_name_alone(row, namesakes & {expected} or namesakes)
        if not (agreed := set.intersection(*owners.values())):
            ids = {self._listed(each): id for id, each in owners.items()}
            claims = ", but ".join(f"{id} belongs to {owner}" for owner, id in ids.items())
            return _doubt(f"This row's ids disagree: {claims}.", set().union(*owners.values()))
        id = next(iter(owners))
        agreed = agreed & namesakes or agreed
        index, *rivals = agreed & {expected} or agreed
        if rivals:
            return _doubt(f"The id {id} belongs to {self._listed(agreed)}.", agreed)
        if index in namesakes:
            return Match(index)
        known = self.students[index]
        others = namesakes or self._closer_names(row.name, known.name)
        if others or not are_alike(row.name, known.name):
            return _doubt(f"This row has the name {row.name}, but {id} belongs to {known}.", {index, *others})
        numbers = tuple(each for each in row.ids if _kind(each) == "number")
        if stray := other_id(Student("", "", numbers), known):
            return _doubt(f"This row has the id {stray}, but {id} belongs to {known}.", {index})
        return Match(index)

    def is_namesake(self, row: Student, match: Match) -> bool:
        """Whether a row in doubt has only its name in common with the suspects, and an id unlike each of theirs."""
        return not self._owners(row) and all(other_id(row, self.students[each]) for each in match.suspects)

    def find_all(self, rows: Sequence[Student]) -> list[Match]:
        """Who each row is about, in a table that has each person once, such as a roster or a gradebook.

        A row that only shares the name of a student whom another row has by id is a stranger's.
        """
        matches = [self.find(row) for row in rows]
        by_id = [bool(self._owners(row)) for row in rows]
        taken = {match.position for match, has_id in zip(matches, by_id, strict=True) if has_id}
        for place, match in enumerate(matches):
            if not by_id[place] and taken.issuperset(match.suspects or [match.position]):
                matches[place] = Match()
        claims = Counter(match.position for match in matches)
        return [
            _doubt(f"More than one row could be {self.students[match.position]}.", {match.position})
            if match.position is not None and claims[match.position] > 1
            else match
            for match in matches
        ]

    def _owners(self, row: Student) -> dict[str, set[int]]:
        found = {id: owners for id in row.ids if (owners := self._by_id.get(id_key(id)))}
        # A row with no student number has Canvas's in its place, and has it again with the mark.
        return {id: owners for id, owners in found.items() if CANVAS_ID + id not in found}

    def _closer_names(self, name: str, known: str) -> set[int]:
        """The students who have more of this name's words than the `known` name has."""
        shared = len(_words(name) & _words(known))
        if not known or shared == len(_words(name)):
            return set()
        counts = Counter(index for word in _words(name) for index in self._by_word.get(word, ()))
        return {index for index, count in counts.items() if count > shared}

    def _by_name_alone(self, row: Student, namesakes: set[int]) -> Match:
        if not namesakes:
            return Match()
        if len(namesakes) > 1:
            return _doubt(f"More than one student is called {row.name}, and no id here tells them apart.", namesakes)
        (index,) = namesakes
        if stray := other_id(row, self.students[index]):
            return _doubt(f"This row has the name of {self.students[index]}, but the id {stray}.", namesakes)
        return Match(index)

    def _listed(self, indexes: set[int]) -> str:
        return " and ".join(str(self.students[index]) for index in sorted(indexes)[:2])


def _doubt(message: str, suspects: set[int]) -> Match:
    return Match(None, message, tuple(sorted(suspects)))
