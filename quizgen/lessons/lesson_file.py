"""One lesson file, with its text compiled and the problems that it names found."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.bank import Entry, ProblemFile
from quizgen.bank.document import Document
from quizgen.bank.problems.plan import Drawn, Plan
from quizgen.bank.problems.schema import ProblemSpec
from quizgen.bank.problems.sources import find
from quizgen.bank.validation import validated
from quizgen.errors import FileError, Place, QuizgenError
from quizgen.language import Template
from quizgen.lessons.schema import LessonSpec, SectionSpec
from quizgen.system.files import as_text
from quizgen.system.resources import PROBLEM_BANK


class SectionPlan(NamedTuple):
    heading: Template
    text: Template
    example: ProblemFile | None
    given: Mapping[str, Drawn]
    leave: int
    place: Place


class LessonFile:
    """`entry` is that of the topic's problems in a set, whose stories and words the lesson then takes."""

    def __init__(self, path: Path, entry: Entry | None = None) -> None:
        self.path, self.place = path, Place(str(path))
        self.built_in = path.parent.parent == PROBLEM_BANK
        self.entry = replace(entry or Entry(()), given={}, points=None, choices=False, parts=())

    @cached_property
    def document(self) -> Document:
        return Document(self.path)

    @cached_property
    def spec(self) -> LessonSpec:
        return validated(self.document, LessonSpec)

    @cached_property
    def topic(self) -> str:
        return self.path.parent.name if self.built_in else self.spec.topic or as_text(self.path.resolve().parent.name)

    @property
    def id(self) -> str:
        return f"{self.topic}/{as_text(self.path.stem)}"

    @property
    def title(self) -> str:
        return self.entry.conventions.reword_plain(self.spec.title)

    @cached_property
    def plan(self) -> Plan:
        """The lesson's values are drawn as those of a problem that asks nothing."""
        spec = self.spec
        values = ProblemSpec(
            title=spec.title, question="", parts=[], draw=spec.draw, require=spec.require, expect=spec.expect
        )
        return Plan(self.id, values, self.document)

    @cached_property
    def sections(self) -> list[SectionPlan]:
        return [self._section(spec, index) for index, spec in enumerate(self.spec.sections)]

    @cached_property
    def exercises(self) -> list[ProblemFile]:
        return [self._problem(name, "exercises", index) for index, name in enumerate(self.spec.exercises)]

    def template(self, text: str, *route: str | int) -> Template:
        return Template(text, self.document.place(*route), list(self.plan.draws))

    def _problem(self, name: str, *route: str | int) -> ProblemFile:
        place = self.document.place(*route)
        try:
            first, *others = find(name, self.path.parent)
        except FileError:
            raise
        except QuizgenError as error:
            raise FileError(place, str(error)) from None
        if others:
            raise FileError(place, f"'{name}' holds several problems. Name one, such as {first.id}.")
        return first

    def _section(self, spec: SectionSpec, index: int) -> SectionPlan:
        route = ("sections", index)
        if not spec.example and (spec.leave or spec.given or not spec.text):
            wanted = "an 'example'" if spec.text else "'text' or an 'example'"
            raise FileError(self.document.place(*route), f"This section needs {wanted}.")
        example = self._problem(spec.example, *route, "example") if spec.example else None
        return SectionPlan(
            heading=self.template(spec.heading, *route, "heading"),
            text=self.template(spec.text, *route, "text"),
            example=example,
            given=example.plan.pins(spec.given, self.document, *route, "given") if example else {},
            leave=spec.leave,
            place=self.document.place(*route, "leave"),
        )

    def __repr__(self) -> str:
        return f"<LessonFile {self.id}>"
