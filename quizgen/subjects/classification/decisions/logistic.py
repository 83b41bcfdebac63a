"""A logistic regression's way from predictors to log-odds to a probability, and back from a cutoff."""

from functools import cached_property

from quizgen.errors import FormulaError
from quizgen.exact import Numeric, Quantity, Scenario, apply, declare_mistake, given, number, plain, total
from quizgen.language import function, readable
from quizgen.subjects.classification.decisions.costs import CUTOFF_AT_HALF
from quizgen.subjects.classification.explained import SIGNED, Wrong, explained
from quizgen.subjects.classification.matrix.draws import stated_rate
from quizgen.subjects.classification.matrix.odds import ODDS_FOR_PROBABILITY, ODDS_INVERTED

INTERCEPT_LEFT_OUT = declare_mistake("intercept-left-out", "Leaving out the intercept")
LOG_ODDS_FOR_PROBABILITY = declare_mistake("log-odds-for-probability", "Treating the log-odds as a probability")
LOG_LEFT_OUT = declare_mistake("odds-for-log-odds", "Using the odds where the log-odds are needed")
OTHERS_LEFT_OUT = declare_mistake("predictor-left-out", "Leaving a predictor out of the log-odds")
SIGN_REVERSED = declare_mistake("coefficient-sign", "Reversing a sign in the log-odds")
PROBABILITY_FOR_LOG_ODDS = declare_mistake("probability-for-log-odds", "Giving a probability for the log-odds")
COMMON_LOGARITHM = declare_mistake("log-odds-base-10", "Using base 10 for the log-odds")
SLOPE_LEFT_OUT = declare_mistake("slope-left-out", "Leaving a coefficient out of the log-odds")

_MOST_PREDICTORS = 9


@readable(
    "One case under a logistic regression",
    equation="The model, as TeX",
    log_odds="The linear predictor",
    probability="The predicted probability",
    x1_for="The first predictor's value at the given log-odds",
)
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
        z = total([self._intercept, *self._terms])
        by_term: list[Wrong] = []
        for i, (slope, term) in enumerate(zip(self._slopes, self._terms, strict=True), 1):
            by_term.append((OTHERS_LEFT_OUT, z - term, f"That leaves out the term in $x_{i}$."))
            if slope < 0:
                say = f"That adds the term in $x_{i}$, but its coefficient is negative."
                by_term.append((SIGN_REVERSED, z - 2 * term, say))
        return explained(
            "log-odds",
            "z",
            z,
            "Multiply each predictor by its coefficient, and add the intercept.",
            (INTERCEPT_LEFT_OUT, total(self._terms), f"That leaves out the intercept, ${self._intercept}$."),
            *by_term,
            (SIGN_REVERSED, z - 2 * self._intercept, f"That reverses the sign of the intercept, ${self._intercept}$."),
            (ODDS_INVERTED, -z, "That has the wrong sign, so it is the log-odds against."),
            (
                SLOPE_LEFT_OUT,
                total([self._intercept, *self._slopes]),
                "That adds the coefficients without the predictors.",
            ),
            (
                LOG_LEFT_OUT,
                lambda: apply("exp", z),
                "Those are the odds. The equation gives the log-odds as it stands.",
            ),
            (
                PROBABILITY_FOR_LOG_ODDS,
                lambda: self.probability,
                "That is the probability. The equation gives the log-odds as it stands.",
            ),
            source=self,
            bounds=SIGNED,
        )

    @cached_property
    def probability(self) -> Quantity:
        z = self.log_odds
        odds = apply("exp", z)
        return explained(
            "probability",
            "p",
            1 / (1 + apply("exp", -z)),
            "The logistic function turns log-odds into a probability.",
            (ODDS_FOR_PROBABILITY, odds, "Those are the odds, $e^z$. The probability is odds/(1 + odds)."),
            (ODDS_INVERTED, 1 / (1 + odds), "That is $1 - p$. The exponent in the denominator is $-z$."),
            (LOG_ODDS_FOR_PROBABILITY, z, "That is the log-odds, which can be any number. Convert it."),
            (ODDS_INVERTED, 1 / odds, "Those are the odds against, $e^{-z}$. The probability is $1/(1 + e^{-z})$."),
            (LOG_ODDS_FOR_PROBABILITY, -z, "That is the log-odds with the sign changed. Use the logistic function."),
            (LOG_LEFT_OUT, lambda: z / (1 + z), "That treats the log-odds as odds. The odds are $e^z$."),
            (
                COMMON_LOGARITHM,
                lambda: 1 / (1 + 10**-z),
                "That uses powers of 10. The logarithm is natural, so use $e$.",
            ),
            source=self,
        )

    def x1_for(self, log_odds: Quantity) -> Quantity:
        """The value of the first predictor that gives these log-odds, with the others as they are."""
        slope, others = self._slopes[0], self._terms[1:]
        rest, odds = total([self._intercept, *others]), apply("exp", log_odds)
        return explained(
            "value of the first predictor",
            "x_1",
            (log_odds - rest) / slope,
            "Set the model's log-odds equal to the cutoff's, and solve for $x_1$.",
            (
                LOG_ODDS_FOR_PROBABILITY,
                (odds / (1 + odds) - rest) / slope,
                "That sets the log-odds equal to the cutoff itself. Convert the cutoff to log-odds first.",
            ),
            (OTHERS_LEFT_OUT, (log_odds - self._intercept) / slope, "That leaves the other predictors out."),
            (INTERCEPT_LEFT_OUT, (log_odds - total(others)) / slope, "That leaves the intercept out."),
            (LOG_LEFT_OUT, (odds - rest) / slope, "That uses the cutoff's odds. Take their logarithm first."),
            (CUTOFF_AT_HALF, -rest / slope, "That sets the log-odds to 0, which is right only for a cutoff of 0.5."),
            (ODDS_INVERTED, (-log_odds - rest) / slope, "That gives the cutoff's log-odds the wrong sign."),
            (
                SIGN_REVERSED,
                (log_odds - self._intercept + total(others)) / slope,
                "That moves the other predictors across the equation without changing their sign.",
            ),
            (
                SIGN_REVERSED,
                (log_odds + rest) / slope,
                "That moves the intercept and the other predictors across the equation without changing their signs.",
            ),
            (SLOPE_LEFT_OUT, log_odds - rest, "That is $b_1 x_1$. Divide it by the coefficient."),
            source=self,
            bounds=SIGNED,
        )


@function
def logistic(intercept: Numeric, slopes: list[Numeric], values: list[Numeric]) -> Logistic:
    """A case with these predictor `values` under a logistic regression."""
    return Logistic(intercept, slopes, values)


@function
def log_odds(probability: Numeric) -> Quantity:
    """The log-odds of a stated probability, such as a cutoff."""
    p = stated_rate("probability", probability, "p")
    odds = p / (1 - p)
    return explained(
        "log-odds",
        "z",
        apply("ln", odds),
        "The log-odds are the natural logarithm of the odds.",
        (LOG_LEFT_OUT, odds, "Those are the odds. Take their natural logarithm."),
        (ODDS_INVERTED, -apply("ln", odds), "That is the log of the odds against. The probability goes on top."),
        (LOG_ODDS_FOR_PROBABILITY, apply("ln", p), "That is the log of the probability. Form the odds first."),
        (PROBABILITY_FOR_LOG_ODDS, p, "That is the probability itself. Form its odds, and take their logarithm."),
        (COMMON_LOGARITHM, lambda: apply("log10", odds), "That uses a logarithm to base 10. Use ln."),
        (CUTOFF_AT_HALF, 0, "Log-odds of 0 belong to a probability of 0.5."),
        (
            LOG_ODDS_FOR_PROBABILITY,
            lambda: 1 / (1 + apply("exp", -p)),
            "That puts the probability into the logistic function, which converts the other way.",
        ),
        source=Scenario(),
        bounds=SIGNED,
    )
