"""The tables in which a worked step sets out its arithmetic on vectors, a row for each item."""

from quizgen.exact import Quantity, Undefined, Value
from quizgen.exact.numbers import decimal, grouped, places_needed
from quizgen.exact.typeset import in_symbols
from quizgen.exact.vectors import Aggregate, Vector, aggregates_in
from quizgen.text import markup

_MOST_ROWS, _FIRST_ROWS, _MOST_COLUMNS = 30, 10, 7
_PLACES = 4
# On the way to a result, these get no column of their own.
_MINOR = ("+", "*", "/", "**", "neg")


def _heading(column: Vector) -> str:
    symbol = in_symbols(column.pattern)
    return f"{symbol} = {in_symbols(column.definition)}" if column.name and column.operation else symbol


def _cells(values: list[Value]) -> list[str]:
    """A column's numbers, all to the places that the longest needs. Small ones get more, to keep their digits."""
    numbers = [value for value in values if not isinstance(value, Undefined)]
    most = _PLACES if any(100 * max(each, -each) >= 1 for each in numbers) else 2 * _PLACES
    needed = [places_needed(each, most) for each in numbers]
    places = max((most if each is None else each for each in needed), default=0)
    return [
        "undefined" if isinstance(value, Undefined) else grouped(decimal(value, places)).replace("-", "−")
        for value in values
    ]


def _table(aggregates: list[Aggregate]) -> str:
    totals = {id(each.vector): each.value for each in aggregates if each.operation == "+"}
    results = {id(each.vector) for each in aggregates}
    # Columns that are worked out alike are shown once, but unnamed data all have one heading.
    columns: dict[tuple[str, tuple[Value, ...]], Vector] = {}
    for column in (column for each in aggregates for column in each.vector.columns()):
        key = _heading(column), tuple(column)
        if key not in columns or id(column) in totals:
            columns[key] = column
    kept = sorted(columns.values(), key=lambda column: bool(column.operation))
    needed = [column for column in kept if column.name or not column.operation or id(column) in results]
    kept = [column for column in kept if column.operation not in _MINOR or any(column is each for each in needed)]
    if len(kept) > _MOST_COLUMNS:
        kept = needed
    size = len(kept[0])
    indices = list(range(size)) if size <= _MOST_ROWS else [*range(_FIRST_ROWS), size - 1]
    body = [["$i$", *(str(index + 1) for index in indices), "Sum"]]
    for column in kept:
        values = [column[index] for index in indices]
        cells = _cells([*values, totals[id(column)]]) if id(column) in totals else [*_cells(values), ""]
        # A bar would end the cell.
        body.append([f"${_heading(column)}$".replace("|", r"\|"), *cells])
    rows = [list(row) for row in zip(*body, strict=True)]
    if size > _MOST_ROWS:
        rows.insert(_FIRST_ROWS + 1, ["…"] * len(body))
    return markup.table(rows if totals else rows[:-1], "r")


def vector_tables(quantity: Quantity, shown: set[int]) -> list[str]:
    """A table for each length of vector that the quantity's formula works on. `shown` gains the `id` of each vector."""
    by_size: dict[int, list[Aggregate]] = {}
    for aggregate in aggregates_in(quantity.definition) if quantity.definition is not None else ():
        if len(vector := aggregate.vector) > 0 and vector.operation and id(vector) not in shown:
            shown.add(id(vector))
            by_size.setdefault(len(vector), []).append(aggregate)
    return [_table(aggregates) for aggregates in by_size.values()]
