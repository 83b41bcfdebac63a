"""Read every box of a page that shows in a picture."""

from collections.abc import Container, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from quizgen.course.collect.scan import Picture
from quizgen.course.collect.scan.boxes import framed, has_writing, writing_in
from quizgen.course.collect.scan.bubbles import read_bubbles
from quizgen.course.collect.scan.handwriting import readings
from quizgen.course.collect.scan.straightening import FoundMark, straightened
from quizgen.course.collect.store import Answer
from quizgen.model.page_layout import CORNER_INSET, Box, PageLayout, around

_FITS_TRIED = 4
_SHARE_OF_BOXES_FOUND = 0.6
_LEAST_CHANCE_KEPT = 1e-5
# In points.
_LABEL, _MARGIN = 28, 36


class ReadPage(NamedTuple):
    picture: Picture
    answers: list[Answer]


def _number(page: Picture, box: Box) -> Answer | None:
    if (found := framed(page, box.rect)) is None:
        return None
    rect, boxed = found
    ink, doubt = writing_in(boxed)
    if ink is None:
        return Answer(box.name, rect)
    likely = [
        (text, round(chance, 6)) for text, chance in readings(ink).items() if text and chance > _LEAST_CHANCE_KEPT
    ]
    return Answer(box.name, rect, readings=tuple(likely), doubt=doubt or ("" if likely else "The writing is unclear."))


def _choice(page: Picture, boxes: Sequence[Box], several: bool, layout: PageLayout) -> Answer | None:
    if (bubbles := read_bubbles(page, boxes, several)) is None:
        return None
    rect = around(box.rect for box in boxes)
    # The picture takes in the options' text, up to the label of any part that stands beside this one.
    beside = (
        other.left - _LABEL
        for other in (box.rect for box in layout.boxes)
        if other.left > rect.right and other.top < rect.bottom and other.bottom > rect.top
    )
    rect = rect._replace(right=max(rect.right, min(beside, default=layout.width - _MARGIN)))
    return Answer(boxes[0].name, rect, ",".join(bubbles.letters), doubt=bubbles.doubt)


def _prose(page: Picture, box: Box) -> Answer:
    if box.rect.height < 1:
        # With no lines, the answer is somewhere above, as on a grid to draw in.
        return Answer(box.name, box.rect._replace(top=CORNER_INSET), has_prose=True)
    return Answer(box.name, box.rect, has_prose=has_writing(page, box.rect))


def read_page(picture: Picture, found: FoundMark, layout: PageLayout, several: Container[str]) -> ReadPage | None:
    """None if the page cannot be lined up. `several` has the parts where more than one option may be chosen."""
    groups = [list(boxes) for _, boxes in groupby(layout.boxes, lambda box: box.name)]
    # A printed frame or ring that is found where it should be proves that the page is lined up.
    proofs = [boxes for boxes in groups if boxes[0].kind in ("number", "bubble")]
    best: tuple[Picture, dict[str, Answer]] | None = None
    for page in islice(straightened(picture, found, layout), _FITS_TRIED):
        answers = {}
        for boxes in proofs:
            box = boxes[0]
            answer = _number(page, box) if box.kind == "number" else _choice(page, boxes, box.name in several, layout)
            if answer:
                answers[box.name] = answer
        if best is None or len(answers) > len(best[1]):
            best = page, answers
        if len(answers) == len(proofs):
            break
    if best is None or len(best[1]) < _SHARE_OF_BOXES_FOUND * len(proofs):
        return None
    page, answers = best
    for boxes in groups:
        box = boxes[0]
        if box.kind == "lines":
            answers[box.name] = _prose(page, box)
        elif box.kind != "identity" and box.name not in answers:
            rect = around(each.rect for each in boxes)
            answers[box.name] = Answer(box.name, rect, doubt="The box is hidden, or out of its place.")
    return ReadPage(page, list(answers.values()))
