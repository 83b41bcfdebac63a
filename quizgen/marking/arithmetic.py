"""Work out typed arithmetic, such as 36/(36+114) or 1-exp(-2). templates/practice/arithmetic.js does the same."""

import re
from fractions import Fraction

from quizgen import limits
from quizgen.errors import FormulaError
from quizgen.exact import Undefined, Value
from quizgen.exact.operations import calculate

DEEPEST = 20

_LARGEST = Fraction(10**limits.NUMBER_DIGITS)
_THOUSANDS = r"[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+(?![0-9])(?:\.[0-9]+)?"
# In max(1,2,3) no comma is a decimal mark.
_DECIMAL_COMMA = r"(?<![0-9],)[0-9]+,[0-9]+(?![.,]?[0-9])"
_DECIMAL_POINT = r"(?:[0-9]*\.)?[0-9]+(?:e[-+]?[0-9]{1,2}(?![0-9]))?"
_TOKEN = re.compile(rf"({_THOUSANDS})|({_DECIMAL_COMMA})|({_DECIMAL_POINT})|log_?(?:2|10)|[a-z]+|\*\*| \(|[^ $€£]")
_SYNONYMS = {"x": "*", "**": "^", "√": "sqrt", "log_2": "log2", "log_10": "log10"}
_FUNCTIONS = ("sqrt", "exp", "ln", "log2", "log10", "abs", "floor", "ceil", "min", "max")
# A bracket after a space never multiplies: 0.24 (36/150) says one thing twice.
_BRACKETS = {"(": ")", " (": ")", "[": "]"}
_ENCLOSING = {"|": ("|", "abs"), "⌊": ("⌋", "floor"), "⌈": ("⌉", "ceil")}

_Token = str | Fraction


class NotArithmeticError(Exception):
    """The text is not arithmetic, or could be read in two ways."""


def _within_limits(value: Value) -> Value:
    if not isinstance(value, Undefined) and value and not 1 / _LARGEST <= abs(Fraction(value)) < _LARGEST:
        raise FormulaError("This number is out of range.")
    return value


def _step(operation: str, values: list[Value]) -> Value:
    return _within_limits(calculate(operation, values))


def _tokens(text: str) -> list[_Token]:
    matches = list(_TOKEN.finditer(text))
    if any(match[2] for match in matches) and any("," in (match[1] or "") for match in matches):
        raise NotArithmeticError
    tokens: list[_Token] = []
    for match in matches:
        if match[1]:
            tokens.append(Fraction(re.sub("[,' ]", "", match[1])))
        elif match[2] or match[3]:
            tokens.append(Fraction(match[0].replace(",", ".")))
        else:
            tokens.append(_SYNONYMS.get(match[0], match[0]))
    return tokens


class _Parser:
    """One method for each level of precedence, from the loosest to the tightest."""

    def __init__(self, text: str) -> None:
        self._tokens = ["", *reversed(_tokens(text))]
        self._depth = 0

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def _take(self, *wanted: str) -> str | None:
        return str(self._tokens.pop()) if self._next in wanted else None

    def _expect(self, wanted: str) -> None:
        if self._take(wanted) is None:
            raise NotArithmeticError

    def whole(self) -> Value:
        value = self._sum()
        if self._take(":"):
            value = _step("/", [value, self._sum()])
        self._expect("")
        return value

    def _sum(self) -> Value:
        value = self._product()
        while sign := self._take("+", "-"):
            value = _step(sign, [value, self._product()])
        return value

    def _product(self) -> Value:
        value, last = self._signed(), "*"
        while True:
            if sign := self._take("*", "/"):
                value, last = _step(sign, [value, self._signed()]), sign
            elif last == "*" and self._next in ("(", "[", "e", *_FUNCTIONS):
                # 2(3 + 4) is a product. People disagree about 1/2(3 + 4), so that is left unread.
                value = _step("*", [value, self._signed()])
            else:
                return value

    def _signed(self) -> Value:
        if self._depth > DEEPEST:
            raise NotArithmeticError
        self._depth += 1
        sign, value = self._take("+", "-"), self._power()
        self._depth -= 1
        return _step("neg", [value]) if sign == "-" else value

    def _power(self) -> Value:
        if self._take("e"):
            self._expect("^")
            return _step("exp", [self._signed()])
        value = self._operand()
        if self._take("%"):
            value = _step("/", [value, 100])
        return _step("**", [value, self._signed()]) if self._take("^") else value

    def _operand(self) -> Value:
        if name := self._take(*_FUNCTIONS):
            return _step(name, self._arguments(name))
        if opening := self._take(*_BRACKETS):
            return self._up_to(_BRACKETS[opening])
        if opening := self._take(*_ENCLOSING):
            closing, name = _ENCLOSING[opening]
            return _step(name, [self._up_to(closing)])
        return self._number()

    def _number(self) -> Value:
        if not isinstance(number := self._tokens.pop(), Fraction):
            raise NotArithmeticError
        return _within_limits(number)

    def _up_to(self, closing: str) -> Value:
        value = self._sum()
        self._expect(closing)
        return value

    def _arguments(self, name: str) -> list[Value]:
        if opening := self._take(*_BRACKETS):
            values = [self._sum()]
            while self._take(",", ";"):
                values.append(self._sum())
            self._expect(_BRACKETS[opening])
        else:
            values = [self._number()]
            # ln 2/3 may mean ln(2/3), or a third of ln 2.
            if name != "sqrt" and self._next in ("/", "^"):
                raise NotArithmeticError
        if (len(values) > 1) != (name in ("min", "max")):
            raise NotArithmeticError
        return values


def work_out(text: str) -> Value:
    """The value of tidied text. Raises `NotArithmeticError`, or `FormulaError` for a number out of range."""
    return _Parser(text).whole()
