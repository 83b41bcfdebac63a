"""Generalized linear models, fitted and printed as R does it."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from math import inf
from typing import Any

from quizgen.errors import FormulaError, Redraw
from quizgen.exact import Mistake, Numeric, Quantity, Undefined, Value, apply, declare_mistake, given
from quizgen.exact.vectors import Vector
from quizgen.language import Scope, function, readable
from quizgen.model.problem import RATE
from quizgen.subjects.statistics import r_format, scoring
from quizgen.subjects.statistics.decimals import as_decimal, as_inexact, working_precision
from quizgen.subjects.statistics.design import Design, variable
from quizgen.subjects.statistics.explaining import explained
from quizgen.subjects.statistics.families import FAMILIES, LINKS, Case, Family
from quizgen.subjects.statistics.least_squares import dot
from quizgen.subjects.statistics.models import Model, as_float, as_printed, residual_lines

LINK_NOT_UNDONE = declare_mistake("link-not-undone", "Mixing up the linear predictor and the mean")
WRONG_LINK = declare_mistake("wrong-link", "Undoing the wrong link")
AIC_FOR_BIC = declare_mistake("aic-for-bic", "Mixing up the penalties of AIC and BIC")
PENALTY_SIGN = declare_mistake("penalty-subtracted", "Subtracting the penalty for parameters")


@readable(
    "A generalized linear model",
    family="The family, by R's name",
    link="The link",
    fitted="A vector of the fitted means",
    residuals="A vector of the deviance residuals",
    pearson_residuals="A vector of the Pearson residuals",
    deviance="The residual deviance",
    null_deviance="The deviance with only the intercept and any offset",
    df_null="Its degrees of freedom",
    dispersion="1 for the binomial and Poisson families, and otherwise Pearson's estimate",
    log_likelihood="The log-likelihood, as R's `logLik` has it",
    parameters="The number of coefficients, plus 1 if the dispersion is estimated",
    aic="AIC. Undefined for a Poisson response that is not a count",
    bic="BIC",
    iterations="The number of Fisher scoring iterations",
    printed_deviance="The residual deviance as the summary prints it",
    printed_null_deviance="The null deviance, likewise",
    printed_aic="The AIC, likewise",
    linear_predictor="A case's linear predictor, with any offset, from the coefficients as they are printed",
    predict='A case\'s predicted mean, such as `predict(age=40, region="North")`, from its linear predictor',
    summary="What R prints for `summary(glm(...))`, from version 4.3",
    summary_with_residuals="The same with the deviance residuals, as earlier versions print it",
)
class Glm(Model):
    """A fitted generalized linear model."""

    def __init__(self, design: Design, family: Family, link: str, offset: str, weights: str) -> None:
        self._family, self._link, self._weights = family, LINKS[link], weights and variable(weights).text
        self.family, self.link = family.name, link
        self._observed = _observed(design, family, offset, weights)
        with working_precision():
            columns = [list(map(as_decimal, column)) for column in design.matrix()]
            self._fit = scoring.fit(columns, self._observed, family, self._link)
            self._deviance = sum(self._fit.deviances, Decimal(0))
        solution = self._fit.solution
        super().__init__(
            design,
            solution,
            estimates=list(map(as_inexact, solution.coefficients)),
            unscaled_variances=list(map(as_inexact, solution.unscaled_variances)),
            offset=variable(offset) if offset else None,
        )
        if family.has_dispersion and self._deviance < Decimal("1e-18"):
            raise Redraw("The model fits these data perfectly, which leaves nothing to estimate the dispersion from.")
        self.iterations = self._fit.iterations
        self.df_null = self.n - 1
        self.parameters = given("number of parameters", self.rank + int(family.has_dispersion), "k")
        self.deviance = given("residual deviance", as_inexact(self._deviance), "D")

    @property
    def _dispersion(self) -> Numeric | None:
        return self.dispersion if self._family.has_dispersion else None

    @cached_property
    def dispersion(self) -> Quantity:
        estimate = apply("/", as_inexact(self._fit.pearson), self.df_residual)
        return given("dispersion", estimate if self._family.has_dispersion else 1, r"\phi")

    @cached_property
    def fitted(self) -> Vector:
        return Vector((as_inexact(case.mean) for case in self._fit.cases), "fitted means", r"\hat{\mu}")

    @cached_property
    def residuals(self) -> Vector:
        with working_precision():
            pairs = zip(self._fit.deviances, self._fit.cases, strict=True)
            values = [abs(part).sqrt().copy_sign(case.y - case.mean) for part, case in pairs]
        return Vector(map(as_inexact, values), "deviance residuals", "d")

    @cached_property
    def pearson_residuals(self) -> Vector:
        with working_precision():
            values = [(y - mean) * (weight / self._family.variance(mean)).sqrt() for y, mean, weight in self._fit.cases]
        return Vector(map(as_inexact, values), "Pearson residuals", "r")

    @cached_property
    def null_deviance(self) -> Quantity:
        response, weights, _ = self._observed
        with working_precision():
            if self._offset:
                parts = scoring.fit([[Decimal(1)] * self.n], self._observed, self._family, self._link).deviances
            else:
                mean = dot(response, weights) / sum(weights)
                parts = scoring.deviances(self._family, [Case(y, mean, w) for y, _, w in self._fit.cases])
            return given("null deviance", as_inexact(sum(parts, Decimal(0))), "D_0")

    @cached_property
    def log_likelihood(self) -> Quantity:
        with working_precision():
            found = self._family.log_likelihood(self._fit.cases, self._deviance)
        value: Value = as_inexact(found) if found.is_finite() else Undefined("a Poisson response must be a count")
        return given("log-likelihood", value, r"\ell")

    @cached_property
    def aic(self) -> Quantity:
        misfit = -2 * self.log_likelihood
        return explained(
            "AIC",
            r"\text{AIC}",
            misfit + 2 * self.parameters,
            "Take minus twice the log-likelihood, and add 2 for each parameter.",
            lambda: [
                (AIC_FOR_BIC, self.bic, r"That is the BIC, which charges $\ln n$ for each parameter."),
                (PENALTY_SIGN, misfit - 2 * self.parameters, "That subtracts the penalty. More parameters cost more."),
            ],
        )

    @cached_property
    def bic(self) -> Quantity:
        misfit, penalty = -2 * self.log_likelihood, self.parameters * apply("ln", given("n", self.n, "n"))
        return explained(
            "BIC",
            r"\text{BIC}",
            misfit + penalty,
            r"Take minus twice the log-likelihood, and add $\ln n$ for each parameter.",
            lambda: [
                (AIC_FOR_BIC, self.aic, "That is the AIC, which charges 2 for each parameter."),
                (PENALTY_SIGN, misfit - penalty, "That subtracts the penalty. More parameters cost more."),
            ],
        )

    @cached_property
    def _deviance_texts(self) -> list[str]:
        return r_format.formatted([as_float(self.null_deviance), as_float(self.deviance)], 5)

    @cached_property
    def _aic_text(self) -> str:
        return r_format.one(inf if isinstance(self.aic.value, Undefined) else as_float(self.aic), 5)

    @cached_property
    def printed_null_deviance(self) -> Quantity:
        return as_printed("null deviance", self._deviance_texts[0], "D_0")

    @cached_property
    def printed_deviance(self) -> Quantity:
        return as_printed("residual deviance", self._deviance_texts[1], "D")

    @cached_property
    def printed_aic(self) -> Quantity:
        return as_printed("AIC", self._aic_text, r"\text{AIC}")

    def linear_predictor(self, **case: Any) -> Quantity:
        eta = self._sum_of_terms("linear predictor", r"\eta", case)
        omissions, mean = eta.mistakes, self._link.undo(eta)
        eta.mistakes = lambda: [*omissions(), LINK_NOT_UNDONE.gives(mean, "That is the predicted mean.")]
        return eta

    def predict(self, **case: Any) -> Quantity:
        eta = self.linear_predictor(**case)

        def wrong() -> Iterator[tuple[Mistake, Numeric, str]]:
            yield LINK_NOT_UNDONE, eta, f"That is the linear predictor. Undo the {self.link} link to get the mean."
            if self.link == "logit":
                yield WRONG_LINK, apply("exp", eta), "Those are the odds. The probability is odds/(1 + odds)."
            for mistake, value, say in self._omissions(case):
                yield mistake, self._link.undo(value), say

        if self.link == "identity":
            return self._sum_of_terms("predicted mean", r"\hat{\mu}", case)
        is_chance = self._family is FAMILIES["binomial"]
        return explained(
            "predicted probability" if is_chance else "predicted mean",
            r"\hat{p}" if is_chance else r"\hat{\mu}",
            self._link.undo(eta),
            f"Work out the linear predictor, and then undo the {self.link} link.",
            wrong,
            bounds=(0, 1) if is_chance else (None, None),
            unit=RATE if is_chance else "",
        )

    def _lines(self, with_residuals: bool) -> list[str]:
        arguments = [f'family = {self.family}(link = "{self.link}")', "data = dat"]
        if self._weights:
            arguments.append(f"weights = {self._weights}")
        if self._offset:
            arguments.append(f"offset = {self._offset.text}")
        residuals = []
        if with_residuals:
            residuals = ["Deviance Residuals:", *residual_lines(self.residuals, self.df_residual, gap=2), ""]
        null, residual = self._deviance_texts
        width = len(str(self.df_null))
        return [
            *r_format.call("glm", self._design.response.text, self._design.written, arguments),
            "",
            *residuals,
            *self._coefficient_lines(),
            "",
            f"(Dispersion parameter for {self.family} family taken to be {r_format.one(as_float(self.dispersion), 7)})",
            "",
            f"    Null deviance: {null}  on {self.df_null}  degrees of freedom",
            f"Residual deviance: {residual}  on {self.df_residual:{width}}  degrees of freedom",
            f"AIC: {self._aic_text}",
            "",
            f"Number of Fisher Scoring iterations: {self.iterations}",
        ]

    @cached_property
    def summary(self) -> str:
        return r_format.block(self._lines(with_residuals=False))

    @cached_property
    def summary_with_residuals(self) -> str:
        return r_format.block(self._lines(with_residuals=True))

    def table(self) -> str:
        return self.summary


def _observed(design: Design, family: Family, offset: str, weights: str) -> scoring.Observed:
    def column(text: str, otherwise: int = 0) -> list[Decimal]:
        if not isinstance(text, str):
            raise FormulaError('Name an offset or weights in quotes, as in offset="log(exposure)".')
        return list(map(as_decimal, design.numbers(variable(text)) if text else [otherwise] * design.n))

    observed = scoring.Observed(column(design.response.text), column(weights, 1), column(offset))
    if min(observed.weights) <= 0:
        raise FormulaError("Every weight must be above 0.")
    with working_precision():
        if not all(map(family.allows, observed.response, observed.weights)):
            raise FormulaError(f"In the {family.name} family, each response must be {family.response}.")
    return observed


@function
def glm(
    scope: Scope,
    model: str,
    family: str = "gaussian",
    link: str = "",
    offset: str = "",
    weights: str = "",
    baseline: dict[str, str] | None = None,
    data: dict[str, Any] | None = None,
) -> Glm:
    """The fit of a generalized linear model in R's notation, such as `"claims ~ age + region"`, to the lists of those
    names. The family is gaussian, binomial, poisson or gamma."""
    if (chosen := FAMILIES.get(family.lower())) is None:
        raise FormulaError(f"There is no family '{family}'. Use one of {', '.join(FAMILIES)}.")
    if link and link not in chosen.links:
        raise FormulaError(f"The {family} family has no link '{link}'. Use one of {', '.join(chosen.links)}.")
    design = Design(model, data or scope.names, baseline)
    scope.spend(design.n * len(design.names))
    return Glm(design, chosen, link or chosen.links[0], offset, weights)
