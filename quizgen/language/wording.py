"""How values appear in text, for any subject. Each function also works as a filter."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, overload

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import (
    Number,
    Numeric,
    Quantity,
    Undefined,
    Value,
    count,
    decimal,
    is_numeric,
    plain,
    value_of,
    worked,
)
from quizgen.exact.numbers import grouped, in_units, places_needed, to_figures
from quizgen.language.registry import function
from quizgen.text import markup


def shown(value: object) -> str:
    """What `{{ value }}` prints."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if is_numeric(value):
        return plain(value_of(value))
    if isinstance(value, list | tuple):
        return join(value)
    if hasattr(value, "table"):
        return table(value)
    raise FormulaError("This has no printed form. Name one of its fields, or call it with brackets.")


def _within_limit(texts: Iterable[str], gap: int) -> Iterator[str]:
    """Stop as soon as the whole is too long, before the rest is worked out."""
    length = -gap
    for text in texts:
        if (length := length + gap + len(text)) > limits.TEXT_CHARACTERS:
            raise FormulaError(f"This text is too long: the limit is {limits.TEXT_CHARACTERS:,} characters.")
        yield text


def joined(texts: Iterable[str], separator: str = "") -> str:
    return separator.join(_within_limit(texts, len(separator)))


def _places(places: Numeric) -> int:
    if (wanted := count(places, "The number of places")) > limits.PLACES:
        raise FormulaError(f"At most {limits.PLACES} places can be shown.")
    return wanted


@overload
def places(x: Numeric, places: Numeric = 4) -> str: ...
@overload
def places(x: list[Numeric], places: Numeric = 4) -> list[str]: ...
@function
def places(x: Numeric | list[Numeric], places: Numeric = 4) -> str | list[str]:
    """A fixed number of decimals: 0.70. A list gives a list."""
    return [to_places(each, places) for each in x] if isinstance(x, list) else to_places(x, places)


def to_places(x: Numeric, places: Numeric) -> str:
    value = value_of(x)
    return plain(value) if isinstance(value, Undefined) else grouped(decimal(value, _places(places)))


def _percent_places(hundredths: Number) -> int:
    exact = places_needed(hundredths, 3)
    if exact is not None:
        return exact
    # Nearly all must not read as all, nor a few as none.
    telling = (each for each in range(1, limits.PLACES) if in_units(hundredths, each) not in (0, 100 * 10**each))
    return next(telling, 1)


@function
def percent(x: Numeric, places: Numeric | None = None) -> str:
    """A percentage: exact where three decimals are enough (12.5%), and otherwise to one decimal."""
    value = value_of(x)
    if isinstance(value, Undefined):
        return plain(value)
    hundredths = Fraction(100 * value.numerator, value.denominator)
    return decimal(hundredths, _percent_places(hundredths) if places is None else _places(places)) + "%"


@function
def money(x: Numeric, symbol: str = "$", places: Numeric | None = None) -> str:
    """An amount, with cents only where it has them: $1,200 or $7.50."""
    value = value_of(x)
    if isinstance(value, Undefined):
        return plain(value)
    wanted = (0 if value.denominator == 1 else 2) if places is None else _places(places)
    sign = "−" if value < 0 else ""
    return sign + markup.escape(symbol) + grouped(decimal(value, wanted).lstrip("-"), least=4)


@function
def roughly(x: Numeric, figures: Numeric = 2) -> Value:
    """A number to so many significant figures, for prose: `saving | roughly | money`."""
    value = value_of(x)
    if not (wanted := _places(figures)):
        raise FormulaError("At least 1 figure must be shown.")
    return value if isinstance(value, Undefined) else to_figures(value, wanted)


@function
def fraction(x: Numeric) -> str:
    """A fraction in lowest terms: 6/25."""
    value = value_of(x)
    return plain(value) if isinstance(value, Undefined) else str(value)


@function
def plural(x: Numeric, one: str, many: str = "") -> str:
    """A number and its noun: "1 claim", "0 claims". Give `many` unless it just adds an s."""
    return f"{shown(x)} {agree(x, one, many or one + 's')}"


@function
def agree(x: Numeric, one: str, many: str) -> str:
    """The word that agrees with a number, without the number: `n | agree("is", "are")`."""
    return one if value_of(x) == 1 else many


@function
def join(values: list[Any] | tuple[Any, ...], separator: str = ", ") -> str:
    """A list as text."""
    return joined(map(shown, values), separator)


@function
def series(values: list[Any], conjunction: str = "and") -> str:
    """A list as prose: "a, b and c"."""
    return markup.series([join(values[:-1]), shown(values[-1])] if values[1:] else map(shown, values), conjunction)


@function
def capitalize(text: object) -> str:
    """Text with a capital first letter, and the rest left alone."""
    return markup.capitalised(shown(text))


@function
def lower(text: object) -> str:
    """Text in lower case."""
    return shown(text).lower()


@function
def upper(text: object) -> str:
    """Text in upper case."""
    return shown(text).upper()


@function
def table(rows: Any, *arguments: Any, **options: Any) -> str:
    """A value that has a `table`; or a list of rows, the first being the header or given as `header`."""
    if hasattr(rows, "table"):
        return f"\n\n{rows.table(*arguments, **options)}\n\n"
    return f"\n\n{_list_table(rows, *arguments, **options)}\n\n"


def _list_table(rows: list[list[Any]], header: list[Any] | None = None, align: str = "") -> str:
    rows = ([header] if header else []) + rows
    texts = _within_limit((shown(cell).replace("|", r"\|") for row in rows for cell in row), len(" | "))
    cells = [[next(texts) for _ in row] for row in rows]
    if len(set(map(len, cells))) != 1:
        raise FormulaError("Every row of a table needs the same number of cells.")
    return markup.table(cells, align)


@function
def step(x: Quantity, places: Numeric = 4) -> str:
    """The worked step of a named value, on a line of its own: formula, numbers, result."""
    return f"\n\n$${worked(x, _places(places))}$$\n\n"
