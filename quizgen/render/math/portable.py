"""TeX that is safe to hand to LaTeX or pandoc: formulas alone, with no way to read a file or run code."""

import re
from functools import cache

from quizgen.errors import FormulaError
from quizgen.render.math.tree import for_latex
from quizgen.text.markup import mathml

_TOKEN = re.compile(r"\\(?:begin|end)(?![A-Za-z]) ?(?:\{(?P<environment>[^{}]*)\})?|\\[A-Za-z]+|\\.?|\^\^|[%#$]")
_DEFINITION = re.compile(r"\\(?:\w*command|[gex]?def|(?:future)?let|global|Declare\w*)")
_ENVIRONMENT = re.compile(r"aligned|gathered|[dr]?cases|(?:sub)?array|(?:[pbBvV]|small)?matrix")
# LaTeX allows these only outside a formula.
_NESTED = {"align": "aligned", "align*": "aligned", "gather": "gathered", "gather*": "gathered"}
_STANDARD_NAMES = {r"\lt": "<", r"\gt": ">"}


@cache
def _is_math(command: str) -> bool:
    """Each command is tried alone, since inside a formula it could hide in an argument that is never parsed."""
    try:
        mathml(command)
    except FormulaError as error:
        return "Unknown command" not in str(error) and not _DEFINITION.fullmatch(command)
    return not _DEFINITION.fullmatch(command)


def _checked(token: re.Match[str]) -> str:
    text = token[0]
    if text in "%#$":
        return "\\" + text
    if name := token["environment"]:
        if _ENVIRONMENT.fullmatch(_NESTED.get(name, name)):
            return text.replace(name, _NESTED.get(name, name))
    # TeX reads ^^5c as a backslash.
    elif text not in ("^^", "\\") and not text.startswith((r"\begin", r"\end")) and _is_math(text):
        return _STANDARD_NAMES.get(text, text)
    raise FormulaError(
        f"Cannot write ${token.string[:200]}$ for Word or LaTeX: {text} is not allowed. "
        "Write the formula with standard math commands, and define none of your own."
    )


def portable(tex: str) -> str:
    line = " ".join("".join(each if each.isprintable() else " " for each in tex).split())
    checked = _TOKEN.sub(_checked, line)
    mathml(checked)
    return for_latex(checked)
