"""Notice what a spreadsheet has done to a whole column of answers, which no single cell shows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.course.grading.matching import Finding, Script
from quizgen.course.grading.scoring import Answer
from quizgen.course.responses.responses_file import Column
from quizgen.exact import Number, Undefined, rounded
from quizgen.marking.meaning import meanings
from quizgen.marking.ranges import key_of, takes_percent_sign
from quizgen.marking.reading import Reading, read_number
from quizgen.model.problem import PERCENT
from quizgen.text.phrases import counted

# One or two students may skip a part of their own accord.
_FEWEST_SKIPPING = 3


class Accident(NamedTuple):
    """A fault in one column, and the scripts that it keeps from a score."""

    column: Column
    finding: Finding
    scripts: list[Script]


class _Decimal(NamedTuple):
    script: Script
    answer: Answer
    value: Number
    places: int

    def is_key_cut_to(self, places: int) -> bool:
        key = key_of(self.answer.part)
        if isinstance(key, Undefined) or self.answer.mark.status == "right":
            return False
        return rounded(key, places) == self.value


def _decimal(script: Script, answer: Answer) -> _Decimal | None:
    """An answer typed as a decimal, with its value and its places on the scale of the key."""
    reading = read_number(answer.mark.typed) if answer.part.places else None
    if not isinstance(reading, Reading) or reading.places is None:
        return None
    value = meanings(answer.part, reading)[0]
    if isinstance(value, Undefined):
        return None
    if reading.percent:
        return _Decimal(script, answer, value, reading.places - (2 if takes_percent_sign(answer.part) else 0))
    return _Decimal(script, answer, value, reading.places + (2 if answer.part.unit == PERCENT else 0))


def rounded_columns(answers: Mapping[Script, Sequence[Answer]]) -> Iterator[Accident]:
    """Columns in which nobody has the decimals that were asked for, and right answers are wrong for that alone."""
    columns: defaultdict[tuple[str, Column], list[_Decimal]] = defaultdict(list)
    for script, given in answers.items():
        for answer in given:
            if cell := _decimal(script, answer):
                columns[answer.row.place.file, answer.column].append(cell)
    for (_, column), cells in columns.items():
        places = max(cell.places for cell in cells)
        short = [cell for cell in cells if places < (cell.answer.part.places or 0)]
        cut = [cell for cell in short if cell.is_key_cut_to(places)]
        # A number format pads with zeros, as students seldom do.
        is_padded = places > 0 and any(rounded(cell.value, places - 1) == cell.value for cell in short)
        is_uniform = all(cell.places == places for cell in cells)
        if len(cut) > 1 or (cut and len(cells) > 1 and is_uniform and is_padded):
            message = (
                f"No answer under {column} has the decimals that were asked for, and that alone makes {len(cut):,} "
                f"wrong, such as {cut[0].answer.mark.typed[:40]} for {cut[0].answer.part.answer}. The column may have "
                "been saved rounded. Show all its digits and save it again, or grade the xlsx file."
            )
            yield Accident(column, Finding(cut[0].answer.row.place, message), [cell.script for cell in short])


def lost_columns(blanks: Mapping[Script, Sequence[Column]]) -> Iterator[Accident]:
    """Columns that are gone or wholly empty. `blanks` are each started script's empty cells that would score 0."""
    filled = {(row.place.file, column) for script in blanks for row in script.rows for column in row.cells}
    gone: defaultdict[Column, list[Script]] = defaultdict(list)
    empty: defaultdict[Column, list[Script]] = defaultdict(list)
    for script, columns in blanks.items():
        for column in columns:
            if not any(column in row.columns for row in script.rows):
                gone[column].append(script)
            elif not any((row.place.file, column) in filled for row in script.rows):
                empty[column].append(script)
    for column, scripts in gone.items():
        message = f"There is no column {column}, which {counted(len(scripts), 'student')} had to answer. Put it back."
        yield Accident(column, Finding(scripts[0].rows[0].place._replace(line=None), message), scripts)
    for column, scripts in empty.items():
        if len(scripts) >= _FEWEST_SKIPPING:
            message = f"The column {column} is empty for all {len(scripts):,} students. It may have been cleared."
            yield Accident(column, Finding(scripts[0].rows[0].place._replace(line=None), message), scripts)
