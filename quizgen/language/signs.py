"""Sums written as a person would write them: x^2 - 4x, and never 1x^2 + -4x."""

from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, apply, number, plain
from quizgen.language.registry import function
from quizgen.language.wording import to_places


def _as_shown(x: Numeric, places: Numeric | None) -> Number:
    return number(x if places is None else apply("round", x, places))


def _size(value: Number, places: Numeric | None) -> str:
    size = max(value, -value)
    return plain(size) if places is None else to_places(size, places)


@function
def signed(x: Numeric, places: Numeric | None = None) -> str:
    """A number with its sign as an operator, for use in TeX: `$x {{ b | signed }}$` is x + 4 or x − 4."""
    value = _as_shown(x, places)
    return f"{'-' if value < 0 else '+'} {_size(value, places)}"


@function
def terms(coefficients: list[Numeric], symbols: list[str], places: Numeric | None = None) -> str:
    """A sum as TeX, with no coefficient of 1, no term of 0 and no + −: `[1, -4, 0] | terms(["x^2", "x", ""])` is
    x^2 - 4x."""
    if len(coefficients) != len(symbols):
        raise FormulaError('Give a symbol for each coefficient, with "" for a constant.')
    text = ""
    for coefficient, symbol in zip(coefficients, symbols, strict=True):
        if value := _as_shown(coefficient, places):
            sign = "-" if value < 0 else "+"
            text += f" {sign} " if text else sign.strip("+")
            text += symbol if symbol and abs(value) == 1 else _size(value, places) + symbol
    return text or "0"
