"""Make one paper's boxes into form fields, named as in CODE-1a. They hold no key and no script."""

from collections.abc import Sequence
from itertools import groupby

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from quizgen.model.page_layout import Box
from quizgen.model.record import Paper

# Field flags, from the PDF standard.
_MULTILINE, _RADIO, _NO_SPELL_CHECK = 1 << 12, 1 << 15, 1 << 22
# A line with a round end draws a dot.
_DOT = b"0 G 1 J 0.62 w 0.5 0.5 m 0.5 0.5 l S"


def _tag_of(pdf: Pdf, link: Object) -> Object:
    """Typst numbers the tags' parents from 0, and lists each number before its tag."""
    return pdf.Root.StructTreeRoot.ParentTree.Nums[2 * int(link.StructParent) + 1]


def _as_widget(pdf: Pdf, link: Object, page: Page) -> Object:
    """The link keeps its place among the tags, so a screen reader meets the field beside its question."""
    del link.A, link.Contents
    link.Subtype, link.P = Name.Widget, page.obj
    page.obj.Annots.append(link)
    _tag_of(pdf, link).S = Name.Form
    return link


def _text_field(widget: Object, box: Box) -> Object:
    widget.FT = Name.Tx
    if box.kind == "lines":
        widget.Ff, widget.DA = _MULTILINE, "/Helv 10 Tf 0 g"
    else:
        widget.Ff, widget.DA = _NO_SPELL_CHECK, "/Helv 11 Tf 0 g"
        widget.Q = int(box.kind == "number")
    return widget


def _option_field(pdf: Pdf, options: Sequence[tuple[Box, Object]], several: bool) -> Object:
    """Radio buttons, or a check box for each option where several may be chosen."""
    field = pdf.make_indirect(Dictionary(Kids=Array(widget for _, widget in options)))
    if not several:
        field.FT, field.Ff = Name.Btn, _RADIO
    chosen, empty = (pdf.make_stream(ink, Subtype=Name.Form, BBox=[0, 0, 1, 1]) for ink in (_DOT, b""))
    for box, widget in options:
        widget.Parent, widget.AS = field, Name.Off
        widget.AP = Dictionary(N=Dictionary({f"/{box.letter}": chosen, "/Off": empty}))
        if several:
            widget.FT, widget.T, widget.TU = Name.Btn, box.letter, f"{box.name}, option {box.letter}"
    return field


def add_fields(pdf: Pdf, paper: Paper, links: Sequence[tuple[Box, Object, Page]]) -> None:
    """Turn each box's link, in a tagged PDF, into a field. A printed name gets none, nor does a drawing."""
    several = {name for name, _, part in paper.named_parts() if part.several}
    widgets = []
    for box, link, page in links:
        if (box.kind == "identity" and paper.student) or box.rect.height < 1:
            tag = _tag_of(pdf, link)
            tag.S, tag.K = Name.NonStruct, Array()
        else:
            widgets.append((box, _as_widget(pdf, link, page)))
    fields = []
    for name, group in groupby(widgets, lambda each: each[0].name):
        members = list(group)
        box, widget = members[0]
        field = _option_field(pdf, members, name in several) if box.kind == "bubble" else _text_field(widget, box)
        field.T, field.TU = f"{paper.code}-{name}", name
        fields.append(field)
    helvetica = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding)
    pdf.Root.AcroForm = Dictionary(
        Fields=Array(fields), DA="/Helv 11 Tf 0 g", DR=Dictionary(Font=Dictionary(Helv=pdf.make_indirect(helvetica)))
    )
