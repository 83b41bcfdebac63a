"""A student's own writing in one box, to show beside what was read from it."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizgen.model.page_layout import Rect
from quizgen.system.files import reporting

if TYPE_CHECKING:
    from PIL.Image import Image

_MARGIN = 4
_QUALITY = 50
_WIDEST_BOX = 260


@lru_cache(maxsize=2)
def _page(picture: Path) -> "Image":
    from PIL import Image

    with reporting(picture, "read this picture"), Image.open(picture, formats=["JPEG"]) as image:
        return image.copy()


def _span(start: float, end: float, length: int) -> tuple[int, int]:
    """At least one pixel, within the picture. A student's PDF can put a field anywhere."""
    first = round(min(max(start, 0), length - 1))
    return first, round(min(max(end, first + 1), length))


class Writing(NamedTuple):
    """The marker's `comment`, and for handwriting its place on the `picture` of a page `page_width` points wide."""

    comment: str = ""
    picture: Path | None = None
    page_width: float = 0
    rect: Rect = Rect(0, 0, 0, 0)

    @property
    def shown(self) -> Rect:
        return self.rect.grown(_MARGIN)

    @property
    def is_small(self) -> bool:
        """Whether it is one box, which fits in a table's cell."""
        return self.picture is not None and self.rect.width < _WIDEST_BOX

    def address(self) -> str:
        """The writing as a JPEG, in a data address."""
        assert self.picture
        page = _page(self.picture)
        left, top, right, bottom = (edge * page.width / self.page_width for edge in self.shown)
        (left, right), (top, bottom) = _span(left, right, page.width), _span(top, bottom, page.height)
        page.crop((left, top, right, bottom)).save(file := BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
        return f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
