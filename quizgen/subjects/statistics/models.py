"""What linear and generalized linear models share: the table of coefficients, and predictions made from it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from math import inf, nan
from typing import Any

from quizgen.errors import FormulaError, nearest
from quizgen.exact import (
    Formula,
    Mistake,
    Numeric,
    Quantity,
    Scenario,
    Undefined,
    Value,
    apply,
    declare_mistake,
    formula,
    given,
    ratio,
    total,
    value_of,
)
from quizgen.language import readable
from quizgen.subjects.statistics import r_format
from quizgen.subjects.statistics.design import Design, Variable
from quizgen.subjects.statistics.explaining import explained, tex_words
from quizgen.subjects.statistics.least_squares import LeastSquares
from quizgen.subjects.statistics.samples import interpolated

NO_INTERCEPT = declare_mistake("prediction-without-intercept", "Predicting without the intercept")
TERM_LEFT_OUT = declare_mistake("prediction-without-a-term", "Leaving a term out of a prediction")
OFFSET_LEFT_OUT = declare_mistake("offset-left-out", "Leaving out the offset")
ESTIMATE_FOR_STATISTIC = declare_mistake("statistic-upside-down", "Dividing the standard error by the estimate")

NO_RESIDUAL_FREEDOM = "the fit leaves no degrees of freedom for error"
_CONFOUNDED = Undefined("the predictors are collinear, so no one value fits best")
_FIVE_NUMBERS = ("Min", "1Q", "Median", "3Q", "Max")


def as_float(numeric: Numeric) -> float:
    value = value_of(numeric)
    if isinstance(value, Undefined):
        return inf if value.unbounded else nan
    return float(value)


def as_printed(name: str, text: str, symbol: str) -> Quantity:
    """A number that the student reads from a printout."""
    is_number = text.strip() not in ("NaN", "Inf", "-Inf")
    return given(name, Fraction(text) if is_number else Undefined("the output has no number for it"), symbol)


def residual_lines(residuals: Sequence[Value], degrees_of_freedom: int, gap: int = 1) -> list[str]:
    """Five numbers, or all the residuals if they are few."""
    if degrees_of_freedom <= 5:
        names, values = [str(index + 1) for index in range(len(residuals))], list(map(as_float, residuals))
        return r_format.named_values(names, r_format.without_noise(values, 5) if gap > 1 else values, 4, gap)
    ordered = sorted(residuals, key=as_float)
    quartiles = [as_float(interpolated(ordered, Fraction(quarter, 4))) for quarter in range(5)]
    return r_format.named_values(_FIVE_NUMBERS, r_format.without_noise(quartiles, 5), 4, gap)


@readable(
    "A fitted model",
    n="The number of cases",
    names="The names of the coefficients, as the summary has them",
    rank="How many coefficients were estimated",
    df_residual="The residual degrees of freedom",
    coefficients="The coefficients in full, intercept first. Undefined where collinear predictors leave one open",
    standard_errors="Their standard errors",
    statistics="Each coefficient over its standard error: t, or z for the binomial and Poisson families",
    p_values="Their two-sided p-values",
    estimate="A coefficient as the summary prints it, by the name of its row",
    standard_error="A standard error as the summary prints it",
    p_value="A coefficient's p-value, in full",
    levels="A factor's levels, the baseline first",
)
class Model(Scenario):
    """A fitted model. `dispersion` is None where the family fixes it at 1, so that tests use z and not t."""

    def __init__(
        self,
        design: Design,
        solution: LeastSquares[Any],
        estimates: Sequence[Value],
        unscaled_variances: Sequence[Value],
        offset: Variable | None = None,
    ) -> None:
        self._design, self._offset = design, offset
        self._estimates, self._unscaled_variances = estimates, unscaled_variances
        self._estimated = [index for index in range(len(design.names)) if index not in solution.aliased]
        self._confounded = solution.confounded
        self.names = design.names
        self.n = design.n
        self.rank = len(self._estimated)
        self.df_residual = self.n - self.rank

    def __str__(self) -> str:
        estimates = ", ".join(f"{as_float(each):.6g}" for each in self._estimates)
        return f"{self._design.response.text} ~ {' + '.join(self._design.written)}: {estimates}"

    @property
    def _dispersion(self) -> Numeric | None:
        raise NotImplementedError

    @cached_property
    def _errors(self) -> list[Formula]:
        scale = 1 if self._dispersion is None else value_of(self._dispersion)
        return [apply("sqrt", formula(each) * scale) for each in self._unscaled_variances]

    def _by_column(self, what: str, symbol: str, values: Sequence[Numeric]) -> list[Quantity]:
        return [
            given(f"{what} of {name}", _CONFOUNDED if index in self._confounded else value, symbol.format(index))
            for index, (name, value) in enumerate(zip(self.names, values, strict=True))
        ]

    @cached_property
    def coefficients(self) -> list[Quantity]:
        return self._by_column("coefficient", "b_{{{}}}", self._estimates)

    @cached_property
    def standard_errors(self) -> list[Quantity]:
        return self._by_column("standard error", r"\text{{SE}}(b_{{{}}})", self._errors)

    @cached_property
    def statistics(self) -> list[Quantity]:
        pairs = zip(self.names, self.coefficients, self.standard_errors, strict=True)
        return [self._statistic(name, estimate, error) for name, estimate, error in pairs]

    @property
    def _letter(self) -> str:
        return "z" if self._dispersion is None else "t"

    def _statistic(self, name: str, estimate: Quantity, error: Quantity) -> Quantity:
        return explained(
            f"{self._letter} statistic of {name}",
            self._letter,
            ratio(estimate, error, "the fit is perfect, so the standard error is 0"),
            "Divide the estimate by its standard error.",
            lambda: [(ESTIMATE_FOR_STATISTIC, error / estimate, "That is upside down. The estimate goes on top.")],
        )

    def _two_sided(self, statistic: Formula) -> Formula:
        below = -apply("abs", statistic)
        return 2 * (apply("normal_cdf", below) if self._dispersion is None else apply("t_cdf", below, self.df_residual))

    @cached_property
    def p_values(self) -> list[Quantity]:
        idea = "The test is two-sided, so double the chance of a statistic this far out on one side."
        return [
            explained(f"p-value of {name}", "p", self._two_sided(statistic), idea, bounds=(0, 1))
            for name, statistic in zip(self.names, self.statistics, strict=True)
        ]

    def _floats(self, values: Sequence[Numeric]) -> list[float]:
        return [as_float(values[index]) for index in self._estimated]

    def _coefficient_lines(self) -> list[str]:
        statistics = [formula(estimate) / error for estimate, error in zip(self._estimates, self._errors, strict=True)]
        return r_format.coefficients(
            self.names,
            [self.names[index] for index in self._estimated],
            estimates=self._floats(self._estimates),
            errors=self._floats(self._errors),
            statistics=self._floats(statistics),
            chances=self._floats([self._two_sided(each) for each in statistics]),
            letter=self._letter,
        )

    @cached_property
    def _printed(self) -> dict[int, tuple[Quantity, Quantity]]:
        """The estimate and standard error of each column that has them, as the summary prints them."""
        estimates, errors = r_format.estimates_and_errors(self._floats(self._estimates), self._floats(self._errors))
        printed = {}
        for index, estimate, error in zip(self._estimated, estimates, errors, strict=True):
            name = self.names[index]
            symbol = rf"b_{{{tex_words(name)}}}" if index else "b_0"
            printed[index] = (
                as_printed(f"coefficient of {name}", estimate, symbol),
                as_printed(f"standard error of {name}", error, rf"\text{{SE}}({symbol})"),
            )
        return printed

    def _position(self, name: str) -> int:
        if name not in self.names:
            known = nearest(name, self.names) or f" It has {', '.join(self.names)}."
            raise FormulaError(f"The model has no coefficient '{name}'.{known}")
        return self.names.index(name)

    def _printed_row(self, name: str) -> tuple[Quantity, Quantity]:
        missing = given(f"coefficient of {name}", _CONFOUNDED, "b")
        return self._printed.get(self._position(name), (missing, missing))

    def estimate(self, name: str) -> Quantity:
        return self._printed_row(name)[0]

    def standard_error(self, name: str) -> Quantity:
        return self._printed_row(name)[1]

    def p_value(self, name: str) -> Quantity:
        return given(f"p-value of {name}", self.p_values[self._position(name)], "p")

    def levels(self, factor: str) -> list[str]:
        if factor not in self._design.levels:
            raise FormulaError(f"'{factor}' is no factor of this model.{nearest(factor, self._design.levels)}")
        return self._design.levels[factor]

    def _check_case(self, case: dict[str, Any]) -> None:
        used = [*self._design.variables, *filter(None, [self._offset])]
        if missing := [each.name for each in used if each.name not in case]:
            raise FormulaError(f"A prediction needs a value for each predictor, such as {missing[0]}=....")
        for name, levels in self._design.levels.items():
            if case[name] not in levels:
                raise FormulaError(f"'{case[name]}' is no level of '{name}'. It has {', '.join(levels)}.")

    def _terms(self, case: dict[str, Any]) -> list[tuple[Mistake, Formula, str]]:
        """What a case's linear predictor adds up, each with the mistake of leaving it out."""
        self._check_case(case)

        def value(of: Variable) -> Formula:
            stated = case[of.name]
            is_worked = isinstance(stated, Quantity) and stated.definition is not None
            return of.of(stated if is_worked else given(of.name, stated, tex_words(of.name)))

        terms: list[tuple[Mistake, Formula, str]] = []
        for index, (estimate, _) in self._printed.items():
            column, term = self._design.columns[index], formula(estimate)
            if all(level is None or case[each.name] == level for each, level in column):
                for each in (each for each, level in column if level is None):
                    term *= value(each)
                terms.append(
                    (TERM_LEFT_OUT, term, f"the term for `{self.names[index]}`")
                    if index
                    else (NO_INTERCEPT, term, "the intercept")
                )
        if self._offset:
            terms.append((OFFSET_LEFT_OUT, value(self._offset), "the offset"))
        return terms

    def _omissions(self, case: dict[str, Any]) -> Iterator[tuple[Mistake, Formula, str]]:
        """The linear predictor with each term left out in turn."""
        terms = self._terms(case)
        whole = total(term for _, term, _ in terms)
        for mistake, term, what in terms:
            yield mistake, whole - term, f"That leaves out {what}."

    def _sum_of_terms(self, name: str, symbol: str, case: dict[str, Any]) -> Quantity:
        at_baseline = [f"`{case[name]}`" for name, levels in self._design.levels.items() if case.get(name) == levels[0]]
        return explained(
            name,
            symbol,
            total(term for _, term, _ in self._terms(case)),
            "Start from the intercept, and add each coefficient times its predictor.",
            lambda: self._omissions(case),
            detail="".join(f" {level} is a baseline level, so it adds nothing." for level in at_baseline),
        )
