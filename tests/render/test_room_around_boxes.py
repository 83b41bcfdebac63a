"""Reading papers back needs clear paper around each box, in every look."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace

import quizgen
from quizgen.model.page_layout import Rect, read_mark
from quizgen.render.pdf import papers
from quizgen.render.pdf.looks import looks_for

SCALE = 3


@pytest.fixture(scope="module")
def record():
    bank = quizgen.load_bank(
        "matrix-from-rates", "rates-from-counts", "roc-points-with-ties", "all-negative-predictions"
    )
    return quizgen.make_papers(bank, 4, seed="boxes")


def is_clear(shades, rect, but):
    shades = shades.copy()
    left, top, right, bottom = (round(edge * SCALE) for edge in but)
    shades[top:bottom, left:right] = 255
    left, top, right, bottom = (round(edge * SCALE) for edge in rect)
    return shades[top:bottom, left:right].min() > 200


@pytest.mark.parametrize("answer_sheet", [False, True])
@pytest.mark.parametrize(("size", "look"), [(10.5, 0), (10.5, 1), (10.5, 2), (10.5, 3), (8, 3), (18, 0)])
def test_boxes_and_bubbles_have_room(record, monkeypatch, answer_sheet, size, look):
    settings = replace(record.settings.in_size(size), pages=50, answer_sheet=answer_sheet, paper="a4")
    monkeypatch.setattr(papers, "looks_for", lambda _: [looks_for(settings)[look]])
    monkeypatch.setattr(papers, "key_sources", lambda _: [lambda: "Key"])
    printed = papers.print_papers(replace(record, settings=settings), apart=False)
    with pypdfium2.PdfDocument(printed.papers[0]) as pdf:
        for mark, layout in printed.layouts.items():
            shades = np.array(pdf[read_mark(mark).page - 1].render(scale=SCALE, grayscale=True).to_pil())
            assert is_clear(shades, layout.mark_rect.grown(5), but=layout.mark_rect.grown(0.7))
            for box in (each for each in layout.boxes if each.kind == "number"):
                left, top, right, bottom = box.rect
                assert box.rect.height >= 22.6
                assert is_clear(shades, box.rect.grown(-1), but=(0, 0, 0, 0))
                assert is_clear(shades, Rect(left - 10, top - 4.5, right + 10, bottom + 4.5), box.rect.grown(1)), box
            for one, other in combinations((box.rect for box in layout.boxes if box.kind == "bubble"), 2):
                assert max(abs(one.left - other.left), abs(one.top - other.top)) >= 15
