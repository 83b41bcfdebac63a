"""Finish typeset papers: note where their boxes landed, mark each page, and make a single paper a form.

Typst makes no form fields, but it gives a link the exact rectangle of what it wraps. So the layout wraps each box in
a link such as quizgen:number:1a, and the links are taken out again here.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import NamedTuple

import pikepdf
import zxingcpp

from quizgen.model.page_layout import CORNER_SIDE, Box, PageLayout, PageMark, Rect, fingerprint
from quizgen.model.record import Paper, Record
from quizgen.render.formats import Extent
from quizgen.render.pdf.form_fields import add_fields

_SCHEME = "quizgen:"
_DARK = re.compile(b"\0+")


class Marked(NamedTuple):
    """A PDF, and the layout of each of its pages by the text of that page's mark. `extents` go by paper's code."""

    pdf: bytes
    layouts: dict[str, PageLayout]
    extents: dict[str, Extent]


class _Page(NamedTuple):
    page: pikepdf.Page
    width: float
    height: float
    links: list[tuple[Box, pikepdf.Object]]
    # On a paper's last page, how many pages back each question ends.
    ending: list[int] | None


def _page(page: pikepdf.Page) -> _Page:
    """Take our links off a page."""
    width, height = (round(float(length), 1) for length in list(page.obj.MediaBox)[2:])
    links, others, ending = [], [], None
    for link in page.obj.get("/Annots", ()):
        address = str(link.A.URI) if "/A" in link else ""
        if not address.startswith(_SCHEME):
            others.append(link)
            continue
        _, kind, *words = address.split(":")
        if kind == "end":
            ending = [int(word) for word in words]
            continue
        name, *letter = words
        left, bottom, right, top = map(float, link.Rect)
        rect = Rect(*(round(edge, 1) for edge in (left, height - top, right, height - bottom)))
        links.append((Box(name, kind, rect, "".join(letter)), link))  # type: ignore[arg-type]
    page.obj.Annots = pikepdf.Array(others)
    return _Page(page, width, height, links, ending)


def _papers_in(pdf: pikepdf.Pdf, whole_sheets: bool) -> Iterator[tuple[list[_Page], Extent]]:
    """The pages of each paper, with the blank one that may fill its last sheet."""
    pages, own = map(_page, pdf.pages), []
    for page in pages:
        own.append(page)
        if page.ending is not None:
            ends = tuple(len(own) - distance for distance in page.ending)
            answer_sheet = [each for each in own[ends[-1] :] if each.links]
            extent = Extent(pages=len(own), question_ends=ends, answer_sheet_pages=len(answer_sheet))
            if whole_sheets and len(own) % 2:
                own += islice(pages, 1)
            yield own, extent
            own = []


def _dark_runs(mark: PageMark) -> tuple[int, list[str]]:
    """The side of the mark's QR code in squares, and a rectangle for each run of dark ones along a row."""
    code = zxingcpp.create_barcode(str(mark), zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    image = memoryview(zxingcpp.write_barcode_to_image(code, add_quiet_zones=False))  # type: ignore[arg-type]
    side, shades, runs = len(image), image.tobytes(), []
    for row in range(side):
        for run in _DARK.finditer(shades[row * side : (row + 1) * side]):
            runs.append(f"{run.start()} {row} {len(run[0])} 1 re")
    return side, runs


def _drawing(mark: PageMark, layout: PageLayout) -> bytes:
    """PDF operators for the three squares and the QR code. Screen readers skip an artifact."""
    half, rect = CORNER_SIDE / 2, layout.mark_rect
    squares = (
        f"{x - half:.1f} {layout.height - y - half:.1f} {CORNER_SIDE} {CORNER_SIDE} re" for x, y in layout.corners
    )
    side, runs = _dark_runs(mark)
    scale = rect.width / side
    return (
        f"/Artifact BMC q 0 g {' '.join(squares)} f "
        f"{scale:.3f} 0 0 {-scale:.3f} {rect.left:.1f} {layout.height - rect.top:.1f} cm "
        f"{' '.join(runs)} f Q EMC\n"
    ).encode()


def _mark_pages(pages: list[_Page], paper: Paper, record: Record) -> dict[str, PageLayout]:
    layouts = {}
    answer_pages = tuple(number for number, page in enumerate(pages, 1) if page.links)
    for number, page in enumerate(pages, 1):
        layout = PageLayout(page.width, page.height, tuple(box for box, _ in page.links), answer_pages)
        mark = PageMark(
            code=paper.code,
            record=fingerprint(record.seed),
            page=number,
            sheet=record.settings.paper,
            type_size=record.settings.style.size,
            layout=layout.fingerprint,
        )
        page.page.contents_add(_drawing(mark, layout), prepend=True)
        layouts[str(mark)] = layout
    return layouts


def marked(typeset: bytes, record: Record, as_form: bool) -> Marked:
    """Finish the PDF of a record's papers. Unless it is a form, each fills whole sheets."""
    layouts: dict[str, PageLayout] = {}
    extents = {}
    with pikepdf.open(BytesIO(typeset)) as pdf, BytesIO() as file:
        for paper, (pages, extent) in zip(record.papers, _papers_in(pdf, whole_sheets=not as_form), strict=True):
            layouts |= _mark_pages(pages, paper, record)
            extents[paper.code] = extent
            if as_form:
                add_fields(pdf, paper, [(box, link, page.page) for page in pages for box, link in page.links])
        pdf.save(file, deterministic_id=True, fix_metadata_version=False)
        return Marked(file.getvalue(), layouts, extents)
