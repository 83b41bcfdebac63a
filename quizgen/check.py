"""Try problems out: draw each many times, prove its examples, render it, and report what an author should know."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from quizgen import limits
from quizgen.bank import Bank, Entry, ProblemFile
from quizgen.bank.plan import PartPlan
from quizgen.errors import FileError, QuizgenError
from quizgen.generate import draw_problem
from quizgen.generate.drawing import Failures
from quizgen.generate.variants import show_stream, variants
from quizgen.marking import Reading, mark, read_number
from quizgen.marking.ranges import key_of
from quizgen.parallel import spread
from quizgen.problem import UNDEFINED, Part, Problem
from quizgen.progress import Progress, ignore
from quizgen.record import FORMAT, Paper, Record, Settings
from quizgen.render.formats import render_papers
from quizgen.render.html_writer import HtmlWriter
from quizgen.version import VERSION

DEFAULT_DRAWS = 200
_ENOUGH_TO_JUDGE = 20
_RENDERED = 10


class Report(Struct):
    """`rejections` gives each condition's share of all tries that it turned down. `seed` reproduces `fault`."""

    id: str
    draws: int = 0
    variants: int = 0
    examples: int = 0
    rejections: list[tuple[str, float]] = []
    warnings: list[str] = []
    fault: str = ""
    seed: str | None = None
    sample: Problem | None = None


def _key_text(part: Part) -> str:
    if part.kind != "choice":
        return part.answer
    return "; ".join(sorted(choice.text for choice in part.choices if choice.letter in part.answer.split(",")))


def _agrees(part: Part, expected: str) -> bool:
    """A number must be the key to the places written, or to those asked; a choice's text may be cut short."""
    if part.kind == "choice":
        wanted, keys = sorted(map(str.strip, expected.split(";"))), _key_text(part).split("; ")
        several = len(part.answer) > 1 and len(wanted) == len(keys) and all(map(str.startswith, keys, wanted))
        return several or (len(part.answer) == 1 and _key_text(part).startswith(expected))
    reading, key = read_number(expected, whole=not part.places), key_of(part)
    if not isinstance(reading, Reading):
        return False
    if not isinstance(key, Fraction) or not isinstance(reading.value, Fraction):
        return type(key) is type(reading.value)
    if reading.places is None or part.places is None:
        return reading.value == key
    return abs(reading.value - key) <= Fraction(1, 2 * 10 ** max(reading.places, part.places))


def _prove_examples(source: ProblemFile) -> None:
    document = source.document
    for index, example in enumerate(source.spec.examples):
        pins = source.plan.pins(example.given, document, "examples", index, "given")
        problem = draw_problem(source, show_stream(source, "example"), Entry((source,), given={source.id: pins}))
        parts = [part for part in problem.parts if part.kind != "written"]
        place = document.place("examples", index, "answers")
        if len(parts) != len(example.answers):
            raise FileError(place, f"Give {len(parts)} answers: one for each part that is not written.")
        for part, expected in zip(parts, example.answers, strict=True):
            if not _agrees(part, expected):
                raise FileError(
                    place,
                    f"The example gives {expected} for ({part.label}), but the key is {_key_text(part)}.",
                )


def _prove_marking(problem: Problem) -> None:
    for part in problem.parts:
        if part.kind != "written" and mark(problem, part.label, {part.label: part.answer}).status != "right":
            raise QuizgenError(f"The key of ({part.label}), {part.answer}, is not marked right.")


def _plans_by_label(source: ProblemFile, problem: Problem) -> dict[str, PartPlan]:
    sizes = (len(grid.boxes) for grid in problem.grids)
    plans = [plan for plan in source.plan.parts for _ in range(next(sizes) if plan.kind == "fill" else 1)]
    return {part.label: plan for part, plan in zip(problem.parts, plans, strict=True)}


def _is_expected(plan: PartPlan, expected: str) -> bool:
    """An `expect` line that names a part shows that the author means its answer to be what it is."""
    names = filter(None, (plan.spec.id, plan.spec.answer, plan.spec.fill))
    return any(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", expected) for name in names)


def _surprises(source: ProblemFile, sample: Problem, answers: dict[str, Counter[str]], draws: int) -> Iterator[str]:
    expected = " ".join(condition.text for condition in source.plan.expect)
    for label, plan in _plans_by_label(source, sample).items():
        seen = answers[label]
        if plan.kind in ("choice", "written") or _is_expected(plan, expected):
            continue
        if seen[UNDEFINED]:
            yield (
                f"({label}) is undefined in {seen[UNDEFINED]} of {draws} draws. If that is meant, say when in "
                "an 'expect' line that names it; if not, add a 'require'."
            )
        elif len(seen) == 1 and draws >= _ENOUGH_TO_JUDGE:
            yield f"({label}) is always '{next(iter(seen))}'. If that is meant, say so in an 'expect' line."


def _draw_many(source: ProblemFile, entry: Entry, draws: int, report: Report) -> None:
    failures, seen, shapes = Failures(), set(), set()
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    writer = HtmlWriter()
    for index in range(draws):
        report.seed = str(index + 1)
        problem = next(variants(source, entry, show_stream(source, report.seed), failures=failures)).problem
        if index < _RENDERED:
            _prove_marking(problem)
            writer.block(problem.question + "\n\n" + problem.solution, problem.figures)
        report.sample = report.sample or problem
        report.draws += 1
        seen.add(problem.variant)
        shapes.add(tuple((part.kind, part.instruction) for part in problem.parts))
        for part in problem.parts:
            if part.kind != "written":
                answers[part.label][_key_text(part)] += 1
    report.seed, report.variants = None, len(seen)
    tries = draws + failures.total()
    report.rejections = [(text, times / tries) for (_, text), times in failures.most_common()]
    unused = {condition.text for condition in source.plan.require} - {text for text, _ in report.rejections}
    report.rejections += [(text, 0) for text in sorted(unused)]
    report.warnings = list(_surprises(source, problem, answers, draws))
    if len(shapes) > 1:
        report.warnings.append(
            "The parts, or the form of their answers, differ between draws, which may give an answer away."
        )


def check_problem(source: ProblemFile, draws: int = DEFAULT_DRAWS, entry: Entry | None = None) -> Report:
    report = Report(source.path.stem)
    try:
        report.id = source.id
        _draw_many(source, replace(entry or Entry((source,)), choices=False), draws, report)
        _prove_examples(source)
        report.examples = len(source.spec.examples)
    except QuizgenError as error:
        report.fault = str(error)
    return report


def _typeset(reports: Sequence[Report]) -> None:
    """Typeset a variant of each problem in one go, and only on a failure find out whose it is."""
    samples = tuple(report.sample for report in reports if report.sample)
    try:
        render_papers(Record(FORMAT, VERSION, "", Settings(), (Paper("CHECK", None, samples),)))
    except QuizgenError as error:
        if len(reports) == 1:
            reports[0].fault, reports[0].seed = str(error), "1"
        for report in reports if len(reports) > 1 else ():
            _typeset([report])


def check_bank(bank: Bank, draws: int = DEFAULT_DRAWS, progress: Progress = ignore) -> list[Report]:
    """A report on each problem. `progress` is called as each is done."""
    if not 1 <= draws <= limits.DRAWS:
        raise QuizgenError(f"The number of draws must be from 1 to {limits.DRAWS:,}.")
    reports = []
    for report in spread(lambda source: check_problem(source, draws, bank.entry_for(source)), bank.problems):
        reports.append(report)
        progress(len(reports), len(bank.problems))
    _typeset([report for report in reports if not report.fault])
    return reports
