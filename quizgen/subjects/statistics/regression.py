"""Linear regression by least squares, in exact fractions."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import isnan
from typing import Any

from quizgen.errors import FormulaError
from quizgen.exact import (
    Formula,
    Inexact,
    Number,
    Numeric,
    Quantity,
    apply,
    declare_mistake,
    given,
    number,
    ratio,
)
from quizgen.exact.vectors import Aggregate, Vector, itemwise, mean_of, size_of
from quizgen.language import Scope, function, readable
from quizgen.language.symbols import letter_and_subscript
from quizgen.language.vectors import as_vector, name_of
from quizgen.subjects.statistics import r_format
from quizgen.subjects.statistics.design import Design, Variable
from quizgen.subjects.statistics.explaining import explained
from quizgen.subjects.statistics.least_squares import LeastSquares
from quizgen.subjects.statistics.models import NO_RESIDUAL_FREEDOM, Model, as_float, residual_lines
from quizgen.subjects.statistics.samples import R_SQUARED_FOR_R, sum_of_products, sum_of_squares

AXES_EXCHANGED = declare_mistake("x-on-y", "Regressing x on y")
INTERCEPT_SIGN = declare_mistake("intercept-sign", "Adding the slope's part to the mean")
UNEXPLAINED_SHARE = declare_mistake("unexplained-share", "Giving the share that is not explained")
NOT_ADJUSTED = declare_mistake("r-squared-not-adjusted", "Mixing up R² and adjusted R²")
WRONG_FREEDOM = declare_mistake("residual-degrees-of-freedom", "Using the wrong degrees of freedom for error")

_PRODUCTS_IN_A_STEP = 4


@readable(
    "A linear regression",
    fitted="A vector of the fitted values",
    residuals="A vector of the actual values less the fitted ones",
    residual_ss="The sum of squared residuals",
    total_ss="The sum of the response's squared deviations from its mean",
    sigma="The residual standard error",
    r_squared="R². Undefined if the response is constant",
    adjusted_r_squared="R² with a charge for each predictor",
    f_statistic="The statistic for the test that every slope is 0",
    predict="The prediction for a case, such as `predict(x=3)`, from the coefficients as they are printed",
    summary="What R prints for `summary(lm(...))`",
)
class Regression(Model):
    """A least-squares fit. With one numeric predictor, the coefficients are worked out from the data."""

    def __init__(self, design: Design, y: Vector, x: Vector | None) -> None:
        columns = [list(map(Fraction, column)) for column in design.matrix()]
        response = list(map(Fraction, design.numbers(design.response)))
        solution = LeastSquares(columns, response, [Fraction(1)] * design.n)
        is_exact = design.is_exact()

        def kept(values: list[Fraction]) -> list[Number]:
            """As any other calculation would keep them: a fraction too long to be of use is cut short."""
            return [number(apply("+", each if is_exact else Inexact(each))) for each in values]

        super().__init__(design, solution, kept(solution.coefficients), kept(solution.unscaled_variances))
        self._y, self._x = y, x
        self.fitted = Vector(kept(solution.fitted), "fitted values", rf"\hat{{{y.letter}}}", y.subscript)
        self.residuals = itemwise("-", y, self.fitted).named("residuals", "e", "", is_given=False)

    @cached_property
    def _s_xx(self) -> Quantity:
        assert self._x is not None
        return Quantity("sum of squares of x", sum_of_squares(self._x), "S_{xx}")

    @cached_property
    def coefficients(self) -> list[Quantity]:
        """The coefficients in full, intercept first."""
        x, y = self._x, self._y
        if x is None:
            return super().coefficients
        s_xy = Quantity("sum of products", sum_of_products(x, y), "S_{xy}")
        slope = explained(
            "slope",
            "b_1",
            ratio(s_xy, self._s_xx, "the predictor does not vary"),
            "The slope is the sum of products of the deviations, over the predictor's sum of squares.",
            lambda: [(AXES_EXCHANGED, s_xy / self.total_ss, "That divides by the response's sum of squares.")],
        )
        intercept = explained(
            "intercept",
            "b_0",
            mean_of(y) - slope * mean_of(x),
            "The line passes through the point of the two means.",
            lambda: [
                (INTERCEPT_SIGN, mean_of(y) + slope * mean_of(x), "That adds the slope times the mean. Subtract it."),
                (AXES_EXCHANGED, mean_of(x) - slope * mean_of(y), "That has the two means the wrong way around."),
            ],
        )
        return [intercept, slope]

    @cached_property
    def standard_errors(self) -> list[Quantity]:
        """Their standard errors."""
        if self._x is None or self._confounded:
            return super().standard_errors
        idea = "Scale the residual standard error by how widely the predictor is spread."
        of_intercept = self.sigma * apply("sqrt", 1 / size_of(self._y) + mean_of(self._x) ** 2 / self._s_xx)
        of_slope = self.sigma / apply("sqrt", self._s_xx)
        return [
            explained("standard error of the intercept", r"\text{SE}(b_0)", of_intercept, idea, bounds=(0, None)),
            explained("standard error of the slope", r"\text{SE}(b_1)", of_slope, idea, bounds=(0, None)),
        ]

    @cached_property
    def residual_ss(self) -> Quantity:
        squares = Aggregate("+", itemwise("**", self.residuals, 2))
        idea = "Square each residual, the actual value less the fitted one, and add."
        return explained("residual sum of squares", r"\text{RSS}", squares, idea, bounds=(0, None))

    @cached_property
    def total_ss(self) -> Quantity:
        idea = "Square each deviation of the response from its mean, and add."
        return explained("total sum of squares", r"\text{TSS}", sum_of_squares(self._y), idea, bounds=(0, None))

    @cached_property
    def _predictors(self) -> Quantity:
        return given("number of predictors", self.rank - 1, "p")

    @cached_property
    def _freedom(self) -> Formula:
        return size_of(self._y) - self._predictors - 1

    @property
    def _dispersion(self) -> Formula:
        return ratio(self.residual_ss, self._freedom, NO_RESIDUAL_FREEDOM)

    @cached_property
    def sigma(self) -> Quantity:
        say = "That divides by {}. Each coefficient, the intercept too, takes one degree of freedom."
        return explained(
            "residual standard error",
            "s",
            apply("sqrt", self._dispersion),
            "Divide the residual sum of squares by its degrees of freedom, and take the root.",
            lambda: [
                (WRONG_FREEDOM, apply("sqrt", self.residual_ss / self.n), say.format("$n$")),
                (WRONG_FREEDOM, apply("sqrt", self.residual_ss / (self.n - 1)), say.format("$n - 1$")),
            ],
            bounds=(0, None),
        )

    @cached_property
    def r_squared(self) -> Quantity:
        left = ratio(self.residual_ss, self.total_ss, "the response does not vary")
        return explained(
            "coefficient of determination",
            "R^2",
            1 - left,
            "Compare what the fit leaves unexplained with the response's whole sum of squares.",
            lambda: [
                (UNEXPLAINED_SHARE, left, "That is the share that is left unexplained. Take it from 1."),
                (R_SQUARED_FOR_R, apply("sqrt", 1 - left), "That is the square root of $R^2$."),
                (NOT_ADJUSTED, self.adjusted_r_squared, "That is the adjusted $R^2$."),
            ],
            bounds=(0, 1),
        )

    @cached_property
    def adjusted_r_squared(self) -> Quantity:
        return explained(
            "adjusted coefficient of determination",
            r"R^2_{\text{adj}}",
            1 - (1 - self.r_squared) * ratio(size_of(self._y) - 1, self._freedom, NO_RESIDUAL_FREEDOM),
            "Scale up the unexplained share by the degrees of freedom that the predictors use.",
            lambda: [(NOT_ADJUSTED, self.r_squared, "That is $R^2$ before it is adjusted.")],
            bounds=(None, 1),
        )

    @cached_property
    def f_statistic(self) -> Quantity:
        gained = ratio(self.total_ss - self.residual_ss, self._predictors, "the model has no predictor")
        idea = "Compare the explained and the residual sums of squares, each over its degrees of freedom."
        statistic = ratio(gained, self._dispersion, "the fit is perfect")
        return explained("F statistic", "F", statistic, idea, bounds=(0, None))

    def predict(self, **case: Any) -> Quantity:
        return self._sum_of_terms("prediction", rf"\hat{{{self._y.letter}}}", case)

    @cached_property
    def summary(self) -> str:
        design, freedom = self._design, self.df_residual
        none_left = [f"ALL {self.rank} residuals are 0: no residual degrees of freedom!"]
        lines = [
            *r_format.call("lm", design.response.text, design.written, ["data = dat"]),
            "",
            "Residuals:",
            *(residual_lines(self.residuals, freedom) if freedom else none_left),
            "",
            *self._coefficient_lines(),
            "",
            f"Residual standard error: {r_format.one(float(f'{as_float(self.sigma):.4g}'), 7)} "
            f"on {freedom} degrees of freedom",
        ]
        if self.rank > 1:
            f, r2, adjusted = (
                f"{as_float(each):5.4g}".replace("nan", "NaN").replace("inf", "Inf")
                for each in (self.f_statistic, self.r_squared, self.adjusted_r_squared)
            )
            chance = as_float(1 - apply("f_cdf", self.f_statistic.value, self.rank - 1, freedom))
            p_value = "NA" if isnan(chance) else r_format.p_values([chance], 4)[0]
            lines += [
                f"Multiple R-squared:  {r2},\tAdjusted R-squared:  {adjusted}".expandtabs(),
                f"F-statistic: {f} on {self.rank - 1} and {freedom} DF,  p-value: {p_value}",
            ]
        return r_format.block(lines)

    def table(self) -> str:
        return self.summary


def _fitted(scope: Scope, design: Design, vectors: Mapping[str, Vector]) -> Regression:
    """`vectors` are those of the data that already have symbols."""
    scope.spend(design.n * len(design.names) ** 2 // _PRODUCTS_IN_A_STEP)

    def as_named(of: Variable, letter: str) -> Vector:
        if of.text in vectors:
            return vectors[of.text]
        symbol = (letter, "") if of.operation else letter_and_subscript(of.name)
        return Vector(design.numbers(of), of.text, *symbol)

    is_simple = len(design.names) == 2 and len(design.variables) == 1 and not design.levels
    return Regression(design, as_named(design.response, "y"), as_named(design.variables[0], "x") if is_simple else None)


@function
def regression(scope: Scope, y: list[Numeric], *predictors: list[Any]) -> Regression:
    """The least-squares fit of `y` on one or more lists, with an intercept. A list of text is a factor."""
    if not predictors:
        raise FormulaError("regression() needs the response and then at least one predictor: regression(y, x).")
    defaults = ["y", "x"] if len(predictors) == 1 else ["y", *(f"x{index + 1}" for index in range(len(predictors)))]
    data: dict[str, Any] = {}
    for values, default in zip((y, *predictors), defaults, strict=True):
        name = name_of(scope, values) or default
        while name in data:
            name += "_"
        data[name] = values
    response, *others = data
    design = Design(f"{response} ~ {' + '.join(others)}", data)
    named = {name: values for name, values in data.items() if name not in design.levels and name_of(scope, values)}
    return _fitted(scope, design, {name: as_vector(scope, values) for name, values in named.items()})


@function
def lm(
    scope: Scope, model: str, baseline: dict[str, str] | None = None, data: dict[str, Any] | None = None
) -> Regression:
    """The least-squares fit of a model in R's notation, such as `"log(y) ~ x * group"`, to the lists of those names."""
    return _fitted(scope, Design(model, data or scope.names, baseline), {})
