"""Escape the signs of arithmetic that Markdown would take for markup: `> 0.5`, `- 5`, `# of`, `2*3*4`."""

import re

from quizgen.text.markup import MATH_OR_CODE

# What opens a block: a quotation, a heading, a list item, a rule or a link's definition.
_OPENS_BLOCK = re.compile(r">|#{1,6}(?= |$)|[-+*](?= |$)|\d{1,9}[.)](?= |$)|([-*_])(?: *\1){2,} *$|\[(?=[^\]]*\]:)|~~~")
_SIGN_STARTING_LINE = r"""
    ^(?P<item>[ ]{0,3}(?:(?:[-+*]|\d{1,9}[.)])[ ]+)??)
    (?P<sign> >(?==|[ ]*(?:[-−+.]|\\\$)?\d) | \#(?=[ ][a-z]) | [-+*](?=[ ](?:\.|\\\$)?\d) )
"""
_LINE_STARTS = re.compile(f"{MATH_OR_CODE} | {_SIGN_STARTING_LINE}", re.VERBOSE | re.DOTALL | re.MULTILINE)
_MAY_START_WITH_SIGN = re.compile(r"\n *(?:(?:[-+*]|\d+[.)]) +)?(?:>|# [a-z]|[-+*] [.\\\d])")

_RUNS = re.compile(rf"{MATH_OR_CODE} | (?P<run>\*+|_+) | (?P<gap>\n\n)", re.VERBOSE | re.DOTALL)
_MAY_BE_OPERATOR = re.compile(r"\*(?<=[\w)\]%$]\*)\**+\S|_(?<=[)\]%$]_)|___")
_OPERAND_ENDS = ")]%$"


def _escaped(marks: str) -> str:
    return re.sub(r"[^\d ]", r"\\\g<0>", marks)


def _one_line(line: str, may_be_heading: bool) -> str:
    """A single line is no list and no quotation."""
    opening = _OPENS_BLOCK.match(line)
    if not opening or (may_be_heading and re.match("#+ [^a-z]|##+ ", line)):
        return line
    return _escaped(opening[0]) + line[opening.end() :]


def _line_starts(markdown: str) -> str:
    """Among other lines, a mark is a sign if a number follows it. A list of numbers is still a list."""
    lists = {mark for mark in "-+*" if len(re.findall(rf"^ *\{mark} ", markdown, re.MULTILINE)) > 1}

    def escape_sign(match: re.Match[str]) -> str:
        if not match["sign"] or (match["sign"] in lists and not match["item"].strip()):
            return match[0]
        return match["item"] + _escaped(match["sign"])

    return _LINE_STARTS.sub(escape_sign, markdown)


class _Emphasis:
    """Follows the emphasis that is open, to tell a run of * or _ that closes it from one that is an operator."""

    def __init__(self) -> None:
        self._open = {"*": 0, "_": 0}

    def __call__(self, match: re.Match[str]) -> str:
        if match["gap"]:
            self._open = {"*": 0, "_": 0}
        if not match["run"] or not self._is_literal(match):
            return match[0]
        # A backslash would show in an indented block of code.
        is_code = match.string.startswith("    ", match.string.rfind("\n", 0, match.start()) + 1)
        return match[0] if is_code else _escaped(match[0])

    def _is_literal(self, match: re.Match[str]) -> bool:
        text, mark, length = match.string, match[0][0], len(match[0])
        earlier = text[max(match.start() - 2, 0) : match.start()].rjust(2)
        before, after = earlier[-1], text[match.end() : match.end() + 1] or " "
        if mark == "_" and before.isalnum() and after.isalnum():
            return False
        if before.isdigit() and after.isdigit():
            return True
        opened = self._open[mark]
        if not before.isspace() and length <= opened and (length > 1 or opened % 2):
            self._open[mark] -= length
            return False
        is_bold_within_word = length == 2 and earlier.isalpha() and after.isalpha()
        is_blank_to_fill = mark == "_" and length > 2 and not after.isalnum()
        if is_blank_to_fill or ((before.isalnum() or before in _OPERAND_ENDS) and not is_bold_within_word):
            return True
        if not after.isspace():
            self._open[mark] += length
        return False


def keep_signs(markdown: str, may_be_heading: bool) -> str:
    """`markdown` is already normalised. An option, a prompt or a cell of one line is never a heading."""
    if "\n" not in markdown.strip():
        markdown = _one_line(markdown.strip(), may_be_heading)
    elif _MAY_START_WITH_SIGN.search("\n" + markdown):
        markdown = _line_starts(markdown)
    return _RUNS.sub(_Emphasis(), markdown) if _MAY_BE_OPERATOR.search(markdown) else markdown
