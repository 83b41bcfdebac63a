"""Exact numbers, undefined with its reason, and formulas that evaluate and typeset."""

from quizgen.exact.formula import (
    Formula,
    Numeric,
    Quantity,
    Scenario,
    apply,
    count,
    formula,
    given,
    is_numeric,
    number,
    ratio,
    total,
    value_of,
)
from quizgen.exact.mistakes import MISTAKES, Mistake, WrongValue, declare_mistake
from quizgen.exact.numbers import (
    DEFAULT_PLACES,
    Inexact,
    Number,
    Undefined,
    Value,
    decimal,
    plain,
    rounded,
)
from quizgen.exact.typeset import worked

__all__ = [
    "DEFAULT_PLACES",
    "MISTAKES",
    "Formula",
    "Inexact",
    "Mistake",
    "Number",
    "Numeric",
    "Quantity",
    "Scenario",
    "Undefined",
    "Value",
    "WrongValue",
    "apply",
    "count",
    "decimal",
    "declare_mistake",
    "formula",
    "given",
    "is_numeric",
    "number",
    "plain",
    "ratio",
    "rounded",
    "total",
    "value_of",
    "worked",
]
