"""Decide whether handwriting can be marked as it was read: only if no likely misreading would change the points."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import digits
from typing import NamedTuple

from quizgen.course.adjustments.rules import Marker
from quizgen.exact import Number
from quizgen.marking.judging import mark
from quizgen.model.problem import Part, Problem

# Texts with their chances, likeliest first.
Readings = Sequence[tuple[str, float]]

# A right answer is written hundreds of times as often as any one near miss. So a reading that earns the points needs
# only a fair chance, while even a remote one casts doubt on a reading that does not. The bounds were set on
# handwriting that the benchmark does not use.
_FAIR_CHANCE = 0.25
_REMOTE_CHANCE = 1e-4
_CERTAIN = 0.98
_BY_THE_KEY = Marker()
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(\.\d{3})+")


class Read(NamedTuple):
    """An answer's `text`. A `doubt` says why a person must look at it, as that it could be the `alternative`."""

    text: str
    doubt: str = ""
    alternative: str = ""


def with_commas(text: str, part: Part) -> str:
    """In handwriting a comma and a point look alike, and both are read as a point. Tell them apart by their place."""
    if _THOUSANDS.fullmatch(text) and (not part.places or text.count(".") > 1):
        return text.replace(".", ",")
    whole, point, decimals = text.rpartition(".")
    return whole.replace(".", ",") + point + decimals if _THOUSANDS.fullmatch(whole) else text


def _overlooked(text: str) -> Iterator[str]:
    """Misreadings that the model makes with confidence: a small sign missed, or any one digit wrong, lost or added."""
    bare = text.replace(".", "").replace(",", "")
    yield from (f"-{text}", text.removeprefix("-"), f"{text}%", f"0.{bare}")
    for index in range(len(bare) + 1):
        yield f"{bare[:index]}.{bare[index:]}"
    for index, sign in enumerate(text):
        before, after = text[:index], text[index + 1 :]
        if sign.isdigit():
            yield from (before + other + after for other in (*digits, ""))
            yield from (before + other + sign + after for other in digits)
        if sign == "1":
            yield f"{before}/{after}"
    yield from (f"{text}1", text + text[-1:], text.replace("6", "0"), f"{text[:-1]}%")


def _points(problem: Problem, parts: Sequence[Part], answers: Mapping[str, str], marker: Marker) -> list[Number] | None:
    """None if the first of the parts cannot be read."""
    verdicts = [marker.mark(problem, part.label, answers) for part in parts]
    return None if verdicts[0].status == "unreadable" else [verdict.points for verdict in verdicts]


def _likeliest(problem: Problem, part: Part, answers: Mapping[str, str], readings: Readings) -> tuple[str, float]:
    """The reading to mark, with its chance. Readings that earn all the points add up, as 0.24 and 0.2400 do."""
    full = []
    for text, chance in readings:
        if chance > _FAIR_CHANCE / 10 and mark(problem, part.label, {**answers, part.label: text}).points == part.worth:
            full.append((text, chance))
    total = sum(chance for _, chance in full)
    return (full[0][0], total) if part.worth and total >= _FAIR_CHANCE else readings[0]


def settle(
    problem: Problem,
    part: Part,
    answers: Mapping[str, str],
    readings: Readings,
    on_sure_ground: bool,
    marker: Marker = _BY_THE_KEY,
) -> Read:
    """Weigh the readings of a handwritten number.

    `answers` are the other parts'. The part is `on_sure_ground` if those from which it may follow are settled.
    The `marker` knows which other answers earn points. Those are rarer than the key, and get no benefit of the doubt.
    """
    text, chance = _likeliest(problem, part, answers, readings)
    later = problem.parts[problem.parts.index(part) + 1 :]
    parts = [part, *(each for each in later if each.follows and answers.get(each.label))]
    points = _points(problem, parts, {**answers, part.label: text}, marker)
    if points is None or chance < _FAIR_CHANCE:
        return Read(text, "The writing is unclear.")
    if mark(problem, part.label, {**answers, part.label: text}).points == part.worth:
        return Read(text)
    if part.follows and not on_sure_ground and chance < _CERTAIN:
        return Read(text, "It may follow from an earlier answer that is in doubt.")
    others = {other: likelihood for other, likelihood in readings if likelihood >= _REMOTE_CHANCE}
    others |= {other: _REMOTE_CHANCE for other in _overlooked(text) if other not in others}
    for other, likelihood in others.items():
        changed = _points(problem, parts, {**answers, part.label: other}, marker)
        if changed is None or changed == points:
            continue
        earns_more = any(new > old for new, old in zip(changed, points, strict=True))
        if earns_more or likelihood > _FAIR_CHANCE:
            return Read(text, f"It may be {other}, which would change the points.", other)
    return Read(text)
