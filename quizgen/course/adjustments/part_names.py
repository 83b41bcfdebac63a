"""Read the names of a record's parts, such as rates-from-counts:b,c."""

import re
from collections.abc import Sequence
from typing import Literal

from quizgen.course.adjustments.rules import PartName, Waiver
from quizgen.errors import QuizgenError, nearest
from quizgen.model.record import Record


def _advice(id: str, record: Record) -> str:
    if number := re.fullmatch(r"[qQ]?([1-9]\d{0,3})([a-z]*)", id):
        first = record.papers[0]
        example = "".join(
            f" On paper {first.code} it is {':'.join(filter(None, (problem.id, number[2])))}."
            for problem in first.problems[int(number[1]) - 1 : int(number[1])]
        )
        return f" Name the problem by its id, since its number can differ between papers.{example}"
    return ' Several parts go in one pair of quotes, as in "ID:b,c".' if len(id) == 1 else ""


def parts_named(name: str, record: Record) -> frozenset[PartName]:
    """The parts that a name stands for: those that it lists, or all of its problem's."""
    ids = {problem.id for paper in record.papers for problem in paper.problems}
    id, listed = name.rsplit(":", 1) if ":" in name and name not in ids else (name, "")
    if (id := id.strip()) not in ids:
        raise QuizgenError(f"This record has no problem '{id}'.{_advice(id, record)}{nearest(id, ids)}")
    problems = (problem for paper in record.papers for problem in paper.problems if problem.id == id)
    labels = {part.label for problem in problems for part in problem.parts}
    named = re.findall(r"[^\s,()]+", listed.lower())
    for label in named:
        if label not in labels:
            raise QuizgenError(f"{id} has no part '{label}'. Its parts are: {', '.join(sorted(labels))}.")
    return frozenset((id, label) for label in named or labels)


def clash(waiver: Waiver, others: Sequence[Waiver]) -> str:
    """A sentence if one of the others does the opposite to one of its parts, on the same papers."""
    for other in others:
        same_papers = waiver.papers & other.papers or waiver.papers == other.papers
        if other.kind != waiver.kind and same_papers and (both := waiver.parts & other.parts):
            return f"{':'.join(min(both))} cannot be both voided and credited. Choose one."
    return ""


def waivers_given(void: Sequence[str], credit: Sequence[str], records: Sequence[Record]) -> list[list[Waiver]]:
    """For each record, the waivers that options ask for. Each name must be in one of the records."""
    found: list[list[Waiver]] = [[] for _ in records]
    given: dict[Literal["void", "credit"], Sequence[str]] = {"void": void, "credit": credit}
    for kind, name in ((kind, name) for kind, names in given.items() for name in names):
        errors = []
        for record, waivers in zip(records, found, strict=True):
            try:
                waiver = Waiver(kind=kind, name=name, parts=parts_named(name, record))
            except QuizgenError as error:
                errors.append(error)
                continue
            if message := clash(waiver, waivers):
                raise QuizgenError(message)
            waivers.append(waiver)
        if len(errors) == len(records):
            raise errors[0]
    return found
