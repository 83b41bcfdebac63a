"""Make a number part from a quantity: its key, what else is right, and what each mistake gives."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec.structs import replace

from quizgen.exact import DEFAULT_PLACES, Inexact, Number, Quantity, Slip, Undefined, Value, decimal
from quizgen.exact.mistakes import ONE_FOR_UNDEFINED, TRUNCATED, UNDEFINED_FOR_ZERO, ZERO_FOR_UNDEFINED
from quizgen.exact.numbers import TRUSTED_PLACES, in_units, settled
from quizgen.exact.recipe import recipe, rounded_early
from quizgen.generate.steps import hints, step, why_undefined
from quizgen.marking.ranges import accepted_ranges, is_widened
from quizgen.problem import UNDEFINED, Part, WrongAnswer, show_number, stored_points


def _general_slips(quantity: Quantity, places: int | None, reason: str) -> Iterator[Slip]:
    value = quantity.value
    if isinstance(value, Undefined):
        yield ZERO_FOR_UNDEFINED.gives(0, f"{reason} A 0 would claim a measurement that was never made.")
        yield ONE_FOR_UNDEFINED.gives(1, f"{reason} A 1 would claim a measurement that was never made.")
    elif places is not None and not settled(value):
        yield UNDEFINED_FOR_ZERO.gives(
            Undefined(reason), f"{reason} Nothing is divided by 0 here, so this is a measured 0.".strip()
        )
    elif places is not None:
        top, bottom = settled(value).as_integer_ratio()
        units, rest = divmod(abs(top) * 10**places, bottom)
        if units and 2 * rest > bottom:
            cut = Fraction(units if top > 0 else -units, 10**places)
            yield TRUNCATED.gives(cut, "That cuts the digits off. Round the last place instead.")


def _wrong_answers(part: Part, key: Value, general: list[Slip], particular: Iterable[Slip]) -> tuple[WrongAnswer, ...]:
    """Leave out whatever marking would accept. The general reading of 0, 1 and "undefined" comes first."""
    accepted = accepted_ranges(part) if is_widened(part, key) else ()
    claimed = {part.answer} if part.places is not None else {part.answer, UNDEFINED}
    wrong: dict[tuple[str, str], WrongAnswer] = {}
    last = [slip for slip in general if slip.mistake is TRUNCATED]
    for slips in ([] if last else general, [*particular, *last]):
        claimed.update([answer for _, answer in wrong])
        for slip in slips:
            value, mistake = slip.value, slip.mistake
            if isinstance(value, Undefined):
                answer = UNDEFINED
            else:
                answer = show_number(value, part.places)
                if accepted and any(each.holds(value) or each.holds(Fraction(answer)) for each in accepted):
                    continue
            if answer not in claimed:
                wrong.setdefault((mistake.id, answer), WrongAnswer(mistake.id, answer, mistake.name, slip.say))
    return tuple(wrong.values())


def _text(number: Number | None) -> str | None:
    return None if number is None else str(number)


class NumberParts:
    """Makes one problem's number parts in order, remembering what has been asked and explained."""

    def __init__(self) -> None:
        self._labels: dict[int, str] = {}
        self.shown: set[int] = set()
        # Held, so that no id in the two collections above is ever reused.
        self.quantities: list[Quantity] = []

    def make(
        self,
        quantity: Quantity,
        label: str,
        prompt: str,
        points: Number = 1,
        places: int | None = None,
        tolerance: Number | None = None,
        explanation: str = "",
        hint: str = "",
        slips: Iterable[Slip] = (),
    ) -> Part:
        value = quantity.value
        places = None if type(value) is int and not places else DEFAULT_PLACES if places is None else places
        if quantity.source is not None and id(quantity.source) not in self.shown:
            self.shown.add(id(quantity.source))
            self.shown.update(id(alias) for each in quantity.source.derived() for alias in each.aliases())
        if isinstance(value, Undefined):
            answer, exact, reason = UNDEFINED, None, why_undefined(quantity, f"The {quantity.name}")
        else:
            answer, exact = show_number(value, places), None if type(value) is Inexact else str(value)
            # The lead of a rate says that its group is not empty; a longer one is no reason.
            reason = lead if places is not None and "\n" not in (lead := quantity.lead()) else ""
        part = Part(
            label,
            "number",
            prompt,
            stored_points(points),
            quantity.metric,
            dict(quantity.counts) if quantity.counts else None,
            answer,
            exact,
            (),
            places,
            decimal(value, TRUSTED_PLACES) if type(value) is Inexact else None,
            _text(tolerance),
            reason,
            isinstance(value, Undefined) and value.unbounded,
            self._early(quantity, places),
            recipe(quantity, self._labels),
            _text(quantity.bounds[0]),
            _text(quantity.bounds[1]),
            hints=hints(quantity, hint),
            working=step(quantity, places, prompt, explanation, self.shown),
        )
        self._labels.update(dict.fromkeys(map(id, quantity.aliases()), label))
        self.quantities.append(quantity)
        general = list(_general_slips(quantity, places, reason))
        return replace(part, mistakes=_wrong_answers(part, value, general, [*slips, *quantity.mistakes()]))

    @staticmethod
    def _early(quantity: Quantity, places: int | None) -> tuple[str, ...]:
        if places is None or isinstance(key := quantity.value, Undefined):
            return ()
        if not (values := rounded_early(quantity, max(places, DEFAULT_PLACES))):
            return ()
        # Rounding that moves an answer by more than a hundredth of itself has lost it, not blurred it.
        limit = max(abs(Fraction(key, 100)), Fraction(2, 10**places))
        near = (value for value in values if not isinstance(value, Undefined) and -limit <= value - key <= limit)
        return tuple(
            sorted({decimal(each, places) for each in near if in_units(each, places) != in_units(key, places)})
        )
