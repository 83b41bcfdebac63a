"""Find the images in an author's Markdown, ![description](file.png), and make figures of them."""

import re
from collections.abc import Callable
from typing import TypeAlias
from urllib.parse import unquote

from msgspec.structs import replace

from quizgen.errors import FormulaError
from quizgen.language.charts import unescaped
from quizgen.model.figure import WIDEST_PICTURE, Figure, Picture
from quizgen.text.markup import MATH_OR_CODE

ReadPicture: TypeAlias = Callable[[str], Picture]

_IMAGE = re.compile(
    rf"""{MATH_OR_CODE}
    | !\[(?P<alt>(?:[^\[\]\\]|\\.|\[[^\[\]]*\])*+)\]
      (?:\((?P<address>(?:[^()]|\([^()]*\))*+)\)(?:\{{(?P<size>\ ?width[^{{}}]*)\}})?)?""",
    re.VERBOSE | re.DOTALL,
)
_TITLE = re.compile(r"""\s+("[^"]*"|'[^']*')$""")
_WIDTH = re.compile(r" ?width ?= ?(\d{1,2}(?:\.\d{1,2})?) ?cm ?")
_OWN_FIGURE = re.compile(r"figure:\d+")
_JINJA = re.compile(r"\{[{%]")
_POINTS_IN_A_CM = 72 / 2.54


def _resized(picture: Picture, size: str) -> Picture:
    match = _WIDTH.fullmatch(size)
    if not match or not _POINTS_IN_A_CM <= (width := float(match[1]) * _POINTS_IN_A_CM) <= WIDEST_PICTURE:
        raise FormulaError(f"Give a width from 1 to {WIDEST_PICTURE / _POINTS_IN_A_CM:.0f} cm, as in {{width=6cm}}.")
    return replace(picture, width=round(width, 1), height=round(width * picture.height / picture.width, 1))


def _figure(image: re.Match[str], read: ReadPicture) -> Figure:
    if image["address"] is None:
        raise FormulaError(r"Write an image as ![description](file.png). For a ! before a bracket, write \!.")
    if not (alt := " ".join(unescaped(image["alt"]).split())):
        raise FormulaError("This image needs a description, for students who cannot see it: ![description](file.png).")
    picture = read(unquote(_TITLE.sub("", image["address"].strip()).removeprefix("<").removesuffix(">")))
    return Figure(alt, picture=_resized(picture, image["size"]) if image["size"] else picture)


def with_images(markdown: str, read: ReadPicture, place: Callable[[Figure], str], is_template: bool = False) -> str:
    """The text, with what `place` writes for each image. A fault carries its line."""

    def replaced(match: re.Match[str]) -> str:
        is_factorial = match["address"] is None and markdown[match.start() - 1 : match.start()].isalnum()
        if match["alt"] is None or is_factorial or _OWN_FIGURE.fullmatch(match["address"] or ""):
            return match[0]
        if is_template and _JINJA.search(match[0]):
            return match[0]
        try:
            return place(_figure(match, read))
        except FormulaError as error:
            error.line = markdown.count("\n", 0, match.start()) + 1
            raise

    return _IMAGE.sub(replaced, markdown) if "![" in markdown else markdown


def check_images(template: str, read: ReadPicture) -> None:
    """Read each image that a template names outright, so that one is missed even in a branch seldom taken."""
    with_images(template, read, lambda figure: "", is_template=True)
