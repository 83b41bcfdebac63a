"""Confidence intervals for a rate: Wald's and Wilson's."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import Formula, Numeric, Quantity, Scenario, apply, declare_mistake, given, number, plain
from quizgen.language import function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.classification.explained import AMOUNT, SHARE, SIGNED, Bounds, Wrong, explained
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix
from quizgen.subjects.classification.matrix.rates import Rate

ALL_CASES_AS_N = declare_mistake("interval-over-n", "Using all cases as the sample size of a rate")
NO_ROOT = declare_mistake("variance-for-standard-error", "Leaving the square root out of a standard error")
NO_Z = declare_mistake("interval-without-z", "Going one standard error each way")
WALD_FOR_WILSON = declare_mistake("wald-for-wilson", "Giving Wald's limit for Wilson's")
CENTER_NOT_MOVED = declare_mistake("wilson-center-not-moved", "Centering Wilson's interval on the observed rate")
MARGIN_FOR_ERROR = declare_mistake("margin-for-standard-error", "Giving the margin for the standard error")
NOT_OVER_N = declare_mistake("standard-error-without-n", "Leaving the sample size out of a standard error")
ROOT_OF_PART = declare_mistake("n-outside-the-root", "Dividing by n outside the square root")
NUMERATOR_AS_N = declare_mistake("interval-over-numerator", "Using a rate's numerator as its sample size")
MARGIN_FOR_LIMIT = declare_mistake("margin-for-limit", "Giving the margin for a limit")
RATE_FOR_LIMIT = declare_mistake("middle-for-limit", "Giving the middle of an interval for a limit")
OTHER_LIMIT = declare_mistake("limits-swapped", "Swapping the lower and the upper limit")
WRONG_Z = declare_mistake("wrong-z", "Using the z of another confidence level")

Z_95 = Fraction(196, 100)
_USUAL_Z = (Fraction(1645, 1000), Z_95, Fraction(2576, 1000))
_OPPOSITE = {"-": "+", "+": "-"}


@readable("A confidence interval for a rate", low="The lower limit", high="The upper limit")
class Interval(Scenario, ABC):
    _name: str
    _bounds: Bounds

    def __init__(self, rate: Rate, z: Numeric) -> None:
        if not isinstance(rate, Rate) or not isinstance(rate.source, ConfusionMatrix):
            raise FormulaError("An interval needs a rate from a matrix, such as m.sensitivity.")
        if number(z) <= 0:
            raise FormulaError("z must be above 0.")
        self._rate, self._source, self._z = rate, rate.source, given("z", z, "z")
        self._p, self._n = Quantity(rate.name, rate, r"\hat{p}"), given("group size", rate.denominator, "n")
        self._everyone = sum(rate.source.counts.values())

    def __str__(self) -> str:
        return f"{self._name.lower()}({self._rate.numerator}/{self._n}, z={self._z})"

    def _over_everyone(self, value: Callable[[], Formula]) -> Wrong:
        everyone = self._source.story.count(self._everyone)
        say = f"That takes $n$ to be all {everyone}. The {self._rate.name} rests on only {self._n} of them."
        return ALL_CASES_AS_N, value, say

    def _limit(self, sign: str, definition: Formula, why: str, *wrong: Wrong) -> Quantity:
        end = "lower" if sign == "-" else "upper"
        name = f"{end} limit of the {self._name} interval"
        return explained(
            name, rf"\text{{{end}}}", definition, why, *wrong, source=self._source, bounds=self._bounds, unit=RATE
        )

    @abstractmethod
    def _end(self, sign: str) -> Quantity: ...

    @cached_property
    def low(self) -> Quantity:
        return self._end("-")

    @cached_property
    def high(self) -> Quantity:
        return self._end("+")


def _variance(p: Formula, n: Numeric) -> Formula:
    return p * (1 - p) / n


def _standard_error(p: Formula, n: Numeric) -> Formula:
    return apply("sqrt", _variance(p, n))


@readable("A Wald interval", standard_error="The standard error of the rate")
class Wald(Interval):
    """The rate, give or take z standard errors.

    Limits are not cut off at 0 or 1: running past them is one of this interval's faults.
    """

    _name, _bounds = "Wald", SIGNED

    @cached_property
    def standard_error(self) -> Quantity:
        p, n = self._p, self._n
        return explained(
            f"standard error of the {self._rate.name}",
            r"\text{SE}",
            _standard_error(p, n),
            rf"The sample size $n$ is that of the group over which the {self._rate.name} $\hat{{p}}$ is taken.",
            self._over_everyone(lambda: _standard_error(p, self._everyone)),
            (NO_ROOT, _variance(p, n), "That is the variance. Take its square root."),
            (MARGIN_FOR_ERROR, self._z * _standard_error(p, n), "That is the margin, which is $z$ standard errors."),
            (NOT_OVER_N, _standard_error(p, 1), "That leaves out the division by $n$."),
            (ROOT_OF_PART, _standard_error(p, 1) / n, "That divides by $n$ outside the square root. It goes inside."),
            (
                NUMERATOR_AS_N,
                _standard_error(p, self._rate.numerator),
                f"That takes $n$ to be the numerator of the {self._rate.name}. It is the denominator.",
            ),
            source=self._source,
            bounds=AMOUNT,
            unit=RATE,
        )

    def _end(self, sign: str) -> Quantity:
        p, z = self._p, self._z
        return self._limit(
            sign,
            apply(sign, p, z * self.standard_error),
            f"Go $z$ standard errors {'below' if sign == '-' else 'above'} the observed {self._rate.name}.",
            self._over_everyone(lambda: apply(sign, p, z * _standard_error(p, self._everyone))),
            (NO_Z, apply(sign, p, self.standard_error), f"That goes one standard error, not {z} of them."),
            (NO_ROOT, apply(sign, p, z * _variance(p, self._n)), "That uses the variance. Take its square root."),
            (MARGIN_FOR_LIMIT, z * self.standard_error, f"That is only the margin. Start from the {self._rate.name}."),
            (OTHER_LIMIT, apply(_OPPOSITE[sign], p, z * self.standard_error), "That is the other limit."),
            (RATE_FOR_LIMIT, p, f"That is the observed {self._rate.name}, which is the middle of the interval."),
            *(
                (WRONG_Z, apply(sign, p, other * self.standard_error), f"That uses $z = {plain(other)}$, not {z}.")
                for other in _USUAL_Z
            ),
        )


@readable("A Wilson interval", center="The midpoint", margin="Half the width")
class Wilson(Interval):
    _name, _bounds = "Wilson", SHARE

    def _center(self, n: Numeric) -> Formula:
        return (n * self._p + self._z**2 / 2) / (n + self._z**2)

    def _margin(self, n: Numeric) -> Formula:
        p, z = self._p, self._z
        return z * apply("sqrt", n * p * (1 - p) + z**2 / 4) / (n + z**2)

    @cached_property
    def center(self) -> Quantity:
        why = "Wilson's interval is centered a little nearer to 0.5 than the observed rate."
        wrong = self._over_everyone(lambda: self._center(self._everyone))
        return explained("center", r"\text{center}", self._center(self._n), why, wrong, source=self._source, unit=RATE)

    @cached_property
    def margin(self) -> Quantity:
        why = "The margin stays above 0 even when the observed rate is 0 or 1."
        wrong = self._over_everyone(lambda: self._margin(self._everyone))
        return explained("margin", r"\text{margin}", self._margin(self._n), why, wrong, source=self._source, unit=RATE)

    def _end(self, sign: str) -> Quantity:
        p, everyone = self._p, self._everyone
        return self._limit(
            sign,
            apply(sign, self.center, self.margin),
            f"{'Subtract the margin from' if sign == '-' else 'Add the margin to'} Wilson's center.",
            (
                WALD_FOR_WILSON,
                lambda: apply(sign, p, self._z * _standard_error(p, self._n)),
                "That is Wald's limit, which is centered on the observed rate. Use Wilson's formula.",
            ),
            (CENTER_NOT_MOVED, apply(sign, p, self.margin), "That starts from the observed rate, not from the center."),
            self._over_everyone(lambda: apply(sign, self._center(everyone), self._margin(everyone))),
            (OTHER_LIMIT, apply(_OPPOSITE[sign], self.center, self.margin), "That is the other limit."),
            (RATE_FOR_LIMIT, self.center, "That is Wilson's center. The limit is one margin away from it."),
            (MARGIN_FOR_LIMIT, self.margin, "That is only the margin. Start from Wilson's center."),
        )


@function
def wald(rate: Rate, z: Numeric = Z_95) -> Wald:
    """The Wald interval for a rate such as `m.sensitivity`."""
    return Wald(rate, z)


@function
def wilson(rate: Rate, z: Numeric = Z_95) -> Wilson:
    """The Wilson interval for a rate such as `m.sensitivity`."""
    return Wilson(rate, z)
