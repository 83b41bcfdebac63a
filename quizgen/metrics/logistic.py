"""A logistic regression's way from predictors to log-odds to a probability, and back from a cutoff."""

from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, apply, declare_mistake, given, number, plain, total
from quizgen.language import function
from quizgen.metrics.explained import SIGNED, explained
from quizgen.metrics.matrix_draws import stated_rate
from quizgen.metrics.odds import ODDS_FOR_PROBABILITY, ODDS_INVERTED

INTERCEPT_LEFT_OUT = declare_mistake("intercept-left-out", "Leaving out the intercept")
LOG_ODDS_FOR_PROBABILITY = declare_mistake("log-odds-for-probability", "Treating the log-odds as a probability")
LOG_LEFT_OUT = declare_mistake("odds-for-log-odds", "Using the odds where the log-odds are needed")
OTHERS_LEFT_OUT = declare_mistake("predictor-left-out", "Leaving a predictor out of the log-odds")

_MOST_PREDICTORS = 9


class Logistic(Scenario):
    """One case under a fitted model. `equation` is the model as TeX."""

    def __init__(self, intercept: Numeric, slopes: list[Numeric], values: list[Numeric]) -> None:
        if not 0 < len(slopes) == len(values) <= _MOST_PREDICTORS:
            raise FormulaError(f"Give 1 to {_MOST_PREDICTORS} slopes, and a value for each.")
        self._intercept = given("intercept", intercept, "b_0")
        self._slopes = [given("slope", slope, f"b_{i}") for i, slope in enumerate(slopes, 1)]
        self._values = [given("predictor", value, f"x_{i}") for i, value in enumerate(values, 1)]
        self._terms = [slope * value for slope, value in zip(self._slopes, self._values, strict=True)]

    def __str__(self) -> str:
        slopes, values = (", ".join(map(str, each)) for each in (self._slopes, self._values))
        return f"logistic({self._intercept}, [{slopes}], [{values}])"

    @property
    def equation(self) -> str:
        terms = "".join(
            rf" {'-' if slope < 0 else '+'} {plain(number(apply('abs', slope)))}\,x_{i}"
            for i, slope in enumerate(self._slopes, 1)
        )
        return rf"\ln\frac{{p}}{{1 - p}} = {self._intercept}{terms}"

    @cached_property
    def log_odds(self) -> Quantity:
        return explained(
            *("log-odds", "z", total([self._intercept, *self._terms])),
            "Multiply each predictor by its coefficient, and add the intercept.",
            (INTERCEPT_LEFT_OUT, total(self._terms), f"That leaves out the intercept, {self._intercept}."),
            source=self,
            bounds=SIGNED,
        )

    @cached_property
    def probability(self) -> Quantity:
        z = self.log_odds
        odds = apply("exp", z)
        return explained(
            *("probability", "p", 1 / (1 + apply("exp", -z))),
            "The logistic function turns log-odds into a probability.",
            (ODDS_FOR_PROBABILITY, odds, "Those are the odds, $e^z$. The probability is odds/(1 + odds)."),
            (ODDS_INVERTED, 1 / (1 + odds), "That is $1 - p$. The exponent in the denominator is $-z$."),
            (LOG_ODDS_FOR_PROBABILITY, z, "That is the log-odds, which can be any number. Convert it."),
            source=self,
        )

    def x1_for(self, log_odds: Quantity) -> Quantity:
        """The value of the first predictor that gives these log-odds, with the others as they are."""
        slope, others = self._slopes[0], self._terms[1:]
        rest, odds = total([self._intercept, *others]), apply("exp", log_odds)
        return explained(
            *("value of the first predictor", "x_1", (log_odds - rest) / slope),
            "Set the model's log-odds equal to the cutoff's, and solve for $x_1$.",
            (
                LOG_ODDS_FOR_PROBABILITY,
                (odds / (1 + odds) - rest) / slope,
                "That sets the log-odds equal to the cutoff itself. Convert the cutoff to log-odds first.",
            ),
            (OTHERS_LEFT_OUT, (log_odds - self._intercept) / slope, "That leaves the other predictors out."),
            (INTERCEPT_LEFT_OUT, (log_odds - total(others)) / slope, "That leaves the intercept out."),
            source=self,
            bounds=SIGNED,
        )


@function
def logistic(intercept: Numeric, slopes: list[Numeric], values: list[Numeric]) -> Logistic:
    """A case with these predictor `values` under a logistic regression. It has `log_odds` and `probability`."""
    return Logistic(intercept, slopes, values)


@function
def log_odds(probability: Numeric) -> Quantity:
    """The log-odds of a stated probability, such as a cutoff."""
    p = stated_rate("probability", probability, "p")
    odds = p / (1 - p)
    return explained(
        *("log-odds", "z", apply("ln", odds)),
        "The log-odds are the natural logarithm of the odds.",
        (LOG_LEFT_OUT, odds, "Those are the odds. Take their natural logarithm."),
        (ODDS_INVERTED, -apply("ln", odds), "That is the log of the odds against. The probability goes on top."),
        (LOG_ODDS_FOR_PROBABILITY, apply("ln", p), "That is the log of the probability. Form the odds first."),
        source=Scenario(),
        bounds=SIGNED,
    )
