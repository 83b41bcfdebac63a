"""Read an adjustments file, and hold each decision to the record."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, TypeVar

from quizgen.bank.document import Document, Route
from quizgen.bank.problems.schema import Spec
from quizgen.bank.validation import TRUTH, amount, credit, portion, validated
from quizgen.course.adjustments.part_names import clash, parts_named
from quizgen.course.adjustments.rules import (
    Acceptance,
    Adjustments,
    Amount,
    PartName,
    Personal,
    Regrade,
    Waiver,
    answer_key,
)
from quizgen.course.responses.answer_columns import Column, column_headed
from quizgen.errors import FileError, Place, QuizgenError, nearest
from quizgen.exact import Number
from quizgen.exact.mistakes import PERCENT_SIGN, TOO_FEW_PLACES
from quizgen.model.problem import Part
from quizgen.model.record import Record, id_key

_MOST_SCALE = 3
_PERSONAL_KEYS = ("late", "bonus", "excused", "comment", "why")
_POINTS = re.compile(r"(.*?)\s*(?:points?|pts?)", re.IGNORECASE)

T = TypeVar("T")


class _WaiverSpec(Spec, kw_only=True):
    part: str
    papers: list[str] | str | None = None
    why: str = ""


class _AcceptSpec(_WaiverSpec, kw_only=True):
    answer: list[str] | str | None = None
    mistake: str = ""
    credit: str = "1"


class _RegradeSpec(Spec, kw_only=True):
    points: str = ""
    excused: bool = False
    why: str = ""
    comment: str = ""


class _FileSpec(Spec, kw_only=True):
    format: int = 1
    void: list[str | _WaiverSpec] | str | None = None
    credit: list[str | _WaiverSpec] | str | None = None
    accept: list[_AcceptSpec] | None = None
    out_of: str = ""
    scale: str = ""
    bonus: str = ""
    students: dict[str, dict[str, str | _RegradeSpec]] | None = None


def listed(value: list[T] | T | None) -> list[T]:
    """The items of a key that takes one or a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _amount(text: str, place: Place) -> Amount:
    if text.strip().endswith("%"):
        return Amount(share=credit(text, place))
    return Amount(points=amount(match[1] if (match := _POINTS.fullmatch(text)) else text, place))


def _lateness(text: str, place: Place) -> Amount:
    if not (text.strip().endswith("%") or _POINTS.fullmatch(text)):
        raise FileError(place, f"'{text}' is unclear. Write a share of the score or points, as in 10% or 2 points.")
    return _amount(text, place)


def _options_differ(parts: list[Part], answer: str) -> bool:
    """Whether a letter stands for different options on different papers: shuffled ones, or other numbers."""
    if not re.fullmatch(r"[A-Z](\W+[A-Z])*", answer.strip(" ().").upper()):
        return False
    letters = set(re.findall("[A-Z]", answer.upper()))
    options = [(choice.text, choice.letter in letters) for part in parts for choice in part.choices]
    named = {text for text, is_named in options if is_named}
    if any(part.choices and (part.exact or part.value) for part in parts) and len(named) > len(letters):
        return True
    return any(text in named and not is_named for text, is_named in options)


class _Reader:
    def __init__(self, document: Document, record: Record) -> None:
        self._document, self._record = document, record

    def _error(self, route: Route, message: str) -> FileError:
        return FileError(self._document.place(*route), message)

    def _codes(self, name: str, route: Route) -> set[str]:
        """The papers that go by a code, a version's letter or their student's id."""
        names = {
            paper.code: {paper.code, paper.version, *(paper.student.ids if paper.student else ())} - {""}
            for paper in self._record.papers
        }
        if not (codes := {code for code, known in names.items() if id_key(name) in map(id_key, known)}):
            advice = nearest(name, set().union(*names.values()))
            raise self._error(route, f"No paper has the code, version or student's id '{name}'.{advice}")
        return codes

    def _scope(self, spec: _WaiverSpec, route: Route) -> tuple[frozenset[PartName], frozenset[str], list[Part]]:
        """The names of the parts that a decision is about, the codes of its papers, and those parts on them."""
        try:
            names = parts_named(spec.part, self._record)
        except QuizgenError as error:
            raise self._error((*route, "part"), str(error)) from None
        if not listed(spec.papers) and (spec.papers == [] or "papers" in self._document.empty_keys(route, {})):
            raise self._error((*route, "papers"), "'papers' is empty. Name some, or remove it to mean all.")
        codes = frozenset(
            code
            for index, name in enumerate(listed(spec.papers))
            for code in self._codes(name, (*route, "papers", index))
        )
        parts = [
            part
            for paper in self._record.papers
            if paper.code in codes or not codes
            for problem in paper.problems
            for part in problem.parts
            if (problem.id, part.label) in names
        ]
        if not parts:
            raise self._error((*route, "papers"), f"None of these papers has {spec.part}.")
        return names, codes, parts

    def waivers(self, file: _FileSpec) -> tuple[Waiver, ...]:
        found: list[Waiver] = []
        kinds: tuple[Literal["void", "credit"], ...] = ("void", "credit")
        for kind in kinds:
            for index, item in enumerate(listed(getattr(file, kind))):
                spec, route = _WaiverSpec(part=item) if isinstance(item, str) else item, (kind, index)
                names, codes, _ = self._scope(spec, route)
                place = self._document.place(*route)
                waiver = Waiver(kind=kind, name=spec.part, parts=names, papers=codes, why=spec.why, place=place)
                if message := clash(waiver, found):
                    raise FileError(place, message)
                found.append(waiver)
        return tuple(found)

    def _check_mistake(self, spec: _AcceptSpec, parts: list[Part], route: Route) -> None:
        known = {each.id: each.name for part in parts for each in part.mistakes}
        if any(part.kind == "number" and part.places for part in parts):
            known |= {each.id: each.name for each in (PERCENT_SIGN, TOO_FEW_PLACES)}
        if spec.mistake not in (*known, *known.values()):
            raise self._error(route, f"{spec.part} has no mistake '{spec.mistake}'.{nearest(spec.mistake, known)}")

    def _check_answer(self, answer: str, name: str, parts: list[Part], route: Route) -> None:
        if len({part.label for part in parts}) > 1:
            raise self._error(route, "An answer is to one part. Name it, as in part: ID:b.")
        if all(answer_key(part, answer) is None for part in parts):
            advice = (
                "Give it points under 'students'." if parts[0].kind == "written" else "Write it as a student would."
            )
            raise self._error(route, f"'{answer}' cannot be marked as an answer to {name}. {advice}")
        if _options_differ(parts, answer):
            advice = "Say which with 'papers', or give the option's words or its mistake."
            raise self._error(route, f"{answer} is not the same option on all of these papers. {advice}")

    def acceptances(self, spec: _AcceptSpec, route: Route) -> Iterator[Acceptance]:
        names, codes, parts = self._scope(spec, route)
        answers = listed(spec.answer)
        if bool(answers) == bool(spec.mistake):
            raise self._error(route, "Say what is accepted, with either 'answer' or 'mistake'.")
        if "credit" in self._document.empty_keys(route, self._document.data["accept"][route[-1]]):
            raise self._error((*route, "credit"), "'credit' has no value.")
        if spec.mistake:
            self._check_mistake(spec, parts, (*route, "mistake"))
        if len(answers) > 1 and any(part.several for part in parts):
            raise self._error((*route, "answer"), 'Letters that go together belong in one pair of quotes: "A,C".')
        for answer in answers:
            self._check_answer(answer, spec.part, parts, (*route, "answer"))
        for answer in answers or [""]:
            yield Acceptance(
                name=spec.part,
                parts=names,
                papers=codes,
                answer=answer,
                mistake=spec.mistake,
                credit=credit(spec.credit, self._document.place(*route, "credit")),
                why=spec.why,
                place=self._document.place(*route),
            )

    def _regrade(self, value: str | _RegradeSpec, route: Route) -> Regrade:
        spec = _RegradeSpec(points=value) if isinstance(value, str) else value
        why = "\n".join(filter(None, (spec.why, spec.comment)))
        if (spec.points and spec.excused) or not (spec.points or spec.excused or why):
            raise self._error(route, "Give either 'points' or 'excused: true', or only a 'comment'.")
        points = amount(spec.points, self._document.place(*route, "points")) if spec.points else None
        return Regrade(points=points, excused=spec.excused, why=why, place=self._document.place(*route, key=True))

    def personal(self, name: str, keys: dict[str, str | _RegradeSpec]) -> Personal:
        route = ("students", name)
        texts: dict[str, str] = {}
        regrades: dict[Column, Regrade] = {}
        for key, value in keys.items():
            place = self._document.place(*route, key, key=True)
            if key in _PERSONAL_KEYS:
                if not isinstance(value, str):
                    raise FileError(place, f"'{key}' takes one value, on the same line.")
                texts[key] = value
            elif heading := column_headed(key) or column_headed(f"{key} points"):
                if (column := heading._replace(points=False)) in regrades:
                    raise FileError(place, f"{column} is given twice for this student. Keep one.")
                regrades[column] = self._regrade(value, (*route, key))
            else:
                advice = f"Name a part such as 1a, a question such as 2, or one of {', '.join(_PERSONAL_KEYS)}."
                raise FileError(place, f"There is no key '{key}' here. {advice}")
        if (excused := TRUTH.get(texts.get("excused", "no").lower())) is None:
            raise self._error((*route, "excused"), "'excused' is true or false. A reason goes under 'comment'.")
        return Personal(
            name=name,
            late=_lateness(texts["late"], self._document.place(*route, "late")) if "late" in texts else None,
            bonus=_amount(texts["bonus"], self._document.place(*route, "bonus")) if "bonus" in texts else None,
            excused=excused,
            comment="\n".join(texts[key] for key in ("why", "comment") if key in texts),
            regrades=regrades,
            place=self._document.place(*route, key=True),
        )


def _scale(text: str, place: Place) -> Number:
    if not 0 < (scale := portion(text or "1", place)) <= _MOST_SCALE:
        advice = "For another total, write 'out_of'."
        raise FileError(place, f"'scale' multiplies each score, as 110% does, by at most {_MOST_SCALE}. {advice}")
    return scale


def _out_of(text: str, place: Place) -> Number | None:
    if text and not amount(text, place):
        raise FileError(place, "'out_of' must be above 0.")
    return amount(text, place) if text else None


def read_adjustments(path: Path, record: Record) -> Adjustments:
    """The decisions in a file. Those on students are checked later, once it is known who sat which paper."""
    document = Document(path)
    if document.data is None:
        return Adjustments(path=path)
    if not isinstance(document.data, dict):
        raise FileError(document.place(), "This file needs keys such as 'void:', each at the start of a line.")
    file, reader = validated(document, _FileSpec), _Reader(document, record)
    return Adjustments(
        path=path,
        waivers=reader.waivers(file),
        accepted=tuple(
            each for index, spec in enumerate(file.accept or ()) for each in reader.acceptances(spec, ("accept", index))
        ),
        out_of=_out_of(file.out_of, document.place("out_of")),
        scale=_scale(file.scale, document.place("scale")),
        bonus=_amount(file.bonus, document.place("bonus")) if file.bonus else None,
        students=tuple(reader.personal(name, keys) for name, keys in (file.students or {}).items()),
    )
