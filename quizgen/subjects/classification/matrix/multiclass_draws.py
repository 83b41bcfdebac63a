"""Ways for a problem file to get a matrix with more than two classes."""

from quizgen.exact import Numeric, count
from quizgen.language import Scope, function
from quizgen.subjects.classification.matrix.confusion_matrix import matrix_style
from quizgen.subjects.classification.matrix.multiclass import Multiclass
from quizgen.subjects.classification.story import Forms


@function
def multiclass(
    scope: Scope, rows: list[list[Numeric]], labels: list[str], case: str = "case", cases: str = ""
) -> Multiclass:
    """A matrix of any size, from a row of counts for each actual class. Labels are adjectives, such as "severe"."""
    return Multiclass(rows, labels, Forms(case, cases or f"{case}s"), matrix_style(scope)[1])


@function
def typical_multiclass(
    scope: Scope, sizes: list[Numeric], labels: list[str], case: str = "case", cases: str = ""
) -> Multiclass:
    """A useful but imperfect classifier of ordered classes with these `sizes`. It does best on the first class,
    and confuses neighbors most."""
    rows: list[list[Numeric]] = []
    for index, size in enumerate(count(each, "A class size") for each in sizes):
        errors = size * scope.stream.between(*((22, 50) if index else (6, 18))) // 100
        weights = [
            scope.stream.between(4, 9) * 36 // (other - index) ** 2 if other != index else 0
            for other in range(len(sizes))
        ]
        row = [-(-errors * weight // max(1, sum(weights))) for weight in weights]
        row[index] = size - sum(row)
        rows.append([*row])
    return multiclass(scope, rows, labels, case, cases)
