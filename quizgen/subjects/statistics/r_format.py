"""Numbers, tables and calls, laid out as R prints them. R rounds in binary, so these take floats."""

from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from math import isfinite, isnan

_WIDTH, _CALL_WIDTH = 80, 60
_EXACT = Context(prec=28)
_SMALLEST_P = 2.0**-52
_STARS = {0.001: "***", 0.01: "**", 0.05: "*", 0.1: "."}
_LEGEND = ["---", "Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1"]


def block(lines: Iterable[str]) -> str:
    """Lines as a Markdown code block."""
    return "\n\n```\n" + "\n".join(line.rstrip() for line in lines) + "\n```\n\n"


def _power(value: float) -> int:
    """The power of ten of the first digit."""
    return Decimal(repr(value)).adjusted()


def formatted(values: Sequence[float], digits: int) -> list[str]:
    """All get the decimals that show each to `digits` significant digits, in the narrower of the two notations."""
    finite = [value for value in values if isfinite(value)]
    numbers = [Decimal(f"{value:.{digits - 1}e}").normalize(_EXACT) for value in finite]
    decimals = max([0, *(-int(each.as_tuple().exponent) for each in numbers)])
    figures = max([1, *(len(each.as_tuple().digits) for each in numbers)])
    styles = (f".{decimals}f", f".{figures - 1}e")
    style = min(styles, key=lambda style: max((len(format(value + 0.0, style)) for value in finite), default=0))
    texts = [format(value + 0.0, style) if isfinite(value) else _not_finite(value) for value in values]
    return [text.rjust(max(map(len, texts))) for text in texts]


def _not_finite(value: float) -> str:
    return "NaN" if isnan(value) else "Inf" if value > 0 else "-Inf"


def one(value: float, digits: int) -> str:
    return formatted([value], digits)[0]


def without_noise(values: Sequence[float], digits: int) -> list[float]:
    """Rounded so that what is tiny beside the largest becomes 0, as by `zapsmall`."""
    largest = max(map(abs, values))
    places = max(0, round(digits - float(Decimal(largest).log10(_EXACT)))) if largest else digits
    return [round(value, places) for value in values]


def p_values(values: Sequence[float], digits: int) -> list[str]:
    texts = dict.fromkeys(range(len(values)), "NaN")
    for is_fixed in (True, False):
        group = [i for i, p in enumerate(values) if p >= _SMALLEST_P and (p >= 1e-4) == is_fixed]
        texts |= dict(zip(group, formatted([values[i] for i in group], digits), strict=True))
    widest = max((len(texts[i]) for i, p in enumerate(values) if p >= _SMALLEST_P), default=0)
    gap = " " if widest > 6 or digits > 3 else ""
    return [
        f"<{gap}{one(_SMALLEST_P, max(1, digits - 2))}" if p < _SMALLEST_P else texts[i] for i, p in enumerate(values)
    ]


def matrix(row_names: Sequence[str], columns: Iterable[tuple[str, Sequence[str]]]) -> list[str]:
    """Columns under their headings. Those that do not fit the width continue below."""
    margin = max(map(len, row_names))
    blocks: list[list[str]] = []
    for heading, cells in columns:
        width = 1 + max(map(len, (heading, *cells)))
        if not blocks or len(blocks[-1][0]) + width > _WIDTH:
            blocks.append([name.ljust(margin) for name in ("", *row_names)])
        blocks[-1] = [line + cell.rjust(width) for line, cell in zip(blocks[-1], (heading, *cells), strict=True)]
    return [line for lines in blocks for line in lines]


def named_values(names: Sequence[str], values: Sequence[float], digits: int, gap: int = 1) -> list[str]:
    texts = formatted(values, digits)
    width = max(map(len, (*names, *texts)))
    across = max(1, _WIDTH // (width + gap))
    return [
        (" " * gap).join(cell.rjust(width) for cell in cells[start : start + across])
        for start in range(0, len(names), across)
        for cells in (names, texts)
    ]


def call(function: str, response: str, terms: Sequence[str], arguments: Sequence[str]) -> list[str]:
    """A call to fit a model. A line ends at the first comma or plus that is past the width."""
    pieces = [f"{term} + " for term in terms[:-1]] + [f"{each}, " for each in (terms[-1], *arguments)]
    pieces[-1] = pieces[-1].removesuffix(", ") + ")"
    lines = [f"{function}(formula = {response} ~ {pieces[0]}"]
    for piece in pieces[1:]:
        if len(lines[-1]) > _CALL_WIDTH:
            lines.append("    ")
        lines[-1] += piece
    return ["Call:", *lines]


def estimates_and_errors(estimates: Sequence[float], errors: Sequence[float]) -> tuple[list[str], list[str]]:
    """The first two columns of a table of coefficients, which share their decimals."""
    both = [*estimates, *errors]
    places = max([1, *(3 - _power(value) for value in both if value and isfinite(value))])
    texts = formatted([round(value, places) for value in both], 4)
    return texts[: len(estimates)], texts[len(estimates) :]


def coefficients(
    names: Sequence[str],
    estimated: Sequence[str],
    *,
    estimates: Sequence[float],
    errors: Sequence[float],
    statistics: Sequence[float],
    chances: Sequence[float],
    letter: str,
) -> list[str]:
    """The table of coefficients. The numbers are for the `estimated` names, and the other rows are NA."""

    def in_rows(texts: Sequence[str], otherwise: str = "NA") -> list[str]:
        by_name = dict(zip(estimated, texts, strict=True))
        return [by_name.get(name, otherwise) for name in names]

    estimate_texts, error_texts = estimates_and_errors(estimates, errors)
    columns = [
        ("Estimate", in_rows(estimate_texts)),
        ("Std. Error", in_rows(error_texts)),
        (f"{letter} value", in_rows(formatted([round(value, 3) for value in statistics], 4))),
        (f"Pr(>|{letter}|)", in_rows(p_values(chances, 3))),
    ]
    stars = [next((mark for level, mark in _STARS.items() if p <= level), "") for p in chances]
    if any(stars):
        columns.append(("", in_rows([mark.ljust(max(map(len, stars))) for mark in stars], "")))
    left_out = len(names) - len(estimated)
    heading = f"Coefficients: ({left_out} not defined because of singularities)" if left_out else "Coefficients:"
    return [heading, *matrix(names, columns), *(_LEGEND if any(stars) else [])]
