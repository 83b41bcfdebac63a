"""Stand-ins for the symbols that a terminal's encoding lacks, so that 1 − p does not come out as 1 ? p."""

import codecs
from unicodedata import name, normalize

_STAND_INS = {
    **dict(zip("−–—─×·‘’“”′∗∣│└┼┤┬█●○■▲◆•÷", "----x.''\"\"'*||++++#*o#^+*/", strict=True)),
    **{"≈": "~", "≠": "!=", "≤": "<=", "≥": ">=", "±": "+/-", "√": "sqrt ", "∞": "infinity", "∑": "sum"},
    **{"²": "^2", "³": "^3", "→": "->", "⇒": "=>", "∈": "in", "∩": " and ", "∪": " or ", "½": "1/2", "€": "EUR"},
    **{"\u0305": "-bar", "\u0332": ""},
}


def _stand_in(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    if (called := name(character, "")).startswith("GREEK"):
        return called.split()[-1].lower()
    return normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


SPELL_OUT = "quizgen.spell_out"
"""The name to give as a text stream's `errors`."""
codecs.register_error(SPELL_OUT, _spell_out)
