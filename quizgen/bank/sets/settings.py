"""How a set's papers look. Sets get passed around, so all of it is data: none of it runs or reaches another folder."""

import os
import re
from pathlib import Path
from typing import NoReturn

import msgspec
from msgspec.structs import asdict

from quizgen.bank.document import Document
from quizgen.bank.sets.course_words import read_labels
from quizgen.bank.sets.defaults import SetKeys
from quizgen.bank.sets.schema import StyleSpec
from quizgen.bank.validation import TRUTH
from quizgen.errors import FileError, FormulaError, Place, nearest
from quizgen.language.images import check_images
from quizgen.model.record import HEADER_FIELD, HEADER_FIELDS, Settings, Style
from quizgen.model.subject import subjects
from quizgen.system.files import read_bytes
from quizgen.text.conventions import Conventions
from quizgen.text.markup import formulas_in, mathml, paragraphs

_LOGO_BYTES = 300_000
_IMAGE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_UNITS = {"size": "pt", "margin": "cm"}
_STYLE_ADVICE = {
    "font": "Give one font's name, such as Libertinus Serif or Arial.",
    "size": "Give a size in points, from 8 to 24.",
    "margin": "Give a margin in centimeters, from 1 to 4.",
    "spacing": "Give a factor from 0.8 to 2.",
    "color": "Give a color as six hex digits in quotes, such as '#1f4e79'.",
}


def _no_picture(name: str) -> NoReturn:
    raise FormulaError(f"A set's text cannot show '{name}'. Put the image in a problem, or use 'logo'.")


def checked_markdown(text: str, place: Place) -> str:
    """Check the math in a text here, where its line is known, and not when the page is typeset."""
    try:
        for tex in formulas_in(text):
            mathml(tex)
        check_images(text, _no_picture)
    except FormulaError as error:
        raise FileError(place, str(error)) from None
    return text


def _header(text: str, place: Place) -> str:
    for name in HEADER_FIELD.findall(text):
        if name not in HEADER_FIELDS:
            raise FileError(place, f"A header has no field '{name}'.{nearest(name, HEADER_FIELDS)}")
    if re.search(r"\{\{|\{%", HEADER_FIELD.sub("", text)):
        fields = ", ".join(f"{{{{ {name} }}}}" for name in HEADER_FIELDS)
        raise FileError(place, f"A header takes no formulas, only these fields: {fields}.")
    # A header is short lines, as in an address, which Markdown would run together.
    return re.sub(r"(?<=[^\s|\\]) *\n(?=\S)(?![|#-])", "  \n", checked_markdown(text, place).strip())


def _written_style(spec: StyleSpec, document: Document) -> dict[str, str]:
    written = {key: text.removesuffix(_UNITS.get(key, "")).strip() for key, text in asdict(spec).items() if text}
    # YAML reads an unquoted #1f4e79 as a comment, which leaves the key empty.
    written |= dict.fromkeys(document.empty_keys(("style",), written), "#")
    for key, text in written.items():
        try:
            msgspec.convert({key: text}, Style, strict=False)
        except msgspec.ValidationError:
            raise FileError(document.place("style", key, key=True), _STYLE_ADVICE[key]) from None
    return written


def _style(keys: SetKeys) -> Style:
    layers = (_written_style(spec.style, document) for spec, document in keys.layers)
    return msgspec.convert({key: text for layer in layers for key, text in layer.items()}, Style, strict=False)


def _logo(name: str, document: Document) -> bytes:
    folder, place = document.path.parent.resolve(), document.place("logo")
    path = folder / name.replace("\\", "/")
    if not os.path.isfile(path) or not Path(os.path.realpath(path)).is_relative_to(folder):  # noqa: PTH113
        raise FileError(place, f"There is no file '{name}' in the set's folder. Put the logo there.")
    if path.stat().st_size > _LOGO_BYTES:
        raise FileError(place, f"A logo has at most {_LOGO_BYTES // 1000} kB. Save it about 600 pixels wide.")
    image = read_bytes(path, _LOGO_BYTES)
    if not image.startswith(_IMAGE_STARTS):
        raise FileError(place, f"{name} is not a PNG or JPEG image. Save it as one.")
    return image


def _formulas(text: str, place: Place, covered: set[str], conventions: Conventions) -> str:
    if text.lower() not in TRUTH:
        if len(text.split()) == 1 and "$" not in text:
            raise FileError(place, "Write true for the standard formula sheet, or write your own here as Markdown.")
        return checked_markdown(text, place)
    if not TRUTH[text.lower()]:
        return ""
    sheets = (subject.formula_sheet() for name, subject in subjects().items() if name in covered)
    return conventions.reword(paragraphs(*sheets))


def read_settings(keys: SetKeys, covered: set[str], conventions: Conventions) -> Settings:
    """Read the keys that go into the record. `covered` names the subjects of the set's problems."""
    spec = keys.spec
    return Settings(
        title=spec.title,
        course=spec.course,
        instructions=checked_markdown(spec.instructions, keys.place("instructions")),
        paper=spec.paper,
        header=_header(spec.header, keys.place("header")),
        blanks=tuple(spec.blanks),
        logo=_logo(spec.logo, keys.document_of("logo")) if spec.logo else b"",
        style=_style(keys),
        formulas=_formulas(spec.formula_sheet, keys.place("formula_sheet"), covered, conventions),
        pages=spec.pages,
        answer_sheet=spec.answer_sheet,
        labels=read_labels(keys),
    )
