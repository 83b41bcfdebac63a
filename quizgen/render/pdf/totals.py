"""Tell a row of totals by the table's shape, whatever the row is called. Markdown has no mark for one."""

import re
from collections.abc import Sequence
from fractions import Fraction

_NUMBER = re.compile(r"-?\d{1,30}(?:\.\d{1,30})?")


def _number(cell: str) -> Fraction | None:
    digits = cell.replace(",", "").replace("$", "").replace("−", "-").removesuffix("%")
    return Fraction(digits) if _NUMBER.fullmatch(digits) else None


def _adds_up(column: Sequence[str]) -> bool:
    *terms, total = map(_number, column)
    return None not in terms and sum(filter(None, terms)) == total


def ends_with_totals(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the last row sums up the others. The first row is the header."""
    if len(rows) < 3 or len(rows[0]) < 2:
        return False
    header, *body, (name, *totals) = rows
    if not name or _number(name) is not None:
        return False
    # A two-way table gives its margins one name, but a square one names every row as a column.
    if name == header[-1] and body[-1][0] != header[-2]:
        return True
    _, *columns = zip(*rows[1:], strict=True)
    # Terms are rounded, so a total that stands alone beside empty cells need not add up.
    if totals[-1] and len(totals) > 1 and not any(totals[:-1]):
        return all(all(row) for row in body)
    filled = [column for column in columns if column[-1]]
    has_terms = len(body) > 1 or _number(body[0][0]) is not None
    return has_terms and bool(filled) and all(map(_adds_up, filled))
