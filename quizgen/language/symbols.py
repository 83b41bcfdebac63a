"""The symbol that a worked step prints for an author's name."""

import re
from functools import lru_cache

_GREEK = "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|chi|psi|omega"
_NAME = re.compile(
    rf"""(?P<letter>{_GREEK}|[a-zA-Z]) (?P<early>\d+)? (?:_?(?P<accent>bar|hat|tilde))?
    (?: _?(?P<number>\d+) | _(?P<letters>[a-zA-Z]{{1,2}}) | _(?P<word>[a-zA-Z]+) )?""",
    re.VERBOSE,
)
_USUAL = {"chi2": r"\chi^2", "r_squared": "R^2"}


@lru_cache(maxsize=1024)
def letter_and_subscript(name: str) -> tuple[str, str]:
    """Both as TeX. A name that is no symbol is set as words, with no subscript."""
    words = rf"\text{{{name.replace('_', ' ')}}}", ""
    if name in _USUAL:
        return f"{{{_USUAL[name]}}}", ""
    if not (match := _NAME.fullmatch(name)):
        return words
    letter, accent = match["letter"], match["accent"]
    # `that` and `what` are words, and so is `p_value`, though `xbar_before` is not.
    if name in ("that", "what", "chat") or (match["word"] and not accent and len(letter) == 1):
        return words
    if len(letter) > 1:
        letter = f"{{\\{letter}}}"
    if accent:
        letter = f"\\{accent}{{{letter}}}"
    subscripts = (match["early"], match["number"], match["letters"], match["word"] and rf"\text{{{match['word']}}}")
    return letter, ",".join(filter(None, subscripts))


def symbol_for(name: str) -> str:
    """TeX for a name such as x, beta, x_1, xbar1 or p_hat; or else its words."""
    letter, subscript = letter_and_subscript(name)
    return f"{letter}_{{{subscript}}}" if subscript else letter
