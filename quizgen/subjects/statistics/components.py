"""Principal components, printed as R's `prcomp` prints them."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, combinations
from typing import Any

from quizgen import limits
from quizgen.errors import FormulaError, Redraw, nearest
from quizgen.exact import Numeric, Quantity, Scenario, count
from quizgen.exact.vectors import Vector
from quizgen.language import Scope, function, readable
from quizgen.language.vectors import name_of
from quizgen.subjects.statistics import r_format
from quizgen.subjects.statistics.decimals import as_decimal, as_inexact, working_precision
from quizgen.subjects.statistics.least_squares import dot
from quizgen.subjects.statistics.models import as_printed

_NEGLIGIBLE = Decimal("1e-24")
_IMPORTANCE = ("Standard deviation", "Proportion of Variance", "Cumulative Proportion")


def _rotate(rows: list[list[Decimal]], i: int, j: int, cosine: Decimal, sine: Decimal) -> None:
    pairs = list(zip(rows[i], rows[j], strict=True))
    rows[i], rows[j] = [cosine * a - sine * b for a, b in pairs], [sine * a + cosine * b for a, b in pairs]


def _eigenpairs(matrix: list[list[Decimal]]) -> list[tuple[Decimal, list[Decimal]]]:
    """A symmetric matrix's eigenvalues with their vectors, largest first, by Jacobi's rotations."""
    indices = range(len(matrix))
    vectors = [[Decimal(i == j) for j in indices] for i in indices]
    noise = _NEGLIGIBLE * sum(matrix[i][i] for i in indices)
    while any(abs(matrix[i][j]) > noise for i, j in combinations(indices, 2)):
        for i, j in combinations(indices, 2):
            if abs(matrix[i][j]) > noise:
                cotangent = (matrix[j][j] - matrix[i][i]) / (2 * matrix[i][j])
                tangent = (1 / (abs(cotangent) + (cotangent * cotangent + 1).sqrt())).copy_sign(cotangent)
                cosine = 1 / (tangent * tangent + 1).sqrt()
                _rotate(vectors, i, j, cosine, tangent * cosine)
                _rotate(matrix, i, j, cosine, tangent * cosine)
                matrix = [list(column) for column in zip(*matrix, strict=True)]
                _rotate(matrix, i, j, cosine, tangent * cosine)
    values = [matrix[i][i] if matrix[i][i] > noise else Decimal(0) for i in indices]
    return sorted(zip(values, vectors, strict=True), key=lambda pair: -pair[0])


def _oriented(loadings: list[Decimal]) -> list[Decimal]:
    """A component's sign is arbitrary, so its first loading that is not 0 is made positive."""
    cleaned = [round(loading, 20) for loading in loadings]
    return cleaned if next(filter(None, cleaned)) > 0 else [-loading for loading in cleaned]


def _centered(name: str, values: list[Numeric], scale: bool) -> list[Decimal]:
    column = list(map(as_decimal, values))
    mean = sum(column) / Decimal(len(column))
    deviations = [value - mean for value in column]
    if len(set(column)) == 1:
        raise Redraw(f"'{name}' does not vary, so it has no part in principal components.")
    spread = (dot(deviations, deviations) / (len(column) - 1)).sqrt() if scale else 1
    return [deviation / spread for deviation in deviations]


@readable(
    "Principal components",
    n="The number of cases",
    names="The variables' names",
    variances="A vector of the components' variances, largest first",
    standard_deviations="A vector of their square roots",
    proportions="A vector of each one's share of the variance",
    cumulative="A vector of the running totals of those shares",
    loadings="A vector of a component's loadings in full. Components are numbered from 1",
    scores="A vector of the cases' scores on a component",
    standard_deviation="A component's standard deviation, as the summary prints it",
    proportion="A component's share of the variance, as the summary prints it",
    loading="A variable's loading, as `rotation` prints it",
    summary="What R prints for `summary(prcomp(...))`",
    rotation="The loadings, as R prints `prcomp(...)$rotation`",
)
class Components(Scenario):
    """The principal components of some variables. Components are numbered from 1."""

    def __init__(self, data: dict[str, list[Numeric]], scale: bool) -> None:
        self.names = list(data)
        with working_precision():
            self._columns = [_centered(name, values, scale) for name, values in data.items()]
            self.n = len(self._columns[0])
            covariances = [[dot(a, b) / (self.n - 1) for b in self._columns] for a in self._columns]
            pairs = _eigenpairs(covariances)[: self.n]
            variances = [variance for variance, _ in pairs]
            self._loadings = [_oriented(vector) for _, vector in pairs]
            shares = [variance / sum(variances) for variance in variances]
            self._rows = ([variance.sqrt() for variance in variances], shares, list(accumulate(shares)))
        self.variances = Vector(map(as_inexact, variances), "variances", r"\lambda")
        self.standard_deviations = Vector(map(as_inexact, self._rows[0]), "standard deviations", "s")
        self.proportions = Vector(map(as_inexact, shares), "proportions of variance", "p")
        self.cumulative = Vector(map(as_inexact, self._rows[2]), "cumulative proportions", "c")

    def __str__(self) -> str:
        return f"components of {', '.join(self.names)}: {', '.join(f'{each:.6g}' for each in self._rows[0])}"

    def _index(self, component: Numeric) -> int:
        if not 1 <= (wanted := count(component, "The component")) <= len(self._loadings):
            raise FormulaError(f"The components are numbered from 1 to {len(self._loadings)}.")
        return wanted - 1

    def loadings(self, component: Numeric) -> Vector:
        return Vector(map(as_inexact, self._loadings[self._index(component)]), "loadings", r"\phi")

    def scores(self, component: Numeric) -> Vector:
        loadings = self._loadings[self._index(component)]
        with working_precision():
            scores = [as_inexact(dot(case, loadings)) for case in zip(*self._columns, strict=True)]
        return Vector(scores, "scores", "z")

    @cached_property
    def _importance(self) -> list[list[str]]:
        """The printed column of each component."""
        return [
            r_format.formatted([float(deviation), round(float(share), 5), round(float(so_far), 5)], 4)
            for deviation, share, so_far in zip(*self._rows, strict=True)
        ]

    @cached_property
    def _rotation(self) -> list[list[str]]:
        return [r_format.formatted(list(map(float, loadings)), 7) for loadings in self._loadings]

    def _printed(self, row: int, component: Numeric, letter: str) -> Quantity:
        index = self._index(component)
        name = f"{_IMPORTANCE[row].lower()} of PC{index + 1}"
        return as_printed(name, self._importance[index][row], f"{letter}_{{{index + 1}}}")

    def standard_deviation(self, component: Numeric) -> Quantity:
        return self._printed(0, component, "s")

    def proportion(self, component: Numeric) -> Quantity:
        return self._printed(1, component, "p")

    def loading(self, name: str, component: Numeric) -> Quantity:
        if name not in self.names:
            raise FormulaError(f"There is no variable '{name}' in these components.{nearest(name, self.names)}")
        row, index = self.names.index(name), self._index(component)
        symbol = rf"\phi_{{{row + 1},{index + 1}}}"
        return as_printed(f"loading of {name} on PC{index + 1}", self._rotation[index][row], symbol)

    @property
    def summary(self) -> str:
        return r_format.block(["Importance of components:", *_by_component(_IMPORTANCE, self._importance)])

    @property
    def rotation(self) -> str:
        return r_format.block(_by_component(self.names, self._rotation))

    def table(self) -> str:
        return self.summary


def _by_component(row_names: Sequence[str], columns: list[list[str]]) -> list[str]:
    return r_format.matrix(row_names, ((f"PC{index}", cells) for index, cells in enumerate(columns, 1)))


@function
def principal_components(scope: Scope, *variables: Any, scale: bool = True) -> Components:
    """The principal components of two or more lists, or of a mapping from names to lists. Each is centered, and
    standardized unless `scale=false`."""
    if len(variables) == 1 and isinstance(variables[0], dict):
        data = variables[0]
    else:
        data = {name_of(scope, values) or f"x{index}": values for index, values in enumerate(variables, 1)}
    if not 2 <= len(data) <= limits.MODEL_COEFFICIENTS or not all(isinstance(each, list) for each in data.values()):
        raise FormulaError(f"Principal components need from 2 to {limits.MODEL_COEFFICIENTS} lists of numbers.")
    sizes = set(map(len, data.values()))
    if len(sizes) > 1 or min(sizes) < 2:
        raise FormulaError("Every variable needs a value for each case, and there must be at least two cases.")
    scope.spend(len(data) * (min(sizes) + len(data) ** 2))
    return Components(data, scale)
