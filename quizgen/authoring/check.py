"""Try problems out: draw each many times, prove its examples, render it, and report what an author should know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from quizgen import limits
from quizgen.authoring.digits import Sample
from quizgen.authoring.examples import prove_examples
from quizgen.authoring.surprises import samples_of, surprises
from quizgen.bank import Bank, Entry, ProblemFile
from quizgen.errors import QuizgenError
from quizgen.exact.numbers import parsed
from quizgen.generate import drawing
from quizgen.generate.variants import finish, show_stream, variants
from quizgen.marking.judging import mark
from quizgen.marking.ranges import accepts
from quizgen.model.problem import UNDEFINED, Problem
from quizgen.model.record import FORMAT, Paper, Record, Settings
from quizgen.render.formats import render_papers
from quizgen.render.html.writer import HtmlWriter
from quizgen.system.parallel import parallel_map
from quizgen.system.progress import Progress, ignore
from quizgen.version import VERSION

DEFAULT_DRAWS = 200
_DRAWS_RENDERED = 10
_DRAWS_SAMPLED = 5
_ON_A_PAPER = 10


class CheckReport(Struct):
    """What `check` found in one problem.

    `rejections` gives each condition's share of all tries that it turned down. `seed` reproduces `fault`.
    """

    id: str
    draws: int = 0
    variants: int = 0
    examples: int = 0
    rejections: list[tuple[str, float]] = []
    warnings: list[str] = []
    fault: str = ""
    seed: str | None = None
    sample: Problem | None = None


def _prove_marking(problem: Problem) -> None:
    for part in problem.parts:
        right = part.kind == "written" or mark(problem, part.label, {part.label: part.answer}).status == "right"
        if part.kind == "number" and part.answer != UNDEFINED:
            # Marking takes the printed key on trust, so that is held to the exact value here.
            right = right and accepts(part, parsed(part.answer))
        if not right:
            raise QuizgenError(f"The key of ({part.label}), {part.answer}, is not marked right.")


def _samples(source: ProblemFile, entry: Entry, seed: str) -> list[Sample]:
    """Draw a variant again, this time keeping the formulas behind it."""
    for scope, stream in drawing.draws(source, entry, show_stream(source, seed), drawing.Failures()):
        if problem := finish(source, entry, scope, stream):
            return samples_of(source, problem, scope)
    return []


def _rejections(source: ProblemFile, failures: drawing.Failures, draws: int) -> list[tuple[str, float]]:
    tries = draws + failures.total()
    shares = [(text, times / tries) for (_, text), times in failures.most_common()]
    unused = {condition.text for condition in source.plan.require} - {text for text, _ in shares}
    return shares + [(text, 0) for text in sorted(unused)]


def _draw_many(source: ProblemFile, entry: Entry, draws: int, report: CheckReport) -> None:
    """Fill in the report as the draws go, so that after a fault it holds the seed."""
    failures, writer = drawing.Failures(), HtmlWriter()
    # Warnings are on the whole problem, as its file has it, whichever parts a set keeps.
    whole = replace(entry, parts=())
    problems, samples = [], []
    for index in range(draws):
        report.seed = str(index + 1)
        problem = next(variants(source, whole, show_stream(source, report.seed), failures=failures)).problem
        if index < _DRAWS_RENDERED:
            shown = next(variants(source, entry, show_stream(source, report.seed))).problem if entry.parts else problem
            _prove_marking(shown)
            writer.block(shown.question + "\n\n" + shown.solution, shown.figures)
            report.sample = report.sample or shown
        if index < _DRAWS_SAMPLED <= draws:
            samples += _samples(source, whole, report.seed)
        # The prose and figures of many draws would fill the memory, and no warning reads them.
        problems.append(replace(problem, question="", solution="", figures=()))
        report.draws += 1
    report.seed = None
    report.variants = len({problem.variant for problem in problems})
    report.rejections = _rejections(source, failures, draws)
    report.warnings = list(surprises(source, problems, samples, is_pinned=bool(entry.given.get(source.id))))


def check_problem(source: ProblemFile, draws: int = DEFAULT_DRAWS, entry: Entry | None = None) -> CheckReport:
    report = CheckReport(source.path.stem)
    try:
        report.id = source.id
        _draw_many(source, replace(entry or Entry((source,)), choices=False), draws, report)
        prove_examples(source)
        report.examples = len(source.spec.examples)
    except QuizgenError as error:
        report.fault = str(error)
    return report


def _typeset(reports: Sequence[CheckReport]) -> None:
    """Typeset a variant of each problem in one go, and only on a failure find out whose it is."""
    samples = tuple(report.sample for report in reports if report.sample)
    papers = tuple(
        Paper("CHECK", None, samples[start : start + _ON_A_PAPER]) for start in range(0, len(samples), _ON_A_PAPER)
    )
    try:
        if papers:
            render_papers(Record(format=FORMAT, quizgen=VERSION, seed="", settings=Settings(), papers=papers))
    except QuizgenError as error:
        if len(reports) == 1:
            reports[0].fault, reports[0].seed = str(error), "1"
        else:
            for report in reports:
                _typeset([report])


def check_bank(bank: Bank, draws: int = DEFAULT_DRAWS, progress: Progress = ignore) -> list[CheckReport]:
    """A report on each problem. `progress` is called as each is done."""
    if not 1 <= draws <= limits.DRAWS:
        raise QuizgenError(f"The number of draws must be from 1 to {limits.DRAWS:,}.")
    reports = []
    for report in parallel_map(lambda source: check_problem(source, draws, bank.entry_for(source)), bank.problems):
        reports.append(report)
        progress(len(reports), len(bank.problems))
    _typeset([report for report in reports if not report.fault])
    return reports
