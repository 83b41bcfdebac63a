"""A drawn lesson and a glossary entry: frozen, plain data. Text is Markdown, except titles, headings and names."""

import re

from msgspec import Struct

from quizgen.model.figure import Figure
from quizgen.model.problem import Problem
from quizgen.text.markup import capitalised, escape, paragraphs


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.lower()))


class Term(Struct, frozen=True, omit_defaults=True):
    """A glossary entry. `formula` is TeX, and `legend` says what its symbols stand for.

    `undefined` is a clause that follows "undefined when".
    """

    name: str
    meaning: str
    other_names: tuple[str, ...] = ()
    formula: str = ""
    legend: str = ""
    undefined: str = ""
    example: str = ""

    @property
    def definition(self) -> str:
        """One paragraph: the name, what it means, when it is undefined, and its other names."""
        sentences = [f"**{escape(capitalised(self.name))}.** {self.meaning}"]
        if self.undefined:
            sentences.append(f"It is undefined when {self.undefined}.")
        # A mere shortening, such as "kappa", is only for looking the term up.
        if others := [escape(other) for other in self.other_names if not _words(other) <= _words(self.name)]:
            sentences.append(f"*Also:* {', '.join(others)}.")
        return " ".join(sentences)

    @property
    def markdown(self) -> str:
        """The whole entry."""
        formula = f"$${self.formula}$$" if self.formula else ""
        example = f"**Example.** {self.example}" if self.example else ""
        return paragraphs(self.definition, formula, self.legend, example)


class Example(Struct, frozen=True, omit_defaults=True):
    """A problem in a lesson. `worked` is its question with the steps that are done for the student.

    `left` holds the labels of the parts that remain to be asked. The text refers to the problem's figures.
    """

    problem: Problem
    worked: str
    left: tuple[str, ...] = ()


class Section(Struct, frozen=True, omit_defaults=True):
    """`text` refers to `figures`. The example, if there is one, comes after it."""

    heading: str
    text: str
    figures: tuple[Figure, ...] = ()
    example: Example | None = None


class Lesson(Struct, frozen=True, omit_defaults=True):
    """`builds_on` holds the titles of the lessons to read first, and `terms` the entries that this one teaches."""

    topic: str
    title: str
    sections: tuple[Section, ...]
    builds_on: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()
    exercises: tuple[Problem, ...] = ()
