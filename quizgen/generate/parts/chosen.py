"""Keep only some of a problem's parts, as a set's `parts` asks.

The kept parts are made again on their own, so that their working shows whatever the others would have found.
"""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from quizgen.bank import Entry, ProblemFile
from quizgen.bank.problems.plan import PartPlan
from quizgen.errors import FileError
from quizgen.exact.recipe import labels_in
from quizgen.generate.rewording import reworded_part
from quizgen.model.problem import Grid, Part, part_label
from quizgen.text.markup import MATH_OR_CODE, paragraphs, sentences

_REFERENCE = re.compile(rf"{MATH_OR_CODE} | (?<![\w)])\((?P<label>[a-z]{{1,2}})\)", re.VERBOSE | re.DOTALL)


class ChosenParts:
    """`made` has the parts that each plan of the problem gave. The cells of a table to fill in are kept together."""

    def __init__(self, source: ProblemFile, entry: Entry, made: Sequence[Sequence[Part]]) -> None:
        self._id, self._place = source.id, entry.place or source.place
        self._all = {part.label: part for parts in made for part in parts}
        if unknown := [label for label in entry.parts if label not in self._all]:
            last = [*self._all][-1]
            raise FileError(self._place, f"{source.id} has no part ({unknown[0]}). Its last is ({last}).")
        wanted = [any(part.label in entry.parts for part in parts) for parts in made]
        self.plans: list[PartPlan] = [plan for plan, keep in zip(source.plan.parts, wanted, strict=True) if keep]
        self._kept = [part for parts, keep in zip(made, wanted, strict=True) if keep for part in parts]
        self._new_labels = {part.label: part_label(index) for index, part in enumerate(self._kept)}

    def _left_out_in(self, text: str) -> list[str]:
        labels = (match["label"] for match in _REFERENCE.finditer(text))
        return [label for label in labels if label in self._all and label not in self._new_labels]

    def _relabeled(self, text: str) -> str:
        """The text with the new labels, and without its sentences about parts that are left out."""
        if self._left_out_in(text):
            kept = [[each for each in sentences(block) if not self._left_out_in(each)] for block in text.split("\n\n")]
            text = paragraphs(*map(" ".join, kept))
        new = self._new_labels
        return _REFERENCE.sub(lambda match: f"({new[match['label']]})" if match["label"] in new else match[0], text)

    def asked(self, text: str) -> str:
        """Text that the student is asked, which cannot do without any of its sentences."""
        if missing := self._left_out_in(text):
            raise FileError(self._place, f"What is kept of {self._id} refers to ({missing[0]}). Add it to 'parts'.")
        return self._relabeled(text)

    def part(self, part: Part) -> Part:
        for text in (part.prompt, *(choice.text for choice in part.choices)):
            self.asked(text)
        hints = tuple(hint for hint in part.hints if not self._left_out_in(hint))
        part = reworded_part(replace(part, hints=hints), self._relabeled)
        return replace(part, checklist=tuple(filter(None, part.checklist)))

    def grid(self, grid: Grid) -> Grid:
        return replace(grid, prompt=self.asked(grid.prompt), explanation=self._relabeled(grid.explanation))

    def prose(self, prose: Mapping[str, str]) -> dict[str, str]:
        """The author's sections of the solution. One that is about a part that is left out gives way to the usual."""
        kept = {section: self._relabeled(text) for section, text in prose.items() if not self._left_out_in(text)}
        return kept | {"method": paragraphs(kept.get("method", ""), *self._picks())}

    def _picks(self) -> list[str]:
        """What the kept parts take from left-out ones that pick an answer, since no formula shows that."""
        used = set[str]().union(*(labels_in(part.follows) for part in self._kept)) - set(self._new_labels)
        picks = []
        for part in (self._all[label] for label in self._all if label in used):
            if part.kind == "choice":
                right = next(choice for choice in part.choices if choice.letter in part.key_letters)
                picks.append(f"{self._relabeled(part.prompt)} {right.text.rstrip('.')}.")
            elif part.among:
                picks.append(self._relabeled(part.working))
        return picks
