"""Make a number part from a quantity: its key, what else is right, and what each mistake gives."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.exact import (
    DEFAULT_PLACES,
    Formula,
    Inexact,
    Number,
    Numeric,
    Quantity,
    Undefined,
    Value,
    WrongValue,
    decimal,
    number,
)
from quizgen.exact.early_rounding import rounded_early
from quizgen.exact.mistakes import ONE_FOR_UNDEFINED, TRUNCATED, UNDEFINED_FOR_ZERO, ZERO_FOR_UNDEFINED
from quizgen.exact.numbers import TRUSTED_PLACES, parsed, trusted_digits
from quizgen.exact.recipe import Asked
from quizgen.generate.parts.steps import Step, hints, step, why_undefined
from quizgen.marking.ranges import accepted_ranges, is_share, is_widened, possible
from quizgen.model.problem import PERCENT, UNDEFINED, Part, WrongAnswer, show_number, stored_credit, stored_points


class Form(NamedTuple):
    """How an author wants an answer given, as `Part` has it. What is left out comes from the quantity."""

    places: int | None = None
    significant: int | None = None
    tolerance: Number | None = None
    relative: bool = False
    unit: str = ""
    or_undefined: bool | None = None
    also: Sequence[Number] = ()
    low: Number | None = None
    high: Number | None = None
    among: Sequence[Numeric] = ()


def _general_wrong_values(part: Part, value: Value) -> Iterator[WrongValue]:
    places, reason = part.places, part.reason
    if isinstance(value, Undefined):
        yield ZERO_FOR_UNDEFINED.gives(0, f"{reason} A 0 would claim a measurement that was never made.")
        yield ONE_FOR_UNDEFINED.gives(1, f"{reason} A 1 would claim a measurement that was never made.")
    elif places is not None and not trusted_digits(value):
        yield UNDEFINED_FOR_ZERO.gives(
            Undefined(reason), f"{reason} Nothing is divided by 0 here, so this is a measured 0.".strip()
        )
    elif places is not None and not part.significant:
        top, bottom = trusted_digits(value).as_integer_ratio()
        units, rest = divmod(abs(top) * 10**places, bottom)
        if units and 2 * rest > bottom:
            cut = Fraction(units if top > 0 else -units, 10**places)
            yield TRUNCATED.gives(cut, "That cuts the digits off. Round the last place instead.")


def _in_rounds(general: list[WrongValue], particular: list[WrongValue]) -> list[tuple[int, WrongValue]]:
    """Each with the number of its round. The general reading of 0, 1 and "undefined" is first."""
    return [
        *[(0, each) for each in general if each.mistake is not TRUNCATED],
        *[(1, each) for each in particular if not each.is_fallback],
        *[(1, each) for each in general if each.mistake is TRUNCATED],
        *enumerate([each for each in particular if each.is_fallback], 2),
    ]


def _wrong_answers(
    part: Part, key: Value, general: list[WrongValue], particular: list[WrongValue]
) -> tuple[WrongAnswer, ...]:
    """Name the wrong answers that marking would not accept."""
    accepted = accepted_ranges(part) if is_widened(part, key) else ()
    # An answer that one round has named is closed to the later rounds.
    first_round = dict.fromkeys([part.answer] if part.places is not None else [part.answer, UNDEFINED], -1)
    wrong: dict[tuple[str, str], WrongAnswer] = {}
    for round, wrong_value in _in_rounds(general, particular):
        value, mistake = wrong_value.value, wrong_value.mistake
        if isinstance(value, Undefined):
            answer = UNDEFINED
        else:
            answer = part.show(value)
            if accepted and any(each.holds(value) or each.holds(parsed(answer)) for each in accepted):
                continue
            if is_share(part, value) and answer != part.answer:
                answer = show_number(value, None)
        if first_round.setdefault(answer, round) == round and (mistake.id, answer) not in wrong:
            credit = stored_credit(wrong_value.credit)
            wrong[mistake.id, answer] = WrongAnswer(mistake.id, answer, mistake.name, wrong_value.say, credit)
    return tuple(wrong.values())


def _text(number: Number | None) -> str | None:
    return None if number is None else str(trusted_digits(number))


def _places(value: Value, form: Form) -> int | None:
    """The decimals to ask for, or None for a count.

    Significant figures get the default, so that no box depends on the size of its key. A whole number that may be
    undefined is no count, or its box would show when it is not.
    """
    if form.significant:
        return DEFAULT_PLACES
    if form.unit == PERCENT:
        return DEFAULT_PLACES if form.places is None else max(form.places, 2)
    if type(value) is int and not form.places and not form.or_undefined:
        return None
    return DEFAULT_PLACES if form.places is None else form.places


def _tolerance(value: Value, form: Form) -> Number | None:
    if form.tolerance is None or not form.relative:
        return form.tolerance
    return None if isinstance(value, Undefined) else form.tolerance * abs(Fraction(trusted_digits(value)))


def _may_be_undefined(quantity: Quantity, form: Form) -> bool:
    """Whether the instruction offers "undefined". That is printed, so it never rests on the value."""
    declared = [each for each in (form.or_undefined, quantity.or_undefined) if each is not None]
    allowed = declared[0] if declared else form.unit in ("", PERCENT)
    if isinstance(quantity.value, Undefined) and not allowed:
        raise FormulaError(
            f"The answer is undefined, because {quantity.value.reason}, but its instruction does not offer that. "
            "Add 'or_undefined: true', or a 'require'."
        )
    return allowed


def _is_times_100(node: Formula | None) -> bool:
    """Whether an author's formula ends by multiplying by a bare 100, as 100 * a / b does."""
    if isinstance(node, Quantity):
        return node.source is None and _is_times_100(node.definition)
    if node is None or node.operation not in ("*", "/", "round"):
        return False
    if node.operation != "*":
        return _is_times_100(node.operands[0])
    return any(
        (type(each) is Formula and not each.operands and each == 100) or _is_times_100(each) for each in node.operands
    )


def _unreduced(quantity: Quantity) -> str | None:
    division = quantity.definition
    if division is None or division.operation != "/":
        return None
    top, bottom = (operand.value for operand in division.operands)
    return f"{top}/{bottom}" if type(top) is int and type(bottom) is int and bottom > 0 else None


def _early(quantity: Quantity, part: Part) -> tuple[str, ...]:
    """The other answers that correct rounding along the way gives, unless it has moved them too far."""
    key, places = quantity.value, part.places
    if places is None or isinstance(key, Undefined):
        return ()
    # Rounding that moves an answer by more than a hundredth of itself has lost it, not blurred it.
    two_units = 0 if part.significant else Fraction(2, 10**places)
    limits = {max(places, DEFAULT_PLACES): max(abs(Fraction(key, 100)), two_units)}
    if 2 <= places < DEFAULT_PLACES:
        limits[places] = two_units
    near = {
        part.show(value)
        for kept, limit in limits.items()
        for value in rounded_early(quantity, kept)
        if not isinstance(value, Undefined) and value and -limit <= value - key <= limit
    }
    return tuple(sorted(near - {part.answer}))


class NumberParts:
    """Makes one problem's number parts in order, remembering what has been asked and explained."""

    def __init__(self) -> None:
        self.asked = Asked()
        self.shown: set[int] = set()
        # By label. They also hold their quantities, so that no id in `shown` is ever reused.
        self.steps: dict[str, Step] = {}

    def make(
        self,
        quantity: Quantity,
        label: str,
        prompt: str,
        *,
        points: Number = 1,
        places: int | None = None,
        form: Form | None = None,
        explanation: str = "",
        first_hints: Sequence[str] = (),
        wrong_values: Iterable[WrongValue] = (),
    ) -> Part:
        """Make the next part. `places` is short for a `form` that says nothing else."""
        value, form = quantity.value, form or Form(places)
        places, lead = _places(value, form), quantity.lead()
        self._note_explained(quantity)
        if isinstance(value, Undefined):
            exact, reason = None, why_undefined(quantity, f"The {quantity.name}")
        else:
            exact = None if type(value) is Inexact else str(value)
            # A lead of one line says why there is a value; a longer one is no reason.
            reason = "" if places is None or "\n" in lead else lead
        part = Part(
            label=label,
            kind="number",
            prompt=prompt,
            points=stored_points(points),
            metric=quantity.metric,
            counts=dict(quantity.counts) if quantity.counts else None,
            answer=UNDEFINED,
            exact=exact,
            mistakes=(),
            places=places,
            value=decimal(value, TRUSTED_PLACES) if type(value) is Inexact else None,
            tolerance=_text(_tolerance(value, form)),
            reason=reason,
            unbounded=isinstance(value, Undefined) and value.unbounded,
            follows=self.asked.recipe(quantity),
            low=_text(quantity.bounds[0] if form.low is None else form.low),
            high=_text(quantity.bounds[1] if form.high is None else form.high),
            hints=hints(quantity, first_hints),
            unreduced=_unreduced(quantity),
            unit=form.unit,
            in_percent=not form.unit and places is not None and _is_times_100(quantity),
            or_undefined=_may_be_undefined(quantity, form),
            significant=form.significant,
            relative=form.relative,
            also=tuple(str(trusted_digits(each)) for each in form.also),
            among=tuple(str(trusted_digits(number(each))) for each in form.among or quantity.among),
        )
        if not isinstance(value, Undefined):
            part = replace(part, answer=part.show(value))
            if (form.low is not None or form.high is not None) and not possible(part, trusted_digits(value)):
                raise FormulaError(f"The answer is {part.answer}, which 'at_least' or 'at_most' rules out.")
        self.steps[label] = step(quantity, part, " ".join(filter(None, (explanation, lead))), self.shown)
        part = replace(part, early=_early(quantity, part), working=self.steps[label].markdown)
        self.asked.add(quantity.aliases(), label)
        general = list(_general_wrong_values(part, value))
        return replace(part, mistakes=_wrong_answers(part, value, general, [*wrong_values, *quantity.mistakes()]))

    def _note_explained(self, quantity: Quantity) -> None:
        """Add to `shown` what the scenario's working or an earlier part explains."""
        if quantity.source is not None and id(quantity.source) not in self.shown:
            self.shown.add(id(quantity.source))
            self.shown.update(id(alias) for each in quantity.source.derived() for alias in each.aliases())
        if self.asked and quantity.definition is not None:
            self.shown.update(id(each) for each in quantity.definition.inputs() if self.asked.label_of(each))
