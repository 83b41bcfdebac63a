"""Draw a problem's values until its conditions hold."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Protocol

from quizgen import limits
from quizgen.bank import Entry
from quizgen.bank.problems.plan import Drawn, Plan
from quizgen.errors import FileError, FormulaError, Place, Redraw
from quizgen.exact import Formula, Quantity, Scenario, Undefined, given, is_numeric, plain
from quizgen.exact.numbers import places_needed
from quizgen.exact.vectors import Vector
from quizgen.language import Scope
from quizgen.language.symbols import letter_and_subscript, symbol_for
from quizgen.system.streams import Stream

_PATIENCE = 40

Failures = Counter[tuple[Place, str]]


class Drawable(Protocol):
    """A file with values to draw: a problem or a lesson."""

    @property
    def id(self) -> str: ...
    @property
    def place(self) -> Place: ...
    @property
    def plan(self) -> Plan: ...


def named(name: str, value: object, is_given: bool) -> object:
    """Give a number its name, so that worked steps can show it. A given value needs no step of its own."""
    if isinstance(value, Vector):
        return value.named(name, *letter_and_subscript(name), is_given)
    if not is_numeric(value):
        return value
    if isinstance(value, Quantity) and value.source is not None and not is_given:
        return value
    words, symbol = name.replace("_", " "), symbol_for(name)
    if is_given:
        return given(words, value, symbol)
    if not isinstance(value, Quantity):
        return Quantity(words, value, symbol)
    return Quantity(
        words, value, symbol, hint=value.hint, lead=value.lead, mistakes=value.mistakes, bounds=value.bounds
    )


def describe(value: object) -> str:
    """A drawn value, exactly, for the record and for error messages."""
    if isinstance(value, Formula):
        value = value.value
    if isinstance(value, (int, str, Scenario)):
        return str(value).lower() if isinstance(value, bool) else str(value)
    if isinstance(value, Fraction):
        recurring = type(value) is Fraction and places_needed(value, 12) is None
        return str(value) if recurring else plain(value).replace(",", "")
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(describe, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {describe(item)}' for key, item in value.items())}}}"
    if isinstance(value, Undefined):
        return "undefined"
    return type(value).__name__


class Reporting:
    """Adds the drawn values to an author's error, and `place` to one that has none."""

    def __init__(self, scope: Scope, place: Place) -> None:
        self._scope, self._place = scope, place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None and isinstance(error, FormulaError | FileError):
            values = ", ".join(f"{name} = {describe(value)[:200]}" for name, value in self._scope.names.items())
            place, message = (error.place, error.message) if isinstance(error, FileError) else (self._place, str(error))
            raise FileError(place, f"{message}\n  Drawn: {values}" if values else message) from None


def _attempt(
    plan: Plan, scope: Scope, stream: Stream, pins: Mapping[str, Drawn], data: Mapping[str, object]
) -> tuple[Place, str] | None:
    """Fill the scope, or say which line turned the draw down. `data` holds the set's files."""
    scope.names.update(data)
    # What the author's own draw assures may be left to chance by a set's, which is then tried again.
    is_drawn_by_set = bool(data)
    for name, line in plan.draws.items():
        if name in data and name not in pins:
            continue
        line = pins.get(name, line)
        scope.drawing = own = stream.child(name)
        try:
            value = line.evaluate(scope)
        except Redraw as reason:
            return line.place, re.sub(r"-?\d[\d.,]*(?<!,)", "…", str(reason))
        scope.names[name] = named(name, value, own.used or name in plan.stated or name in pins)
        is_drawn_by_set |= own.used and name in pins
    scope.drawing = None
    for condition in plan.require:
        if not condition.holds(scope):
            return condition.place, condition.text
    for condition in plan.expect:
        if not condition.holds(scope):
            if is_drawn_by_set:
                return condition.place, condition.text
            raise FileError(
                condition.place,
                f"'{condition.text}' is expected, but this draw breaks it. Mend the draw, or move it to 'require'.",
            )
    return None


def draws(
    problem: Drawable, entry: Entry, stream: Stream, failures: Failures, earlier_claims: Sequence[str] = ()
) -> Iterator[tuple[Scope, Stream]]:
    """Each draw that meets the conditions, with its own stream. `failures` counts those that do not."""
    plan, pins = problem.plan, entry.given.get(problem.id, {})
    options = {**entry.options, "class_seed": entry.class_seed}
    steps = 0
    for attempt in range(limits.ATTEMPTS):
        # What earlier problems on the paper have claimed is avoided only while that costs little.
        scope, own = Scope(options, earlier_claims if attempt < _PATIENCE else ()), stream.child(attempt)
        with Reporting(scope, problem.place):
            failure = _attempt(plan, scope, own, pins, entry.data)
        if failure is None:
            yield scope, own
        else:
            failures[failure] += 1
        if (steps := steps + scope.steps) > 10 * limits.STEPS:
            return


def never_holds(failures: Failures) -> FileError:
    (place, text), times = failures.most_common(1)[0]
    return FileError(
        place,
        f"No draw met the conditions in {failures.total():,} tries. This failed most ({times:,} times): {text}. "
        "Loosen it, or draw values that meet it.",
    )
