"""A model formula in R's notation, such as `y ~ age * region + log(income)`, and the columns that it stands for."""

import re
from collections.abc import Mapping
from itertools import combinations, product
from math import prod
from typing import Any, NamedTuple

from quizgen import limits
from quizgen.errors import FormulaError, Redraw, nearest
from quizgen.exact import Formula, Inexact, Number, Numeric, apply, formula, number
from quizgen.exact.operations import calculate

_NAME = r"[^\W\d]\w*"
_VARIABLE = re.compile(
    rf"(?P<name>{_NAME})|(?P<function>log|sqrt)\((?P<inner>{_NAME})\)|I\((?P<base>{_NAME})\^(?P<power>\d)\)"
)
INTERCEPT = "(Intercept)"


class Variable(NamedTuple):
    """A column of the data, perhaps put through an operation. `text` is how the formula has it."""

    text: str
    name: str
    operation: str = ""
    arguments: tuple[int, ...] = ()

    def of(self, value: Numeric) -> Formula:
        return apply(self.operation, value, *self.arguments) if self.operation else formula(value)


def variable(text: str) -> Variable:
    if not (match := _VARIABLE.fullmatch(text := "".join(text.split()))):
        raise FormulaError(f"A model cannot use '{text}'. Write a name, log(name), sqrt(name) or I(name^2).")
    if match["function"]:
        return Variable(text, match["inner"], "ln" if match["function"] == "log" else "sqrt")
    return Variable(text, match["base"], "**", (int(match["power"]),)) if match["base"] else Variable(text, text)


# A column is a product of variables, each with the level that it indicates if it is a factor.
Column = tuple[tuple[Variable, str | None], ...]


def _terms(written: list[str]) -> list[tuple[Variable, ...]]:
    """Main effects and then interactions, each with its variables in the order of their first mention."""
    order: dict[Variable, None] = {}
    terms: dict[frozenset[Variable], None] = {}
    for text in written:
        crossed = [[variable(each) for each in part.split(":")] for part in text.split("*")]
        if sum(map(len, crossed)) > 3:
            raise FormulaError("An interaction can have at most three variables.")
        order |= dict.fromkeys(each for part in crossed for each in part)
        for size in range(1, len(crossed) + 1):
            terms |= dict.fromkeys(frozenset[Variable]().union(*parts) for parts in combinations(crossed, size))
    return [tuple(each for each in order if each in term) for term in sorted(terms, key=len)]


class Design:
    """The columns of a model. A list of text is a factor, whose baseline is by default first in the alphabet."""

    def __init__(self, model: str, data: Mapping[str, Any], baseline: Mapping[str, str] | None = None) -> None:
        left, tilde, right = model.partition("~")
        if not tilde:
            raise FormulaError('Write the model as R does, such as "y ~ x + group".')
        self._data = data
        self.response = variable(left)
        self.n = len(self._list(self.response.name))
        written = ["".join(text.split()) for text in right.split("+")]
        self.written = [text.replace("*", " * ") for text in written]
        terms = _terms([text for text in written if text != "1"])
        self.variables = list(dict.fromkeys(each for term in terms for each in term))
        self.levels = self._levels(baseline or {})
        self.columns: list[Column] = [()]
        for term in terms:
            self._check_margins(term, terms)
            choices = [self.levels[each.name][1:] if each.name in self.levels else [None] for each in term]
            if len(self.columns) + prod(map(len, choices)) > limits.MODEL_COEFFICIENTS:
                raise FormulaError(f"A model can have at most {limits.MODEL_COEFFICIENTS} coefficients.")
            # The first variable's levels change fastest.
            self.columns += [tuple(zip(term, levels[::-1], strict=True)) for levels in product(*choices[::-1])]
        self.names = [
            ":".join(each.text + (level or "") for each, level in column) or INTERCEPT for column in self.columns
        ]

    def _list(self, name: str) -> list[Any]:
        if name not in self._data:
            raise FormulaError(f"The model uses '{name}', which is not defined above it.{nearest(name, self._data)}")
        if not isinstance(values := self._data[name], list) or len(values) == 0:
            raise FormulaError(f"'{name}' must be a list, with a value for each case.")
        return values

    def _cases(self, name: str) -> list[Any]:
        if len(values := self._list(name)) != self.n:
            raise FormulaError(f"'{name}' has {len(values)} values, but '{self.response.name}' has {self.n}.")
        return values

    def _levels(self, baseline: Mapping[str, str]) -> dict[str, list[str]]:
        """Each factor's levels, the baseline first."""
        levels = {}
        for each in self.variables:
            if not each.operation and all(isinstance(value, str) for value in self._cases(each.name)):
                found = sorted(set(self._cases(each.name)), key=lambda level: (level.casefold(), level.swapcase()))
                if len(found) < 2:
                    raise Redraw(f"The factor '{each.name}' has only one level.")
                levels[each.name] = found
        for name, level in baseline.items():
            if name not in levels:
                raise FormulaError(
                    f"'{name}' is no factor of this model, so it has no baseline.{nearest(name, levels)}"
                )
            if level not in levels[name]:
                raise Redraw(f"No case has the level '{level}' of '{name}'.")
            levels[name] = [level, *(other for other in levels[name] if other != level)]
        return levels

    def _check_margins(self, term: tuple[Variable, ...], terms: list[tuple[Variable, ...]]) -> None:
        """Without them R codes a factor another way, with no baseline."""
        for each in term:
            rest = tuple(other for other in term if other != each)
            if each.name in self.levels and rest and rest not in terms:
                crossed = " * ".join(other.text for other in term)
                raise FormulaError(f"An interaction with a factor needs its main effects too. Write {crossed}.")

    def numbers(self, of: Variable) -> list[Number]:
        values = [number(value) for value in self._cases(of.name)]
        return [number(calculate(of.operation, [value, *of.arguments])) for value in values] if of.operation else values

    def is_exact(self) -> bool:
        """Whether no value is a logarithm, a root or the like."""
        numeric = [each for each in (self.response, *self.variables) if each.name not in self.levels]
        return not any(type(value) is Inexact for each in numeric for value in self.numbers(each))

    def matrix(self) -> list[list[Number]]:
        """The values of each column."""
        numbers = {each: self.numbers(each) for each in self.variables if each.name not in self.levels}
        matrix: list[list[Number]] = []
        for column in self.columns:
            factors = [
                numbers[each] if level is None else [int(label == level) for label in self._cases(each.name)]
                for each, level in column
            ]
            matrix.append([prod(row) for row in zip(*factors, strict=True)] if factors else [1] * self.n)
        return matrix
