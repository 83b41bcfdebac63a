"""Read one page of a file that came back, typed or written, and keep it."""

from importlib.util import find_spec
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
from msgspec.structs import replace

from quizgen import limits
from quizgen.course.collect.forms import Field, FormPage, is_written_on, take_fields
from quizgen.course.collect.opening import is_pdf, reporting_pdf
from quizgen.course.collect.sources import Source
from quizgen.course.collect.store import Answer, Page, Store
from quizgen.errors import QuizgenError, without_place
from quizgen.model.page_layout import around, fingerprint
from quizgen.model.record import Record, Student
from quizgen.render.pdf.stored_layouts import Layouts
from quizgen.system.locks import PDFIUM

if TYPE_CHECKING:
    from quizgen.course.collect.scan import Picture
    from quizgen.course.collect.scan.straightening import FoundMark

NEEDS_EXTRA = 'Reading handwriting needs the extra "scan". In quizgen\'s folder, run: pip install ".[scan]"'
_OTHER_RECORD = "This page is from paper {}, which is not in this record."
_SMALLEST_SIDE = 200


class Job(NamedTuple):
    """A page to read: its `index` in the source, and what is known of it already."""

    source: Source
    index: int  # type: ignore[assignment]
    page: Page


def _can_scan() -> bool:
    return all(find_spec(name) for name in ("cv2", "onnxruntime", "pi_heif", "rapidocr"))


def _with_typed(written: Answer | None, typed: Answer) -> Answer:
    if written is None or written.is_empty:
        return typed
    return (
        replace(written, text=typed.text, readings=(), doubt="It is both typed and written.") if typed.text else written
    )


class PageReader:
    """Reads jobs into a store. It keeps the last file open, since a copier's PDF has hundreds of pages."""

    def __init__(self, record: Record, layouts: Layouts, store: Store) -> None:
        self._papers = {paper.code: paper for paper in record.papers}
        self._record, self._layouts, self._store = fingerprint(record.seed), layouts, store
        self._open: tuple[Source, bytes, list[FormPage]] | None = None

    def __call__(self, job: Job) -> None:
        try:
            pages = self._read(job)
        except QuizgenError as error:
            pages = [(replace(job.page, fault=without_place(error)), b"")]
        # The first is stored last, since it shows that the job is done.
        for number, (page, picture) in reversed(list(enumerate(pages))):
            self._store.add_page(replace(page, id=f"{page.id}-{number}") if number else page, picture)

    def _opened(self, source: Source) -> tuple[bytes, list[FormPage]]:
        if self._open is None or self._open[0] != source:
            content, forms = source.read(), list[FormPage]()
            if is_pdf(content):
                with reporting_pdf():
                    forms, content = take_fields(content)
            self._open = source, content, forms
        return self._open[1:]

    def _read(self, job: Job) -> list[tuple[Page, bytes]]:
        content, forms = self._opened(job.source)
        if not forms:
            return self._pictured(job.page, self._picture(content, job.index))
        fields, is_annotated = forms[job.index]
        typed = self._typed(job.page, fields) if fields else None
        with PDFIUM, reporting_pdf(), pypdfium2.PdfDocument(content) as pdf:
            page = pdf[job.index]
            if typed and not (is_annotated or self._may_show_a_drawing(typed) or is_written_on(page, fields)):
                return [(typed, b"")]
            if not typed and not is_annotated and any(form.fields for form in forms) and not _can_scan():
                # A form's page with no box, such as its formula sheet.
                return [(job.page, b"")]
            if typed and not _can_scan():
                doubt = "The page has writing on it."
                answers = tuple(each if each.text else replace(each, doubt=doubt) for each in typed.answers)
                return [(replace(typed, answers=answers, fault=NEEDS_EXTRA), b"")]
            picture = self._picture(page, job.index)
        pages = self._pictured(job.page, picture)
        if typed:
            page, jpeg = pages[0]
            written = {answer.part: answer for answer in page.answers}
            if written:
                written |= {each.part: _with_typed(written.get(each.part), each) for each in typed.answers}
                pages[0] = replace(page, answers=tuple(written.values()), signature=typed.signature), jpeg
        return pages

    def _may_show_a_drawing(self, typed: Page) -> bool:
        """A part that is answered by drawing has no field, so its marker needs a picture of the page."""
        parts = (part for _, _, part in self._papers[typed.code].named_parts())
        return any(part.is_sketch for part in parts) and _can_scan()

    def _typed(self, page: Page, fields: list[Field]) -> Page:
        if (code := fields[0].code) not in self._papers:
            raise QuizgenError(_OTHER_RECORD.format(code))
        if any(len(field.text) > limits.TEXT_CHARACTERS for field in fields):
            raise QuizgenError(f"A typed answer is too long: the limit is {limits.TEXT_CHARACTERS:,} characters.")
        answers = {}
        for name, group in groupby(sorted(fields, key=lambda field: field.name), lambda field: field.name):
            widgets = list(group)
            text = ",".join(sorted({field.text for field in widgets} - {""}))
            answers[name] = Answer(name, around(field.rect for field in widgets), text)
        name, id = (answers.pop(key).text if key in answers else "" for key in ("name", "id"))
        return replace(
            page, code=code, answers=tuple(answers.values()), signature=Student(name, id) if name or id else None
        )

    def _picture(self, source: "bytes | pypdfium2.PdfPage", index: int) -> "Picture":
        if not _can_scan():
            raise QuizgenError(NEEDS_EXTRA)
        from quizgen.course.collect.scan.pictures import from_image, from_pdf
        from quizgen.course.collect.scan.straightening import evenly_lit

        picture = from_image(source, index) if isinstance(source, bytes) else from_pdf(source)
        if min(picture.shape) < _SMALLEST_SIDE:
            raise QuizgenError("This picture is too small to read.")
        return evenly_lit(picture)

    def _pictured(self, page: Page, picture: "Picture") -> list[tuple[Page, bytes]]:
        """Each page in a picture, as a photo may show two."""
        from quizgen.course.collect.scan.pictures import is_blank
        from quizgen.course.collect.scan.straightening import find_marks

        if marks := find_marks(picture):
            return [self._marked(page, picture, found) for found in marks]
        if is_blank(picture):
            return [(page, b"")]
        return [
            self._unread(page, picture, "No mark can be read on this page. If it has answers, scan all of it again.")
        ]

    def _unread(self, page: Page, picture: "Picture", fault: str) -> tuple[Page, bytes]:
        from quizgen.course.collect.scan.pictures import as_jpeg

        return replace(page, fault=fault, size=(picture.shape[1], len(picture))), as_jpeg(picture)

    def _marked(self, page: Page, picture: "Picture", found: "FoundMark") -> tuple[Page, bytes]:
        from quizgen.course.collect.scan.page_reading import read_page
        from quizgen.course.collect.scan.pictures import as_jpeg

        mark = found.mark
        if mark.record != self._record or mark.code not in self._papers:
            return self._unread(page, picture, _OTHER_RECORD.format(mark.code))
        which = f"Page {mark.page} of paper {mark.code}"
        if (layout := self._layouts.find(mark)) is None:
            advice = "Put the -pages.json file that was written with its PDF beside the record."
            return self._unread(page, picture, f"{which} was printed by another version of quizgen. {advice}")
        page = replace(page, printed_number=mark.page, answer_pages=layout.answer_pages)
        several = {name for name, _, part in self._papers[mark.code].named_parts() if part.several}
        if (read := read_page(picture, found, layout, several)) is None:
            if not layout.boxes:
                return replace(page, code=mark.code), b""
            return self._unread(page, picture, f"{which} cannot be lined up. Scan it again, flat and with its corners.")
        names = [box.rect for box in layout.boxes if box.kind == "identity"]
        page = replace(
            page,
            code=mark.code,
            answers=tuple(read.answers),
            size=(layout.width, layout.height),
            name_rect=around(names) if names else None,
        )
        return page, as_jpeg(read.picture)
