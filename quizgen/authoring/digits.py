"""Find right work that is refused because the key uses more digits than the student has."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import FormulaError
from quizgen.exact import DEFAULT_PLACES, Formula, Number, Quantity, Undefined, Value, rounded
from quizgen.exact.early_rounding import rounded_early
from quizgen.exact.numbers import parsed
from quizgen.exact.operations import calculate
from quizgen.marking.ranges import accepts
from quizgen.model.problem import Part, Problem
from quizgen.text.markup import PrintedNumber, numbers_in


class Sample(NamedTuple):
    """One draw of a number part, with the formula behind its key."""

    problem: Problem
    part: Part
    formula: Formula


def _printed_numbers(problem: Problem) -> list[PrintedNumber]:
    return numbers_in(" ".join([problem.question, *(part.prompt for part in problem.parts)]))


def _printed_as(value: Number, numbers: Sequence[PrintedNumber]) -> PrintedNumber | None:
    """The printed number that gives the most of this value's digits."""
    size = abs(Fraction(value))
    roundings = {places: rounded(size, places) for places in {number.places for number in numbers}}
    fitting = [number for number in numbers if number.value and number.value == roundings[number.places]]
    best = min(fitting, key=lambda number: abs(number.value - size), default=None)
    # A small whole number is too easily matched by chance, so it counts only if it is exact.
    if best and best.places == 0 and best.value < 10 and best.value != size:
        return None
    return best


def _named_values(formula: Formula) -> dict[str, Number]:
    """The named values that a formula builds on, at any depth."""
    found = {}
    for quantity in formula.inputs():
        if not isinstance(quantity.value, Undefined):
            found[quantity.name] = quantity.value
        found |= _named_values(quantity)
    return found


def _worked_with(node: Formula, name: str, value: Number) -> Value:
    """A formula's result, with another value for the quantity called `name`."""
    if isinstance(node, Quantity) and node.name == name:
        return value
    operands = [_worked_with(operand, name, value) for operand in node.operands]
    if not operands:
        return node.value
    return operands[0] if isinstance(node, Quantity) else calculate(node.operation, operands)


def _is_right(part: Part, result: Value) -> bool:
    """Whether a result is accepted once it is rounded as asked."""
    return accepts(part, result if isinstance(result, Undefined) else parsed(part.show(result)))


def _refusal(sample: Sample, name: str, exact: Number, printed: PrintedNumber) -> str:
    """What happens to a student who works from the printed value, if they are marked wrong."""
    if printed.value == abs(exact):
        return ""
    try:
        result = _worked_with(sample.formula, name, printed.value if exact > 0 else -printed.value)
    except FormulaError:
        return ""
    if _is_right(sample.part, result):
        return ""
    return f"{name} is printed as {printed.text}, and working from that does not give the key, {sample.part.answer}"


def unseen_digits(samples: Sequence[Sample]) -> Iterator[str]:
    """Describe each value that the question prints rounded while the key takes it whole."""
    values = [_named_values(sample.formula) for sample in samples]
    numbers = [_printed_numbers(sample.problem) for sample in samples]
    for name in values[0]:
        refusals = []
        for sample, named, printed_numbers in zip(samples, values, numbers, strict=True):
            if name in named and (printed := _printed_as(named[name], printed_numbers)):
                refusals.append(_refusal(sample, name, named[name], printed))
        # Unless the value is printed in every draw, the likeness may be an accident.
        if len(refusals) == len(samples) and any(refusals):
            yield next(filter(None, refusals))


def lost_by_rounding(samples: Sequence[Sample]) -> str:
    """Describe a refused result of rounding each step as the solution does, if most draws have one."""
    refusals = []
    for _, part, formula in samples:
        if not isinstance(formula, Quantity):
            formula = Quantity("answer", formula)
        # An author who gives a tolerance has decided how much rounding to allow.
        if part.places is None or part.tolerance or isinstance(key := formula.value, Undefined):
            continue
        places = max(part.places, DEFAULT_PLACES)
        results = [result for result in rounded_early(formula, places) if not isinstance(result, Undefined)]
        if refused := [result for result in results if not _is_right(part, result)]:
            worst = part.show(max(refused, key=lambda result: abs(Fraction(result - key))))
            refusals.append(f"keeping {places} decimals at each step gives {worst}, and the key is {part.answer}")
    return refusals[0] if 2 * len(refusals) > len(samples) else ""
