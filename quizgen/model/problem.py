"""A drawn problem: frozen, plain data that holds all that printing and marking need. Text is Markdown."""

from fractions import Fraction
from importlib import import_module
from typing import Annotated, Literal

from msgspec import Meta, Struct

from quizgen import limits
from quizgen.exact.numbers import DEFAULT_PLACES, Number, decimal, plain, significant, trusted_digits, vanishes
from quizgen.exact.recipe import Recipe
from quizgen.model.figure import Figure
from quizgen.text.labels import LABELS, Labels, with_number

UNDEFINED = "undefined"
PERCENT = "percent"
RATE = "rate"
# The significant figures shown of a value that its decimal places would lose.
TINY_FIGURES = 2

_Lines = Annotated[int, Meta(ge=0, le=limits.LINES)]


class WrongAnswer(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a named mistake gives on this variant: a number, "undefined", a choice's letter, or a text answer.

    `credit` is the share of the points that it still earns.
    """

    id: str
    answer: str
    name: str
    say: str
    credit: str = "0"


class Choice(Struct, frozen=True, omit_defaults=True):
    """One option. `credit` is the share of the points that it earns although it is wrong.

    `follows` gives 1 if the student's earlier answers make it right. `value` is what picking it passes to later parts.
    """

    letter: str
    text: str
    say: str = ""
    credit: str = "0"
    follows: Recipe | None = None
    value: Recipe | None = None


class Plot(Struct, frozen=True):
    """Points to mark on the blank grid `figure`, each as the cells across and up from its corner."""

    figure: int
    points: tuple[tuple[int, int], ...]


class Part(Struct, frozen=True, omit_defaults=True):
    """One answer box.

    `answer` is the key as printed, the right letters, a text part's phrase, or a written part's model answer.
    `places` is None for a count, which must be exact. `value` holds an irrational key to 30 places.
    `reason` says why the key is undefined or, for a rate, why it is not. `early` lists other right answers,
    reached by rounding along the way. `follows` gives the key in terms of earlier parts, and `low` and `high`
    bound a feasible answer. `working` is this part's step of the solution.

    With the `unit` percent, every field but `answer` and the mistakes' answers describes the rate. `in_percent` marks a
    key that is a rate times 100 instead. `significant` figures overrule `places`. `also` lists the author's other right
    answers, and `among` the values that the answer is picked from. `tolerance` is a distance from the key, which
    scales with a followed answer if it is `relative`. `unreduced` is the key before cancelling, as 36/150.
    With `decimal_comma`, students read and write 0,25, though every field here keeps the point.
    """

    label: Annotated[str, Meta(pattern=r"^[a-z]+\Z")]
    kind: Literal["number", "choice", "text", "written"]
    prompt: str
    points: int | float
    metric: str | None
    counts: dict[str, int] | None
    answer: str
    exact: str | None
    mistakes: tuple[WrongAnswer, ...]
    places: Annotated[int, Meta(ge=0, le=limits.PLACES)] | None = None
    value: str | None = None
    tolerance: str | None = None
    reason: str = ""
    unbounded: bool = False
    early: tuple[str, ...] = ()
    follows: Recipe | None = None
    low: str | None = None
    high: str | None = None
    choices: tuple[Choice, ...] = ()
    several: bool = False
    checklist: tuple[str, ...] = ()
    lines: _Lines = 0
    hints: tuple[str, ...] = ()
    working: str = ""
    unreduced: str | None = None
    unit: str = ""
    in_percent: bool = False
    or_undefined: bool = True
    significant: Annotated[int, Meta(ge=1, le=limits.PLACES)] | None = None
    relative: bool = False
    also: tuple[str, ...] = ()
    among: tuple[str, ...] = ()
    part_credit: bool = False
    plot: Plot | None = None
    decimal_comma: bool = False

    @property
    def worth(self) -> Number:
        """The points, exactly: a third of a point is stored as a float."""
        return self.points if type(self.points) is int else Fraction(self.points).limit_denominator(10**6)

    @property
    def is_sketch(self) -> bool:
        """Whether it is answered in the question, as on a grid, and has no box or lines of its own."""
        return self.kind == "written" and not self.lines

    @property
    def key_letters(self) -> list[str]:
        """A choice part's right options."""
        return self.answer.split(",")

    @property
    def instruction(self) -> str:
        """How to answer. It never depends on the key."""
        return self.instruction_in(LABELS)

    def instruction_in(self, labels: Labels) -> str:
        """The instruction, in the given words."""
        if self.kind == "choice":
            return labels.choose_several if self.several else labels.choose_one
        if self.kind == "text":
            return labels.in_a_phrase
        if self.kind == "written":
            return labels.in_words if self.lines else labels.on_the_page
        in_unit = labels.in_percent if self.unit == PERCENT else labels.in_unit
        phrases = [in_unit.replace("{}", self.unit)] if self.unit else []
        phrases.append(self.rounding_in(labels))
        if self.offers_undefined:
            phrases.append(labels.or_undefined)
        return ", ".join(phrases)

    @property
    def offers_undefined(self) -> bool:
        """Whether an answer of this kind can be undefined on any draw."""
        return self.places is not None and self.or_undefined

    @property
    def written_places(self) -> int | None:
        """The decimals of the key as it is written, which for a percentage are two fewer than its rate has."""
        return self.places - 2 if self.places and self.unit == PERCENT else self.places

    def rounding_in(self, labels: Labels) -> str:
        """How far to round, as in "4 decimals"."""
        if self.significant:
            return with_number(self.significant, labels.significant_figure, labels.significant_figures)
        if self.written_places is None:
            return labels.whole_number
        if self.written_places == 0:
            return labels.nearest_whole_number
        return with_number(self.written_places, labels.decimal, labels.decimals)

    def printed(self, answer: str) -> str:
        """A key or a mistake's answer, with the decimal mark that students see."""
        return answer.replace(".", ",") if self.decimal_comma and self.kind == "number" else answer

    def show(self, value: Number) -> str:
        """A value written as this part's key is. One that is not 0 never prints as 0.0000."""
        number, sign = (trusted_digits(value) * 100, "%") if self.unit == PERCENT else (value, "")
        if self.significant:
            return significant(number, self.significant) + sign
        digits = show_number(number, self.written_places)
        is_lost = not digits.strip("0.") and vanishes(value, self.places)
        return (significant(number, TINY_FIGURES) if is_lost else digits) + sign


class Grid(Struct, frozen=True):
    """A table to fill in. The first row is its header; `boxes` gives each part's row and column."""

    prompt: str
    rows: tuple[tuple[str, ...], ...]
    boxes: dict[str, tuple[int, int]]
    explanation: str = ""


class Problem(Struct, frozen=True, omit_defaults=True):
    """`variant` tells draws apart. Title, topic and `drawn` give answers away, so students never see them.

    `section` is a heading to print before the problem, and `space` the extra lines of room to work.
    `takeaway` is the interpretation's first sentence, which gives answers away too.
    """

    id: str
    topic: str
    title: str
    difficulty: int
    question: str
    solution: str
    parts: Annotated[tuple[Part, ...], Meta(min_length=1, max_length=limits.PARTS)]
    variant: str
    drawn: dict[str, str]
    focus: str | None = None
    grids: tuple[Grid, ...] = ()
    figures: tuple[Figure, ...] = ()
    section: str = ""
    space: _Lines = 0
    takeaway: str = ""

    @property
    def worth(self) -> Number:
        return sum(part.worth for part in self.parts)

    def _repr_html_(self) -> str:
        """How a notebook shows it. The model lies below the layouts, so they are loaded only now."""
        return str(import_module("quizgen.render.lecture").notebook_html(self))

    def part(self, label: str) -> Part:
        return next(part for part in self.parts if part.label == label)


def part_label(index: int) -> str:
    """a to z, then aa, ab and so on."""
    return (part_label(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def stored_points(points: Number) -> int | float:
    return int(points) if points.denominator == 1 else float(points)


def stored_credit(credit: Number) -> str:
    """No credit is the default "0" itself. msgspec would write out an equal string, unless it came from a worker."""
    return str(credit) if credit else "0"


def show_points(points: Number) -> str:
    """Points to at most two decimals."""
    return plain(points if type(points) is int else Fraction(decimal(points, 2)))


def show_number(value: Number, places: int | None) -> str:
    """A key or a wrong answer as it is stored. A mistake can give a fraction where a count is asked."""
    if places is None:
        return str(value) if value.denominator == 1 else decimal(value, DEFAULT_PLACES).rstrip("0").rstrip(".")
    return decimal(value, places)
