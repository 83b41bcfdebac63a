"""Write numbers with a decimal comma: 12,345.6 becomes 12 345,6, and the point (0.2, 0.5) becomes (0,2; 0,5)."""

import re

_NUMBER = r"(?:[1-9]\d{0,2}(?:(?:,|\{,\})\d{3}(?!\d))+|\d+)(?:\.\d+)?"
_MEMBER = rf"{_NUMBER}(?:\\?%)?"
_GAP = r",(?:\s|\\[ ,;])*[-−]?"
# Dots on both sides make a date or a version.
_NUMBERS = re.compile(rf"(?<![\d.]){_MEMBER}(?:{_GAP}{_MEMBER})*(?!\.?\d)")
_NUMBER_OR_COMMA = re.compile(rf"{_NUMBER}|,(?<!\\,)")


def _is_list(match: re.Match[str]) -> bool:
    """Whether commas part the members of a point or a list with decimals, unlike that of "at 0.3, 12 are flagged"."""
    members = re.findall(_NUMBER, match[0])
    decimals = sum("." in member for member in members)
    in_brackets = match.string[match.end() : match.end() + 1] in (")", "]")
    return in_brackets or decimals > 1 or (decimals == 1 and len(members) > 2)


def _rewritten(text: str, comma: str, space: str) -> str:
    def numbers(match: re.Match[str]) -> str:
        separator = ";" if _is_list(match) else ","

        def piece(found: re.Match[str]) -> str:
            if found[0] == ",":
                return separator
            return comma.join(space.join(re.findall(r"\d+", side)) for side in found[0].split("."))

        return _NUMBER_OR_COMMA.sub(piece, match[0])

    return _NUMBERS.sub(numbers, text)


def in_prose(text: str) -> str:
    return _rewritten(text, comma=",", space="\N{NO-BREAK SPACE}")


def in_tex(tex: str) -> str:
    return _rewritten(tex, comma="{,}", space=r"\,")
