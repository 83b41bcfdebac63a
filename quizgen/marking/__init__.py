"""Read a typed answer, judge it and name the mistake. No I/O, and nothing but the problem is consulted."""

from quizgen.marking.answers import read_answer
from quizgen.marking.judging import Verdict, mark, mark_problem
from quizgen.marking.ranges import accepted_ranges, accepts, mistake_range
from quizgen.marking.reading import Reading, Unreadable, read_letters, read_number

__all__ = [
    "Reading",
    "Unreadable",
    "Verdict",
    "accepted_ranges",
    "accepts",
    "mark",
    "mark_problem",
    "mistake_range",
    "read_answer",
    "read_letters",
    "read_number",
]
