"""Typed arithmetic has the value that Python gives it, and any other text gets a reading or advice."""

import re
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from quizgen.exact import Undefined
from quizgen.marking.answers import read_answer
from quizgen.marking.reading import Reading

NUMBERS = st.sampled_from(["0", "1", "2", "7", "36", "150", "0.25", "1.5"])
SUMS = st.recursive(
    NUMBERS,
    lambda inner: st.one_of(
        st.builds("{} {} {}".format, inner, st.sampled_from("+-*/"), inner),
        st.builds("(-{})".format, inner),
        st.builds("(({})^{})".format, inner, st.sampled_from(["2", "3", "-1"])),
        st.builds("abs({})".format, inner),
    ),
    max_leaves=6,
)
PIECES = [*"019.,/%-+*^e ()[]|:;=x√½²∞⌊⌋\0", "e99", "9" * 45, "sqrt", "exp", "ln", "max(", "0/0", " or ", " to ", "ﷺ"]


@given(SUMS)
def test_arithmetic_agrees_with_python(typed):
    source = re.sub(r"[\d.]+", r"Fraction('\g<0>')", typed).replace("^", "**")
    try:
        expected = eval(source, {"Fraction": Fraction})
    except ZeroDivisionError:
        assert isinstance(read_answer(typed).value, Undefined)
    else:
        assert read_answer(typed).value == expected


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.booleans())
def test_any_text_is_read_or_explained(typed, whole):
    reading = read_answer(typed, whole)
    assert isinstance(reading.value, Fraction | Undefined) if isinstance(reading, Reading) else reading.advice
