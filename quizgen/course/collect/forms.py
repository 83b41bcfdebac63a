"""Read what was typed into a PDF's form fields, and tell whether anything else was added to a page."""

import re
from io import BytesIO
from typing import NamedTuple

import pikepdf
import pypdfium2

from quizgen import limits
from quizgen.errors import QuizgenError
from quizgen.model.page_layout import Rect

_FIELD = re.compile(r"(?:.*\.)?([A-Z0-9]{6})-(\d+[a-z]+|name|id)(?:\.([A-Z]))?")
_DEEPEST_FIELD = 8
_SCALE = 2
# In points. It leaves out a box's frame, and the tails of a prompt's letters above ruled lines.
_EDGE = 3.5
_DARK, _BARE = 200, 250


class Field(NamedTuple):
    """One widget of ours. An option's `text` is its letter if it is chosen."""

    code: str
    name: str
    rect: Rect
    text: str
    is_option: bool


class FormPage(NamedTuple):
    """`is_annotated` if a reader's pen, highlighter or text box has been used on it."""

    fields: list[Field]
    is_annotated: bool


def _text(value: object) -> str:
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return str(value).replace("\r\n", "\n").replace("\r", "\n").strip() if isinstance(value, pikepdf.String) else ""


def _chosen(widget: pikepdf.Object, value: object, letter: str | None) -> str:
    """Some readers set only the field's value, and some only the state of the button."""
    states = [str(state)[1:] for state in widget.get("/AP", {}).get("/N", {}) if state != "/Off"]  # type: ignore[call-overload]
    chosen = [str(each).lstrip("/") for each in (value, widget.get("/AS")) if each is not None]
    if letter:
        return letter if set(chosen[:1]) - {"Off", ""} else ""
    return next((state for state in states if state in chosen[:1]), "")


def _field(widget: pikepdf.Object, height: float) -> Field | None:
    family = [widget]
    while "/Parent" in family[-1] and len(family) < _DEEPEST_FIELD:
        family.append(family[-1].Parent)
    if not (match := _FIELD.fullmatch(".".join(str(each.T) for each in reversed(family) if "/T" in each))):
        return None
    kind, value = (next((each[key] for each in family if key in each), None) for key in ("/FT", "/V"))
    is_option = kind == pikepdf.Name.Btn
    left, bottom, right, top = map(float, widget.Rect)
    rect = Rect(left, height - top, right, height - bottom)
    return Field(match[1], match[2], rect, _chosen(widget, value, match[3]) if is_option else _text(value), is_option)


def take_fields(content: bytes) -> tuple[list[FormPage], bytes]:
    """Our fields on each page, and the PDF without them, which shows only what was written by other means."""
    pages = []
    with pikepdf.open(BytesIO(content)) as pdf:
        for page in pdf.pages:
            fields, others = [], []
            for annotation in page.obj.get("/Annots", ()):
                if not isinstance(annotation, pikepdf.Dictionary):
                    continue
                if annotation.get("/Subtype") == "/Widget" and (field := _field(annotation, float(page.mediabox[3]))):
                    fields.append(field)
                else:
                    others.append(annotation)
            if fields:
                page.obj.Annots = pikepdf.Array(others)
            pages.append(FormPage(fields, any(each.get("/Subtype") != "/Link" for each in others)))
        if not any(page.fields for page in pages):
            return pages, content
        pdf.save(file := BytesIO(), fix_metadata_version=False)
    return pages, file.getvalue()


def is_written_on(page: pypdfium2.PdfPage, fields: list[Field]) -> bool:
    """Whether there is ink in a box. A row that is dark from end to end is a ruled line."""
    if page.get_width() * page.get_height() * _SCALE**2 > limits.SCAN_PIXELS:
        raise QuizgenError("This page is far larger than the one that was handed out.")
    bitmap = page.render(scale=_SCALE, grayscale=True)
    shades = bytes(bitmap.buffer)
    for field in fields:
        if field.name in ("name", "id"):
            continue
        inside = field.rect.grown(-0.22 * field.rect.width if field.is_option else -_EDGE)
        left, top, right, bottom = (round(edge * _SCALE) for edge in inside)
        for row in range(max(top, 0), min(bottom, bitmap.height)):
            line = shades[row * bitmap.stride + left : row * bitmap.stride + right]
            if line and min(line) < _DARK and max(line) > _BARE:
                return True
    return False
