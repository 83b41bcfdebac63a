"""Put a table's submissions in order, so that a student's latest can be kept."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from quizgen.course.roster.student_columns import NamedColumns, is_microsoft_form, named_columns
from quizgen.tables import Table

_ATTEMPTS = ("attempt", "attempt number")
_TIMES = ("timestamp", "completion time", "completed", "submitted", "submission time", "submitted on", "time", "date")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?[\d.]*\s*([ap]\.?m)?", re.IGNORECASE)
_DAYS = (
    "%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y",
    "%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y", "%A %d %B %Y", "%A %B %d %Y",
)  # fmt: skip

# A submission's place in time, under each way that its column can be read: 3/4 may be March or April.
Order = tuple[float, ...]


def order_column(table: Table, named: NamedColumns | None) -> int | None:
    """The column that says which submission is later. A count is preferred to a time, as it has only one reading."""
    headings = ("id",) if is_microsoft_form(table) else (*_ATTEMPTS, *_TIMES)
    return next(iter(named_columns(table, named, "time") or table.find_all(*headings)), None)


def _seconds(cell: str, day_format: str) -> float:
    time = timedelta()
    if clock := _CLOCK.search(cell):
        hour, half = int(clock[1]), (clock[4] or "").lower()
        if half:
            hour = hour % 12 + (12 if half.startswith("p") else 0)
        time = timedelta(hours=hour, minutes=int(clock[2]), seconds=int(clock[3] or 0))
        cell = cell[: clock.start()].removesuffix("T")
    day = datetime.strptime(" ".join(re.findall(r"\w+", cell)), day_format)
    return (day + time - datetime.min).total_seconds()


def orders(cells: Sequence[str]) -> list[Order]:
    """An order for each cell of a column of counts or times. It is empty where the cell has none, or if the column
    cannot be read."""
    filled = {cell for cell in cells if any(map(str.isdigit, cell))}
    readings = []
    with suppress(ValueError):
        readings.append({cell: float(cell) for cell in filled})
    for day_format in _DAYS:
        with suppress(ValueError):
            readings.append({cell: _seconds(cell, day_format) for cell in filled})
    return [tuple(reading[cell] for reading in readings if cell in reading) for cell in cells]


def is_later(order: Order, other: Order) -> bool:
    """Whether it is later however the times are read."""
    return bool(order and other) and all(one > two for one, two in zip(order, other, strict=True))
