"""Tell from the answers themselves whether they were written for the paper that they are graded against.

Each answer is evidence for the papers that have it as a key or as a known mistake, and the rarer it is, the stronger.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from quizgen.course.grading.matching import Finding, Script
from quizgen.course.grading.scoring import Answer
from quizgen.course.responses.responses_file import Column
from quizgen.exact import Undefined, Value
from quizgen.exact.numbers import in_units, parsed
from quizgen.marking.meaning import meanings, read_for
from quizgen.marking.reading import Reading, read_letters
from quizgen.model.problem import UNDEFINED, Part
from quizgen.model.record import Paper

# How often a student gives the key of their own paper, a known mistake, or anything else.
_RIGHT, _MISTAKE, _OTHER = 0.6, 0.1, 0.3
# The chance of hitting on a number by accident, by its significant digits. Ratios of small counts recur often.
_CHANCES = (0.3, 0.15, 0.03, 0.01, 0.003)
# Another paper must explain a row this many times better, for each paper that there was to choose from.
_ODDS = 30
# A class fits its papers if it gets this share of the way from chance to a fit on every answer.
_LEAST_AGREEMENT = 0.15
_FEWEST_STUDENTS, _FEWEST_ANSWERS = 2, 10

# An answer in a form that is equal for equal answers: letters, "undefined", or a rounded number.
_Form = str | float


class _Clue(NamedTuple):
    """One answer. `keyed` and `mistaken` are the codes of the papers where it is the key, or a known mistake."""

    answer: Answer
    keyed: set[str]
    mistaken: set[str]
    chance: float

    @property
    def own_share(self) -> float:
        if self.answer.mark.status == "right":
            return _RIGHT
        # Most wrong options are known mistakes, so choosing one shows nothing.
        return _MISTAKE if self.answer.mark.mistakes and self.answer.part.kind == "number" else 0

    def gain(self, share: float) -> float:
        """What a fit adds to a paper's log odds, where students give such an answer in `share` of cases."""
        return log(1 + share / self.chance / _OTHER)


def _number_form(value: Value, places: int | None) -> _Form | None:
    if isinstance(value, Undefined):
        return UNDEFINED
    try:
        return float(value) if places is None else in_units(value, places) / 10**places
    except OverflowError:
        return None


@lru_cache(maxsize=1 << 16)
def _stored_form(text: str) -> _Form | None:
    """The form of a key or a mistake's answer, which the record holds rounded."""
    return UNDEFINED if text == UNDEFINED else _number_form(parsed(text), None)


def _chance(part: Part, form: _Form | None) -> float:
    return 1 / len(part.choices) if part.kind == "choice" else _chance_of_number(form)


@lru_cache(maxsize=1 << 16)
def _chance_of_number(form: _Form | None) -> float:
    digits = f"{abs(form):.4e}"[:6].replace(".", "").rstrip("0") if isinstance(form, float) else ""
    return _CHANCES[min(len(digits), len(_CHANCES) - 1)]


def _has_rare_key(part: Part) -> bool:
    return part.kind == "number" and _chance(part, _stored_form(part.answer)) < _CHANCES[1]


class _ColumnKeys:
    """The keys and the known mistakes that all the papers have in one column."""

    def __init__(self) -> None:
        self._keyed: defaultdict[_Form | None, set[str]] = defaultdict(set)
        self._mistaken: defaultdict[_Form | None, set[str]] = defaultdict(set)
        self._places: set[int | None] = set()
        self._papers = 0

    def add(self, code: str, part: Part) -> None:
        self._papers += 1
        if part.kind == "choice":
            self._keyed[",".join(sorted(part.key_letters))].add(code)
        elif part.kind == "number":
            self._places.add(part.places)
            self._keyed[_stored_form(part.answer)].add(code)
            for mistake in part.mistakes:
                self._mistaken[_stored_form(mistake.answer)].add(code)

    @property
    def varies(self) -> bool:
        return len(self._keyed) > 1

    def clue(self, answer: Answer) -> _Clue:
        part, typed = answer.part, answer.mark.typed
        own: _Form | None = None
        forms: set[_Form | None] = set()
        if part.kind == "choice" and isinstance(letters := read_letters(typed, part), frozenset):
            own = ",".join(sorted(letters))
        elif isinstance(reading := read_for(part, typed), Reading):
            value = meanings(part, reading)[0]
            own = _number_form(value, part.places)
            # Where problems are shuffled, other papers may ask for other places.
            forms = {_number_form(value, places) for places in self._places - {part.places} if places}
        forms.add(own)
        keyed, mistaken = _holders(self._keyed, forms), _holders(self._mistaken, forms)
        shared = (len(keyed) - 1) / max(self._papers - 1, 1)
        return _Clue(answer, keyed, mistaken, max(_chance(part, own), shared))


def _holders(index: Mapping[_Form | None, set[str]], forms: set[_Form | None]) -> set[str]:
    found = [index[form] for form in forms if form is not None and form in index]
    return found[0] if len(found) == 1 else set[str]().union(*found)


def _own_gain(clues: Iterable[_Clue]) -> float:
    return sum(clue.gain(clue.own_share) for clue in clues)


def _gain_of_guessing(clues: Sequence[_Clue]) -> float:
    """What a paper must gain to explain the answers as well as their being unrelated to any paper does."""
    return -len(clues) * log(_OTHER)


class Fit:
    """How the answers of a class fit the record's papers."""

    def __init__(self, papers: Sequence[Paper], answers: Mapping[Script, Sequence[Answer]]) -> None:
        self._papers = {paper.code: paper for paper in papers}
        self._columns: defaultdict[Column, _ColumnKeys] = defaultdict(_ColumnKeys)
        for paper in papers:
            for number, problem in enumerate(paper.problems, 1):
                for part in problem.parts:
                    self._columns[Column(number, part.label)].add(paper.code, part)
        # An answer that follows from the student's earlier ones would do so on any paper, and a word fits many.
        self._clues = {
            script: [
                self._columns[each.column].clue(each)
                for each in given
                if each.mark.status != "follow-through" and each.part.kind != "text"
            ]
            for script, given in answers.items()
        }

    def misplaced(self) -> dict[Script, Finding]:
        """The scripts whose answers seem to be for another paper."""
        found: dict[Script, Finding] = {}
        claimed: dict[str, Finding] = {}
        for script, clues in self._clues.items():
            for group in _whole_and_by_row(clues):
                if other := self._better_paper(script.paper, group):
                    found[script] = claimed[other.code] = _describe(script, other, group)
                    break
        # A weak student's row may show nothing by itself, but it is in doubt if another row has their answers.
        for script, clues in self._clues.items():
            claim = claimed.get(script.paper.code) if script.paper.student else None
            if claim and clues and script not in found and _own_gain(clues) < _gain_of_guessing(clues):
                message = f"{script}: the answers do not fit paper {script.paper.code}, but those at {claim.place} do."
                found[script] = Finding(script.rows[0].place, message)
        return found

    def unfitting(self, apart_from: Container[Script]) -> str:
        """A sentence if the answers of the class, or those in one file, fit about as well as guesses would."""
        clues = [clue for script, each in self._clues.items() if script not in apart_from for clue in each]
        by_file = defaultdict(list)
        for clue in clues:
            by_file[clue.answer.row.place.file].append(clue)
        for file, group in ({", ".join(by_file): clues} | by_file).items():
            telling = self._most_telling(group)
            fitting, by_chance = sum(clue.own_share > 0 for clue in telling), sum(clue.chance for clue in telling)
            room = len(telling) - by_chance
            is_enough = room >= _FEWEST_ANSWERS and len({each.answer.row.place for each in telling}) >= _FEWEST_STUDENTS
            if is_enough and 2 * fitting < len(telling) and fitting - by_chance < _LEAST_AGREEMENT * room:
                return (
                    f"The answers in {file} do not fit these papers: of {len(telling):,} compared, {fitting:,} match "
                    "a key or a known mistake, about as many as chance would give."
                )
        return ""

    def _most_telling(self, clues: Sequence[_Clue]) -> Sequence[_Clue]:
        """The clues that tell most. A key that all papers share, or one such as 0, may well be last week's too."""
        varied = [clue for clue in clues if self._columns[clue.answer.column].varies]
        rare = [clue for clue in varied if _has_rare_key(clue.answer.part)]
        return next((each for each in (rare, varied) if len(each) > max(len(clues) / 3, _FEWEST_ANSWERS)), clues)

    def _better_paper(self, own: Paper, clues: Sequence[_Clue]) -> Paper | None:
        needed = max(_own_gain(clues), _gain_of_guessing(clues)) + log(_ODDS * len(self._papers))
        # Most rows fit their own paper so well that no other could win, which saves going through the class.
        if sum(clue.gain(_RIGHT if clue.keyed else _MISTAKE) for clue in clues if clue.keyed or clue.mistaken) < needed:
            return None
        gains: defaultdict[str, float] = defaultdict(float)
        for clue in clues:
            for codes, gain in ((clue.keyed, clue.gain(_RIGHT)), (clue.mistaken - clue.keyed, clue.gain(_MISTAKE))):
                for code in codes:
                    gains[code] += gain
        gains.pop(own.code, None)
        gain, code = max(((gain, code) for code, gain in gains.items()), default=(0.0, ""))
        return self._papers[code] if gain >= needed else None


def _whole_and_by_row(clues: Sequence[_Clue]) -> Iterator[Sequence[_Clue]]:
    """All the clues, and then each row's: where markers share a paper, only one of them may have slipped."""
    yield clues
    places = dict.fromkeys(clue.answer.row.place for clue in clues)
    if len(places) > 1:
        yield from ([clue for clue in clues if clue.answer.row.place == place] for place in places)


def _describe(script: Script, other: Paper, clues: Sequence[_Clue]) -> Finding:
    fitting = [clue for clue in clues if other.code in clue.keyed or other.code in clue.mistaken]
    own = sum(clue.own_share > 0 for clue in clues)
    whose = f", which was made for {other.student}" if other.student else ""
    return Finding(
        fitting[0].answer.row.place,
        f"{script}: {own} of {len(clues)} answers fit paper {script.paper.code}, but {len(fitting)} fit paper "
        f"{other.code}{whose}. Compare the row with the student's paper.",
    )
