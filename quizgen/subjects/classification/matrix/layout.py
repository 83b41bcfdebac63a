"""How a matrix is laid out as a table."""

from collections.abc import Sequence
from typing import TypeVar

from quizgen.errors import FormulaError, nearest
from quizgen.subjects.classification.headings import Headings

Cell = TypeVar("Cell")

ACTUAL_ROWS, PREDICTED_ROWS = LAYOUTS = ("actual-rows", "predicted-rows")


def laid_out(headings: Headings, cells: Sequence[Sequence[Cell]], layout: str, totals: bool) -> list[list[str | Cell]]:
    """A table's rows, with headings. `cells[actual][predicted]` ends with a column and a row of totals."""
    if layout not in LAYOUTS:
        raise FormulaError(f"There is no layout '{layout}'.{nearest(layout, LAYOUTS)}")
    down, across = [*headings.actual, headings.total], [*headings.predicted, headings.total]
    if layout == PREDICTED_ROWS:
        down, across, cells = across, down, list(zip(*cells, strict=True))
    size = len(down) if totals else len(down) - 1
    rows: list[list[str | Cell]] = [["", *across[:size]]]
    for row in range(size):
        rows.append([down[row], *cells[row][:size]])
    return rows
