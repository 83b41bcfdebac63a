"""Jinja's parser, with exact decimals and powers that bind as they do in mathematics."""

import re
from collections.abc import Iterator
from fractions import Fraction

from jinja2 import TemplateSyntaxError, nodes
from jinja2.lexer import TokenStream
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment

from quizgen import limits
from quizgen.errors import FormulaError

_Token = tuple[int, str, str]
_TAG_ON_ITS_OWN_LINE = re.compile(r"^[ \t]*(\{%(?:(?!%\}).)*?)(-?%\})[ \t]*\n", re.MULTILINE)
_THOUSANDS = re.compile(r"(?<![\w.])\d{1,3},(\d{3})(?![\w.])")
_ENDS_A_VALUE = {")", "]", "}"}
_ADVICE = (
    (r"\{\{\{", r"Put spaces between TeX's braces and Jinja's: \frac{ {{ x }} }{2}."),
    (r"[\[(][^%]* for \w+ in ", "A formula has no loops. Use a function on lists, as in sum(products(xs, xs))."),
    (r"\d,\d{3}", "Write numbers without separators: 1500, not 1,500."),
    (r"\d,\d", "Write decimals with a point: 0.5, not 0,5."),
    (r"\d ?[a-zA-Z(]", "To multiply, write the sign: 2 * x."),
    (r"(?<![=<>!])=(?!=)", "To compare, write ==."),
)
_INSTEAD = {"^": "**", "×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "&": "and"}
_INSTEAD |= dict.fromkeys("“”‘’", "straight quotes")
_ENVIRONMENT = SandboxedEnvironment()


def _exact(lineno: int, digits: str) -> _Token:
    exponent = digits.lower().partition("e")[2]
    if len(digits) > limits.NUMBER_DIGITS or abs(int(exponent or 0)) > limits.NUMBER_DIGITS:
        raise FormulaError(f"This number is too large: the limit is {limits.NUMBER_DIGITS} digits.", lineno)
    return lineno, "number", digits


def _numbers(raw: list[_Token]) -> Iterator[_Token]:
    """Read 010, .5 and 12% as people mean them, and keep every decimal away from floats."""
    index, after_value = 0, False
    while index < len(raw):
        lineno, kind, text = raw[index]
        index += 1
        is_digits = index < len(raw) and raw[index][1] == "integer"
        if kind in ("integer", "float") or (text == "." and kind == "operator" and is_digits and not after_value):
            while index < len(raw) and raw[index][1] in ("integer", "float"):
                text += raw[index][2]
                index += 1
            following = [token[2] for token in raw[index : index + 4] if token[1] != "whitespace"] + ["", ""]
            if following[0] == "%" == raw[index][2] and following[1] in ("", ",", ")", "]", "}}", "*", "/"):
                text, index = text + "e-2", index + 1
            if not re.fullmatch(r"[\d_]*\.?[\d_]*(e[-+]?\d+)?", text, re.IGNORECASE | re.ASCII):
                raise FormulaError(f"'{text}' is not a decimal number.", lineno)
            yield _exact(lineno, text)
        else:
            yield lineno, kind, text
        after_value = kind == "name" or text in _ENDS_A_VALUE


class _ExactParser(Parser):
    def __init__(self, source: str, state: str | None) -> None:
        super().__init__(_ENVIRONMENT, "")
        raw = list(_ENVIRONMENT.lexer.tokeniter(source, None, state=state))
        self.stream = TokenStream(_ENVIRONMENT.lexer.wrap(_numbers(raw)), None, None)

    def parse_primary(self, with_namespace: bool = False) -> nodes.Expr:
        if self.stream.current.type != "number":
            return super().parse_primary(with_namespace)
        token = next(self.stream)
        digits = token.value.replace("_", "")
        return nodes.Const(int(digits) if digits.isdigit() else Fraction(digits), lineno=token.lineno)

    def parse_unary(self, with_filter: bool = True) -> nodes.Expr:
        lineno = self.stream.current.lineno
        node: nodes.Expr
        if self.stream.skip_if("sub"):
            node = nodes.Neg(self.parse_unary(False), lineno=lineno)
        elif self.stream.skip_if("add"):
            node = self.parse_unary(False)
        else:
            node = self.parse_postfix(self.parse_primary())
            if self.stream.skip_if("pow"):
                node = nodes.Pow(node, self.parse_unary(False), lineno=lineno)
        return self.parse_filter_expr(node) if with_filter else node


def _explain(error: TemplateSyntaxError, source: str) -> FormulaError:
    message = (error.message or "").rstrip(".")
    lines = source.splitlines() or [""]
    line = lines[min(error.lineno, len(lines)) - 1]
    stray = re.match(r"unexpected char '(.)'", message)
    if stray and stray[1] in _INSTEAD:
        return FormulaError(f"Write {_INSTEAD[stray[1]]} in place of {stray[1]} in: {line.strip()[:120]}", error.lineno)
    advice = next(
        (f" {advice}" for pattern, advice in _ADVICE if re.search(pattern, line[: limits.FORMULA_CHARACTERS])), ""
    )
    return FormulaError(f"Cannot read '{line.strip()[:120]}': {message}.{advice}", error.lineno)


def _parse(source: str, is_formula: bool) -> nodes.Node:
    try:
        parser = _ExactParser(source, "variable" if is_formula else None)
        if not is_formula:
            return parser.parse()
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"unexpected '{parser.stream.current.value}'")
    except TemplateSyntaxError as error:
        raise _explain(error, source) from None
    except RecursionError:
        raise FormulaError("This is nested too deeply. Split it over several lines of 'draw'.") from None
    except ValueError:
        raise FormulaError(f"Cannot read a number in '{source[:120]}'.") from None
    return tree


def parse_formula(source: str) -> nodes.Node:
    if len(source) > limits.FORMULA_CHARACTERS:
        raise FormulaError(f"This formula is too long: the limit is {limits.FORMULA_CHARACTERS:,} characters.")
    if source.lstrip().startswith("{{"):
        raise FormulaError("This is a formula already, so leave out the {{ and }}.")
    # pick(1,000, 2,000) would otherwise pick from 1, 0, 2 and 0.
    unquoted = re.sub(r"""("|').*?\1""", "", source) if "," in source else ""
    if (match := _THOUSANDS.search(unquoted)) and (match[1][0] == "0" or ", " in unquoted):
        raise FormulaError(
            f"'{match[0]}' could be one number or two. Write {match[0].replace(',', '')}, "
            "or put a space after the comma."
        )
    return _parse(source, is_formula=True)


def parse_template(source: str) -> nodes.Node:
    if "#}" not in source:
        # No comment is meant by TeX such as \text{#3}.
        source = source.replace("{#", '{{ "{#" }}')
    # A tag on a line of its own leaves no blank line, which would split a paragraph or a table. Moving the
    # line break inside the tag keeps the line numbers.
    return _parse(_TAG_ON_ITS_OWN_LINE.sub("\\1\n\\2", source), is_formula=False)
