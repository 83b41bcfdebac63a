"""The keys that a lesson file may have. Validation and the JSON Schema both come from here."""

from typing import Annotated, Any

from msgspec import Meta

from quizgen import limits
from quizgen.bank.problems.schema import FORMAT, Spec, Text, about


class SectionSpec(Spec):
    """One screen of a lesson: text, then perhaps a problem as an example."""

    heading: Annotated[Text, about("A few words, such as the question that the section answers.")]
    text: Annotated[Text, about("Markdown with $TeX$, in which {{ name }} prints a drawn value.")] = ""
    example: Annotated[Text, about("A problem to work through: a built-in id, or a file beside this one.")] = ""
    given: Annotated[dict[str, Any], about("Values that replace lines of the example's 'draw'.")] = {}
    leave: Annotated[
        int,
        Meta(ge=0, le=limits.PARTS),
        about("How many of the example's last parts are left to the student. A table to fill in counts as one."),
    ] = 0


class TermSpec(Spec):
    """An entry for the glossary."""

    name: Annotated[Text, about("The term, as it is written in the middle of a sentence.")]
    meaning: Annotated[Text, about("What it means, in plain words.")]
    also: Annotated[list[Text], about("Its other names.")] = []
    formula: Annotated[Text, about("TeX, without dollar signs. It goes on the formula sheet too.")] = ""
    legend: Annotated[Text, about("What the formula's symbols stand for.")] = ""
    undefined: Annotated[Text, about("A clause that follows 'It is undefined when'.")] = ""
    example: Annotated[Text, about("A short example, which may use the drawn values.")] = ""


class LessonSpec(Spec):
    """A quizgen lesson."""

    title: Annotated[Text, about("Shown at the top, and in a guide's contents.")]
    sections: Annotated[list[SectionSpec], Meta(min_length=1, max_length=limits.SECTIONS), about("In order.")]
    format: Annotated[int, about("The version of this file format.")] = FORMAT
    topic: Annotated[Text, about("The folder's name, unless given.")] = ""
    order: Annotated[int, about("A folder's lessons are listed from the lowest number up.")] = 0
    builds_on: Annotated[list[Text], about("Lessons to read first: built-in topics, or lesson files.")] = []
    draw: Annotated[dict[str, Any], about("Named values, top to bottom. A line may use those above it.")] = {}
    require: Annotated[Text | list[Text], about("Conditions to draw again for, until they hold.")] = []
    expect: Annotated[Text | list[Text], about("Conditions that every draw must meet. A breach is an error.")] = []
    terms: Annotated[
        list[Text | TermSpec],
        Meta(max_length=limits.TERMS),
        about("What it teaches, for the glossary: a new entry, or the name of a built-in one."),
    ] = []
    exercises: Annotated[
        list[Text], Meta(max_length=limits.SECTIONS), about("Problems that follow it in a study guide.")
    ] = []
