import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.cli.stand_ins import SPELL_OUT
from quizgen.model.problem import Choice
from quizgen.render.terminal.writer import TextWriter
from quizgen.text.markup import escape, table

MATRIX = table([["", "Predicted: ill", "Predicted: well"], ["Actual: ill", 36, 24], ["Actual: well", 114, 1026]])


@given(st.lists(st.text("abcé-", min_size=1, max_size=50), min_size=1, max_size=30), st.integers(20, 60))
def test_wrapping_fits_and_loses_nothing(words, width):
    text = TextWriter(width).block(f"**{escape('x ' + ' '.join(words) + ' x')}**")
    assert max(map(len, text.splitlines())) <= width
    assert "".join(text.split()) == f"x{''.join(words)}x"


def test_a_table_narrows_and_then_stacks():
    assert TextWriter(34).block(MATRIX).splitlines() == [
        "            Predicted:  Predicted:",
        "                   ill        well",
        "  --------  ----------  ----------",
        "  Actual:           36          24",
        "  ill",
        "  Actual:          114        1026",
        "  well",
    ]
    assert TextWriter(24).block(MATRIX).splitlines()[:3] == [
        "Actual: ill",
        "  Predicted: ill: 36",
        "  Predicted: well: 24",
    ]


def test_wide_characters_keep_columns_in_line():
    assert TextWriter().block(table([["名前", "n"], ["abcde", 7]])).splitlines()[::2] == ["  名前   n", "  abcde  7"]


def test_items_and_options_hang_under_their_marks():
    writer = TextWriter(20)
    assert writer.block("1. one two three four\n   - five six seven eight") == (
        "  1. one two three\n     four\n       - five six\n         seven eight"
    )
    assert writer.options([Choice("A", "one two three four"), Choice("B", "-0.5")]) == (
        "  A. one two three\n     four\n  B. -0.5"
    )


def test_inline_math_is_not_split_if_it_fits_a_line():
    assert TextWriter(20).block("It follows that $x = 3 + 4$.") == "It follows that\nx = 3 + 4."


def test_bold_fills_no_columns_and_only_when_styled():
    assert TextWriter(20, styled=True).block("**0123456789** 123456789") == "\x1b[1m0123456789\x1b[22m 123456789"
    assert TextWriter().block("**a** \x1b[2Jb") == "a  [2Jb"


@pytest.mark.parametrize(
    ("encoding", "expected"), [("ascii", "1 - beta x 2 >= e^2 cafe"), ("cp1252", "1 - beta × 2 >= e² café")]
)
def test_symbols_that_an_encoding_lacks_are_spelled_out(encoding, expected):
    assert "1 − β × 2 ≥ e² café".encode(encoding, SPELL_OUT).decode(encoding) == expected
