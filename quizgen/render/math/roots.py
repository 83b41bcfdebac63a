"""Write roots so that they show with any font. With no math font, Chromium draws MathML's own without their sign."""

import re

# The overbar is a border, and the sign an ordinary letter that stretches where a font lets it.
_SIGN = '<mo stretchy="true" symmetric="false" lspace="0" rspace="0">\N{SQUARE ROOT}</mo>'
_RADICAND = '<mrow style="border-top: 0.06em solid; padding: 0.15em 0.1em 0">'
_TAG = re.compile(r"<(/?)\w+[^<>]*?(/?)>")


def _first_element_end(markup: str) -> int:
    depth = 0
    for tag in _TAG.finditer(markup):
        if not tag[2]:
            depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return len(markup)


def with_plain_roots(mathml: str) -> str:
    """The same formula, with no msqrt or mroot."""
    while "<mroot>" in mathml:
        # The last to open has none inside it.
        before, _, rest = mathml.rpartition("<mroot>")
        inside, _, after = rest.partition("</mroot>")
        end = _first_element_end(inside)
        index = f'<msup><mspace height="0.8em"></mspace>{inside[end:]}</msup>'
        mathml = f"{before}<mrow>{index}<msqrt>{inside[:end]}</msqrt></mrow>{after}"
    return mathml.replace("<msqrt>", f"<mrow>{_SIGN}{_RADICAND}").replace("</msqrt>", "</mrow></mrow>")
