"""The rows of a data file that a problem declares, and how to draw from them."""

from collections.abc import Sequence

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, Scenario, count
from quizgen.language.attributes import readable
from quizgen.language.registry import Scope, function


@readable("A data file of columns", n="The number of rows")
class DataRows(Scenario):
    """Columns of a file, by heading. Text is already escaped."""

    def __init__(self, name: str, columns: dict[str, Sequence[Number | str]]) -> None:
        self._name, self._columns = name, columns
        self.n = min(map(len, columns.values()))

    def __str__(self) -> str:
        return self._name


def sample_rows(scope: Scope, members: Sequence[int], size: Numeric | None, what: str) -> list[int]:
    """A sample without replacement, in a time that does not grow with the file. With no size, all in order."""
    wanted = len(members) if size is None else count(size, f"The number of {what}")
    if wanted > len(members):
        raise FormulaError(f"Cannot take {wanted:,} {what} from a file that has {len(members):,}.")
    if wanted > limits.LIST_ITEMS:
        raise FormulaError(f"A problem can take at most {limits.LIST_ITEMS:,} {what}. Give a smaller number.")
    scope.spend(wanted)
    if size is None:
        return list(members)
    moved: dict[int, int] = {}
    chosen = []
    for start in range(wanted):
        other = scope.stream.between(start, len(members) - 1)
        chosen.append(members[moved.get(other, other)])
        moved[other] = moved.get(start, start)
    return chosen


@function
def rows_from(scope: Scope, data: DataRows, size: Numeric | None = None) -> list[dict[str, Number | str]]:
    """`size` different rows of a data file, in random order, or else all of them. Read a cell as `row.heading`."""
    if not isinstance(data, DataRows):
        raise FormulaError("rows_from() needs a name from 'data:' that has 'numbers' or 'text'.")
    rows = sample_rows(scope, range(data.n), size, "rows")
    return [{heading: cells[row] for heading, cells in data._columns.items()} for row in rows]
