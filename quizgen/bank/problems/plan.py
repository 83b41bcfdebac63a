"""Compile a problem's formulas and text, checking every name, into a plan from which variants are drawn."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias

from quizgen import limits
from quizgen.bank.document import Document, Route
from quizgen.bank.problems.schema import ChoiceSpec, DataSpec, PartSpec, ProblemSpec, SolutionSpec
from quizgen.bank.validation import TRUTH, amount, credit, portion
from quizgen.errors import FileError, Place, nearest
from quizgen.exact import MISTAKES, Mistake, Number
from quizgen.language import FUNCTIONS, Expression, Scope, Template
from quizgen.language.conditions import Condition
from quizgen.language.source import bounded
from quizgen.model.figure import Picture
from quizgen.model.subject import default_subject, is_declared, load_subject

Kind: TypeAlias = Literal["number", "fill", "choice", "written"]

_NAME = re.compile(r"[^\W\d_]\w*")
_RESERVED = {"true", "false", "none", "True", "False", "None", "and", "or", "not", "in", "is", "if", "else"}
_COMMON_KEYS = {"ask", "points", "explain", "hint"}
_FORM_KEYS = {"places", "significant", "tolerance", "unit", "or_undefined"}
_KEYS: dict[Kind, set[str]] = {
    "fill": {"fill", *_FORM_KEYS},
    "choice": {"choices", "answer", "id", "shuffle", "several", "part_credit", "or_none"},
    "written": {"model", "checklist", "lines", "plot"},
    "number": {"answer", "id", "symbol", "mistakes", "accept", "at_least", "at_most", "among", *_FORM_KEYS},
}
_DEFINING_KEY: dict[Kind, str] = {"fill": "fill", "choice": "choices", "written": "model", "number": "answer"}


class Drawn(NamedTuple):
    """One line of `draw`, or a value pinned in its place."""

    evaluate: Callable[[Scope], Any]
    place: Place


class MistakePlan(NamedTuple):
    mistake: Mistake
    answer: Expression
    say: Template
    credit: Number


class ChoicePlan(NamedTuple):
    text: Template
    correct: Condition | bool
    when: Condition | bool
    say: Template
    mistake: Mistake | None
    credit: Number
    last: bool
    value: Expression | None


class PartPlan(NamedTuple):
    kind: Kind
    spec: PartSpec
    place: Place
    points: Number | None
    tolerance: Number | None
    ask: Template
    explain: Template
    hints: list[Template]
    model: Template
    answer: Callable[[Scope], Any] | None
    mistakes: list[MistakePlan]
    choices: list[ChoicePlan]
    checklist: list[Template]
    accept: list[Expression]
    at_least: Expression | None
    at_most: Expression | None
    among: Expression | None
    plot: Expression | None


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def _starts_as_formula(text: str, known: Sequence[str]) -> bool:
    start = re.match(r"(\w+)(\(|\.\w|\[|\s*[-+*/^] )", text)
    if start is None:
        return False
    return is_declared(start[1], FUNCTIONS) if start[2] == "(" else start[1] in known


def compile_value(document: Document, route: Route, value: Any, known: Sequence[str], nested: bool = False) -> Drawn:
    """A formula, or a YAML list or mapping of them. Inside one, words that are no formula stay text."""
    place = document.place(*route)
    if isinstance(value, list):
        members = [compile_value(document, (*route, i), item, known, True) for i, item in enumerate(value)]
        return Drawn(bounded(lambda scope: [member.evaluate(scope) for member in members], place), place)
    if isinstance(value, dict):
        fields = {key: compile_value(document, (*route, key), item, known, True) for key, item in value.items()}
        return Drawn(bounded(lambda scope: {key: each.evaluate(scope) for key, each in fields.items()}, place), place)
    if not nested or _starts_as_formula(value, known):
        return Drawn(Expression(value, place, known), place)
    # With only its own names to hand, plain words fail with no slow search for the nearest.
    with suppress(FileError):
        return Drawn(Expression(value, place, list(set(_NAME.findall(value)).intersection(known))), place)
    return Drawn(Template(value, place, known), place)


def _declared(spec: DataSpec, document: Document, name: str) -> Drawn:
    from quizgen.bank.problems.data_files import read_data

    place = document.place("data", name, "file")
    data = read_data(spec, document.path, place)
    return Drawn(lambda scope: data, place)


class Plan:
    """A compiled problem. `stated` names the drawn values that the student is told, which need no worked step."""

    def __init__(self, id: str, spec: ProblemSpec, document: Document) -> None:
        self._id, self._title, self._document = id, spec.title, document
        self._known: list[str] = []
        self._pictures: dict[str, Picture] = {}
        # Any problem may name the default subject's mistakes, whether or not it calls its functions.
        load_subject(default_subject())
        self.draws: dict[str, Drawn] = {}
        for name, data in spec.data.items():
            self.draws[name] = _declared(data, document, name)
            self._declare(name, "data", name)
        for name, value in spec.draw.items():
            self.draws[name] = compile_value(document, ("draw", name), value, self._known)
            self._declare(name, "draw", name)
        self.require = self._expressions(spec.require, "require")
        self.expect = self._expressions(spec.expect, "expect")
        self.question = self._template(spec.question, "question")
        self.parts = [self._part(part, ("parts", index)) for index, part in enumerate(spec.parts)]
        prose = SolutionSpec(interpretation=spec.solution) if isinstance(spec.solution, str) else spec.solution
        self.solution = {key: self._template(getattr(prose, key), "solution", key) for key in prose.__struct_fields__}
        self.stated = self.question.printed.union(*(part.ask.printed for part in self.parts))
        self.focus, self.focus_place = spec.focus, document.place("focus")
        self._check_focus()

    def pins(
        self, given: dict[str, Any], document: Document, *route: str | int, also: Sequence[str] = ()
    ) -> dict[str, Drawn]:
        """Compile values that replace lines of `draw`. Each may use the lines above its own, and the names `also`."""
        names = list(self.draws)
        for name in given:
            if name not in names:
                raise FileError(
                    document.place(*route, name, key=True),
                    f"{self._id} draws no '{name}'.{nearest(name, names)}",
                )
        return {
            name: compile_value(document, (*route, name), value, [*also, *names[: names.index(name)]])
            for name, value in given.items()
        }

    def _declare(self, name: str, *route: str | int) -> None:
        place = self._document.place(*route, key=True)
        if not _NAME.fullmatch(name) or name in _RESERVED:
            raise FileError(place, f"'{name}' cannot be a name. Use letters, digits and _, as in loss_ratio.")
        if name in self._known:
            raise FileError(place, f"'{name}' already names another value. Choose a new name.")
        if len(self._known) == limits.NAMES:
            raise FileError(place, f"This problem names too many values: the limit is {limits.NAMES}. Use a list.")
        self._known.append(name)

    def _template(self, text: str, *route: str | int) -> Template:
        return Template(text, self._document.place(*route), self._known, self._picture)

    def _picture(self, name: str) -> Picture:
        if name not in self._pictures:
            from quizgen.bank.problems.pictures import read_picture

            self._pictures[name] = read_picture(self._document.path, name)
        return self._pictures[name]

    def _expression(self, text: str, *route: str | int) -> Expression:
        return Expression(text, self._document.place(*route), self._known)

    def _condition(self, text: str, *route: str | int) -> Condition | bool:
        if text.lower() in TRUTH:
            return TRUTH[text.lower()]
        return Condition(text, self._document.place(*route), self._known)

    def _optional(self, text: str, *route: str | int) -> Expression | None:
        return self._expression(text, *route) if text else None

    def _expressions(self, texts: str | list[str], *route: str | int) -> list[Expression]:
        return [self._expression(text, *route, index) for index, text in enumerate(_listed(texts))]

    def _kind(self, spec: PartSpec, route: Route) -> Kind:
        written = [key for key in spec.__struct_fields__ if getattr(spec, key) != getattr(_NO_PART, key)]
        kind = next((kind for kind, key in _DEFINING_KEY.items() if key in written), None)
        if kind is None:
            raise FileError(self._document.place(*route), "This part needs 'answer', 'fill', 'choices' or 'model'.")
        for key in written:
            if key not in _KEYS[kind] | _COMMON_KEYS:
                place = self._document.place(*route, key, key=True)
                raise FileError(place, f"'{key}' does not go with '{_DEFINING_KEY[kind]}'. Remove one of them.")
        if kind in ("choice", "written") and not spec.ask:
            raise FileError(self._document.place(*route), "This part needs 'ask', the question to put.")
        if spec.significant and spec.places is not None:
            raise FileError(self._document.place(*route, "places"), "Give 'places' or 'significant', not both.")
        return kind

    def _mistake(self, id: str, name: str, route: Route) -> Mistake:
        id = id or _slug(name) or f"{self._id}-{'-'.join(str(step + 1) for step in route if isinstance(step, int))}"
        if id in MISTAKES:
            return MISTAKES[id]
        return Mistake(id, name or f"A slip in “{self._title}”")

    def _choice(self, spec: str | ChoiceSpec, key: str, route: Route) -> ChoicePlan:
        spec = ChoiceSpec(text=spec) if isinstance(spec, str) else spec
        return ChoicePlan(
            text=self._template(spec.text, *route, "text"),
            correct=spec.text == key or self._condition(spec.correct, *route, "correct"),
            when=self._condition(spec.when, *route, "when"),
            say=self._template(spec.say, *route, "say"),
            mistake=self._mistake(spec.mistake, spec.name, route) if spec.mistake or spec.name else None,
            credit=credit(spec.credit, self._document.place(*route, "credit")),
            last=spec.last,
            value=self._optional(spec.value, *route, "value"),
        )

    def _choices(self, spec: PartSpec, route: Route) -> list[ChoicePlan]:
        place = self._document.place(*route, "choices")
        if not 2 <= len(spec.choices) + spec.or_none <= limits.CHOICES:
            raise FileError(place, f"Give from 2 to {limits.CHOICES} choices.")
        choices = [self._choice(each, spec.answer, (*route, "choices", i)) for i, each in enumerate(spec.choices)]
        if any(bool(choice.value) != bool(spec.id) for choice in choices):
            raise FileError(place, "To use the pick in later parts, give this part an 'id' and every choice a 'value'.")
        if spec.id and (spec.several or spec.or_none):
            raise FileError(place, "A part with an 'id' passes on one pick, so it cannot have 'several' or 'or_none'.")
        return choices

    def _part(self, spec: str | PartSpec, route: Route) -> PartPlan:
        spec = PartSpec(answer=spec) if isinstance(spec, str) else spec
        place = self._document.place
        kind = self._kind(spec, route)
        choices = self._choices(spec, route) if kind == "choice" else []
        answer: Callable[[Scope], Any] | None = None
        if spec.fill:
            answer = compile_value(self._document, (*route, "fill"), spec.fill, self._known).evaluate
        elif not any(each.text.text == spec.answer for each in choices):
            answer = self._optional(spec.answer, *route, "answer")
        ask = self._template(spec.ask, *route, "ask")
        if spec.id:
            self._declare(spec.id, *route, "id")
        mistakes = [
            MistakePlan(
                self._mistake(each.id, each.name, (*route, index)),
                self._expression(each.answer, *route, "mistakes", index, "answer"),
                self._template(each.say, *route, "mistakes", index, "say"),
                credit(each.credit, place(*route, "mistakes", index, "credit")),
            )
            for index, each in enumerate(spec.mistakes)
        ]
        return PartPlan(
            kind=kind,
            spec=spec,
            place=place(*route),
            points=amount(spec.points, place(*route, "points")) if spec.points else None,
            tolerance=portion(spec.tolerance, place(*route, "tolerance")) if spec.tolerance else None,
            ask=ask,
            explain=self._template(spec.explain, *route, "explain"),
            hints=[self._template(hint, *route, "hint", index) for index, hint in enumerate(_listed(spec.hint))],
            model=self._template(spec.model, *route, "model"),
            answer=answer,
            mistakes=mistakes,
            choices=choices,
            checklist=[self._template(item, *route, "checklist", index) for index, item in enumerate(spec.checklist)],
            accept=self._expressions(spec.accept, *route, "accept"),
            at_least=self._optional(spec.at_least, *route, "at_least"),
            at_most=self._optional(spec.at_most, *route, "at_most"),
            among=self._optional(spec.among, *route, "among"),
            plot=self._optional(spec.plot, *route, "plot"),
        )

    def _check_focus(self) -> None:
        own = [each.mistake.id for part in self.parts for each in part.mistakes]
        own += [each.mistake.id for part in self.parts for each in part.choices if each.mistake]
        if self.focus and self.focus not in own and not is_declared(self.focus, MISTAKES):
            advice = nearest(self.focus, [*MISTAKES, *own])
            raise FileError(self.focus_place, f"There is no mistake '{self.focus}'.{advice}")


_NO_PART = PartSpec()
