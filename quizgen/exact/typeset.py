"""A formula as TeX: in symbols, with the numbers put in, and as a whole worked step."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from quizgen.exact.formula import Formula, Quantity
from quizgen.exact.numbers import (
    DEFAULT_PLACES,
    Inexact,
    Undefined,
    Value,
    decimal,
    grouped,
    places_needed,
    plain,
    vanishes,
)
from quizgen.exact.vectors import Aggregate

_SUM, _PRODUCT, _FRACTION, _ATOM = range(4)
_Typeset = tuple[str, int]

_ENCLOSING = {
    "abs": r"\left|{0}\right|",
    "sqrt": r"\sqrt{{{0}}}",
    "floor": r"\left\lfloor {0}\right\rfloor",
    "ceil": r"\left\lceil {0}\right\rceil",
    "//": r"\left\lfloor \frac{{{0}}}{{{1}}}\right\rfloor",
    "choose": r"\binom{{{0}}}{{{1}}}",
    "t_cdf": r"P\left(t_{{{1}}} \le {0}\right)",
    "t_quantile": r"t_{{{0};\,{1}}}",
    "chi2_cdf": r"P\left(\chi^2_{{{1}}} \le {0}\right)",
    "chi2_quantile": r"\chi^2_{{{0};\,{1}}}",
    "f_cdf": r"P\left(F_{{{1},\,{2}}} \le {0}\right)",
    "f_quantile": r"F_{{{0};\,{1},\,{2}}}",
    "and": "{0} {1}",
    "eq": r"\left[{0} = {1}\right]",
    "ne": r"\left[{0} \ne {1}\right]",
    "lt": r"\left[{0} < {1}\right]",
    "le": r"\left[{0} \le {1}\right]",
    "gt": r"\left[{0} > {1}\right]",
    "ge": r"\left[{0} \ge {1}\right]",
}
# Formulas in which an operand needs brackets unless it is a single symbol or number.
_SPELLED_OUT = {
    "binomial_pmf": r"\binom{{{1}}}{{{0}}} {{{2}}}^{{{0}}} (1 - {2})^{{{1} - {0}}}",
    "binomial_cdf": r"\sum_{{j \le {0}}} \binom{{{1}}}{{j}} {{{2}}}^j (1 - {2})^{{{1} - j}}",
    "poisson_pmf": r"\frac{{e^{{-{1}}} \times {{{1}}}^{{{0}}}}}{{{0}!}}",
    "poisson_cdf": r"\sum_{{j \le {0}}} \frac{{e^{{-{1}}} \times {{{1}}}^j}}{{j!}}",
}
_FUNCTIONS = {
    "ln": r"\ln",
    "log2": r"\log_2",
    "log10": r"\log_{10}",
    "exp": r"\exp",
    "min": r"\min",
    "max": r"\max",
    "normal_cdf": r"\Phi",
    "normal_quantile": r"\Phi^{-1}",
}
_UNDEFINED = r"\text{undefined}"
# What ends a worked step that has no value.
UNDEFINED_NOTE = rf"\quad ({_UNDEFINED})"
_LISTED_ITEMS = 6
_SPARE_PLACES = 7
_READABLE_DENOMINATOR = 10**4
_HELPFUL_DENOMINATOR = 2000


def _bracket(tex: str) -> str:
    return rf"\left({tex}\right)" if r"\frac" in tex else f"({tex})"


def _at_least(level: int, operand: _Typeset) -> str:
    return operand[0] if operand[1] >= level else _bracket(operand[0])


def _typeset(node: Formula, name: Callable[[Quantity], _Typeset]) -> _Typeset:
    if isinstance(node, Quantity):
        return name(node)
    if isinstance(node, Aggregate):
        return _aggregate_in_numbers(node) if name is _substitute else _aggregate_in_symbols(node)
    if not node.operands:
        return _number(node.value)
    operands = []
    for each in node.operands:
        operands.append(name(each) if isinstance(each, Quantity) else _typeset(each, name))
    first, last = operands[0], operands[-1]
    match node.operation:
        case "+":
            terms = first[0]
            for tex, _ in operands[1:]:
                terms += f" + {_bracket(tex) if tex.startswith('-') else tex}"
            return terms, _SUM
        case "-":
            return f"{first[0]} - {_at_least(_PRODUCT, last)}", _SUM
        case "neg":
            return f"-{_at_least(_PRODUCT, first)}", _SUM
        case "*":
            return rf"{_at_least(_PRODUCT, first)} \times {_at_least(_PRODUCT, last)}", _PRODUCT
        case "%":
            return rf"{_at_least(_ATOM, first)} \bmod {_at_least(_ATOM, last)}", _SUM
        case "/":
            return rf"\frac{{{first[0]}}}{{{last[0]}}}", _FRACTION
        case "**":
            base = f"{{{first[0]}}}" if first[1] == _ATOM and "^" in first[0] else _at_least(_ATOM, first)
            return f"{base}^{{{last[0]}}}", _FRACTION
    texts = [tex for tex, _ in operands]
    if node.operation in _SPELLED_OUT:
        return _SPELLED_OUT[node.operation].format(*(_at_least(_ATOM, each) for each in operands)), _SUM
    if node.operation in _ENCLOSING:
        return _ENCLOSING[node.operation].format(*texts), _ATOM
    function = _FUNCTIONS.get(node.operation, rf"\operatorname{{{node.operation}}}")
    return function + _bracket(r",\ ".join(texts)), _FRACTION


def _is_short(value: Value) -> bool:
    """Whether a few decimals write it in full."""
    return not isinstance(value, Undefined) and places_needed(value, 10) is not None


def _aggregate_in_symbols(node: Aggregate) -> _Typeset:
    typical = _at_least(_PRODUCT, _typeset(node.vector.pattern, _symbol))
    return (rf"\sum {typical}", _SUM) if node.operation == "+" else (rf"{_FUNCTIONS[node.operation]}_i {typical}", _SUM)


def _aggregate_in_numbers(node: Aggregate) -> _Typeset:
    """The items, with dots for the middle of a long vector. Long decimals are cut short, since a table has them."""
    values, is_sum = list(node.vector) or [0], node.operation == "+"
    is_short = len(values) <= _LISTED_ITEMS and all(map(_fits_places, values))
    texts = [_item(value) for value in (values if is_short or len(values) <= 3 else [*values[:2], values[-1]])]
    if is_sum:
        texts[1:] = [_bracket(tex) if tex.startswith("-") else tex for tex in texts[1:]]
    if len(texts) < len(values):
        texts.insert(2, r"\cdots" if is_sum else r"\ldots")
    if is_sum:
        return " + ".join(texts), _SUM
    return _FUNCTIONS[node.operation] + _bracket(r",\ ".join(texts)), _FRACTION


def _fits_places(value: Value) -> bool:
    return isinstance(value, Undefined) or places_needed(value, DEFAULT_PLACES) is not None


def _item(value: Value) -> str:
    if isinstance(value, Undefined) or _fits_places(value) or vanishes(value, DEFAULT_PLACES):
        return _number(value)[0]
    return grouped(decimal(value, DEFAULT_PLACES))


def _number(value: Value) -> _Typeset:
    if type(value) is int:
        return plain(value), _SUM if value < 0 else _ATOM
    if isinstance(value, Undefined):
        return _UNDEFINED, _ATOM
    if _is_short(value):
        tex, level = plain(value), _ATOM
    elif type(value) is Inexact or value.denominator > _READABLE_DENOMINATOR:
        tex, level = grouped(decimal(value, _SPARE_PLACES)) + r"\ldots", _ATOM
    else:
        sign = "-" if value < 0 else ""
        tex, level = rf"{sign}\frac{{{plain(abs(value.numerator))}}}{{{plain(value.denominator)}}}", _FRACTION
    return tex, _SUM if value.numerator < 0 else level


def _quotient(node: Formula) -> str | None:
    """A division with each side worked out but nothing cancelled, as 36/150."""
    if node.operation != "/":
        return None
    top, bottom = (operand.value for operand in node.operands)
    return rf"\frac{{{plain(top)}}}{{{plain(bottom)}}}" if _is_short(top) and _is_short(bottom) else None


def _substitute(quantity: Quantity) -> _Typeset:
    value = quantity.value
    recurring = type(value) is Fraction and places_needed(value, DEFAULT_PLACES) is None
    if recurring and (definition := quantity.definition) is not None and (quotient := _quotient(definition)):
        return quotient, _FRACTION
    return _number(value)


def _symbol(quantity: Quantity) -> _Typeset:
    return quantity.symbol, _ATOM


def in_symbols(node: Formula) -> str:
    return _typeset(node, _symbol)[0]


def in_numbers(node: Formula) -> str:
    return _typeset(node, _substitute)[0]


def stages(quantity: Quantity) -> list[str]:
    """The symbol, the formula, then the formula with its numbers."""
    definition = quantity.definition
    if definition is None:
        return [quantity.symbol]
    if quantity.typeset is None:
        quantity.typeset = in_symbols(definition), in_numbers(definition)
    return [quantity.symbol, *quantity.typeset]


def groundwork(quantity: Quantity, shown: set[int]) -> Iterator[Quantity]:
    """The named values under a formula that no step has explained yet, innermost first.

    `shown` holds the `id` of each that has been explained, and these are added to it.
    """
    for needed in quantity.definition.inputs() if quantity.definition is not None else ():
        if needed.definition is not None and not (aliases := set(map(id, needed.aliases()))) & shown:
            shown |= aliases
            if not needed.is_listed_count:
                yield from groundwork(needed, shown)
                yield needed


def equation(sides: list[str]) -> str:
    kept, before = [], ""
    for side in sides:
        if side and side != before:
            kept.append(side)
        before = side
    return " = ".join(kept)


def worked(quantity: Quantity, places: int | None = None, also: str = "") -> str:
    """The whole step as TeX. Without `places` it ends on the exact value, ready for a later step.

    `also` is another symbol for the quantity.
    """
    sides, value, definition = stages(quantity), quantity.value, quantity.definition
    if also:
        sides.insert(1, also)
    if definition is not None and (quotient := _quotient(definition)):
        sides.append(quotient)
    if isinstance(value, Undefined):
        return equation(sides) + UNDEFINED_NOTE
    if places is None or type(value) is int:
        return equation([*sides, _substitute(quantity)[0]])
    result = grouped(decimal(value, places))
    if places_needed(value, places) is not None:
        return equation([*sides, result])
    if not sides[-1].startswith(r"\frac") or sides[-1].count("\\") > 1:
        sides.append(_number(value)[0] if value.denominator <= _HELPFUL_DENOMINATOR else "")
    return rf"{equation(sides)} \approx {result}"
