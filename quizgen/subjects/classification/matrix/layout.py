"""How a matrix is laid out as a table, and the words of its headings."""

from collections.abc import Sequence
from typing import TypeVar

from quizgen.errors import FormulaError, nearest

Cell = TypeVar("Cell")

ACTUAL_ROWS, PREDICTED_ROWS = LAYOUTS = ("actual-rows", "predicted-rows")
TOTAL = "Total"


def actual_heading(label: str) -> str:
    return f"Actual: {label}"


def predicted_heading(label: str) -> str:
    return f"Predicted: {label}"


def laid_out(
    labels: Sequence[str], cells: Sequence[Sequence[Cell]], layout: str, totals: bool
) -> list[list[str | Cell]]:
    """A table's rows, with headings. `cells[actual][predicted]` ends with a column and a row of totals."""
    if layout not in LAYOUTS:
        raise FormulaError(f"There is no layout '{layout}'.{nearest(layout, LAYOUTS)}")
    down, across = [*map(actual_heading, labels), TOTAL], [*map(predicted_heading, labels), TOTAL]
    if layout == PREDICTED_ROWS:
        down, across, cells = across, down, list(zip(*cells, strict=True))
    size = len(labels) + 1 if totals else len(labels)
    rows: list[list[str | Cell]] = [["", *across[:size]]]
    for row in range(size):
        rows.append([down[row], *cells[row][:size]])
    return rows
