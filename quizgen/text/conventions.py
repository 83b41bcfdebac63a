"""How a course writes: its own terms and its decimal mark."""

import re
from typing import NamedTuple

from quizgen.text import decimal_comma
from quizgen.text.markup import MATH_OR_CODE
from quizgen.text.terms import Terms

_NOT_PROSE = re.compile(rf"{MATH_OR_CODE} | \]\([^()\s]*\) | https?://\S+", re.VERBOSE | re.DOTALL)


class Conventions(NamedTuple):
    terms: Terms | None = None
    decimal_comma: bool = False

    def __bool__(self) -> bool:
        """Whether any text would change."""
        return self.terms is not None or self.decimal_comma

    def reword_plain(self, text: str) -> str:
        """Text that holds no markup, as the course would write it."""
        if self.terms:
            text = self.terms.in_prose(text)
        return decimal_comma.in_prose(text) if self.decimal_comma else text

    def reword(self, markdown: str) -> str:
        """Markdown as the course would write it. Code, such as a program's printout, and addresses stay as they are."""
        if not self:
            return markdown
        pieces, end = [], 0
        for match in _NOT_PROSE.finditer(markdown):
            is_math = match["display"] or match["inline"]
            pieces.append(self.reword_plain(markdown[end : match.start()]))
            pieces.append(self._reword_tex(match[0]) if is_math else match[0])
            end = match.end()
        return "".join([*pieces, self.reword_plain(markdown[end:])])

    def _reword_tex(self, tex: str) -> str:
        if self.terms:
            tex = self.terms.in_tex(tex)
        return decimal_comma.in_tex(tex) if self.decimal_comma else tex
