"""One problem file. It is read when first needed and compiled when first drawn, so a large bank starts fast."""

import re
from functools import cached_property
from pathlib import Path

from quizgen.bank.document import Document
from quizgen.bank.problems.plan import Plan
from quizgen.bank.problems.schema import ProblemSpec
from quizgen.bank.validation import validated
from quizgen.errors import FileError, Place
from quizgen.model.subject import subject_of, yaml_files
from quizgen.system.files import as_text
from quizgen.system.resources import PROBLEM_BANK

LESSON_FILE = "lesson.yaml"
_DIFFICULTY = re.compile(rb"^difficulty: ([123])\s", re.MULTILINE)


def is_lesson(document: Document) -> bool:
    keys = document.data if isinstance(document.data, dict) else {}
    is_other_kind = any(key in keys for key in ("parts", "problems", *yaml_files()))
    return not is_other_kind and ("sections" in keys or document.path.name == LESSON_FILE)


class ProblemFile:
    def __init__(self, path: Path, document: Document | None = None) -> None:
        self.path, self.place = path, Place(str(path))
        self.built_in = path.parent.parent == PROBLEM_BANK
        if document is not None:
            self.document = document

    @cached_property
    def document(self) -> Document:
        return Document(self.path)

    @cached_property
    def spec(self) -> ProblemSpec:
        if is_lesson(self.document):
            raise FileError(self.place, "This is a lesson, not a problem. Read it with `quizgen learn`.")
        return validated(self.document, ProblemSpec)

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.id, self.spec, self.document)

    @cached_property
    def id(self) -> str:
        return self.path.stem if self.built_in else self.spec.id or as_text(self.path.stem)

    @cached_property
    def topic(self) -> str:
        return self.path.parent.name if self.built_in else self.spec.topic or as_text(self.path.resolve().parent.name)

    @property
    def subject(self) -> str:
        return subject_of(self.topic)

    @property
    def title(self) -> str:
        return self.spec.title

    @cached_property
    def difficulty(self) -> int:
        # A drill needs this for the whole bank before its first question, and parsing would be most of its start.
        if self.built_in and (line := _DIFFICULTY.search(self.path.read_bytes())):
            return int(line[1])
        return self.spec.difficulty

    @property
    def data_files(self) -> list[Path]:
        """The paths under `data:`. They are checked only when the plan reads them."""
        declared = () if self.built_in else self.spec.data.values()
        return [self.path.resolve().parent / data.file.replace("\\", "/") for data in declared]

    def __getstate__(self) -> dict[str, object]:
        """Leave the plan out of a pickle: a spawned worker compiles its own."""
        return {name: value for name, value in vars(self).copy().items() if name != "plan"}

    def __repr__(self) -> str:
        return f"<ProblemFile {self.id}>"
