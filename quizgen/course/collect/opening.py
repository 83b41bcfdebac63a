"""Tell what kind of file came back, whether it is whole, and how many pages it has."""

import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2

from quizgen import limits
from quizgen.course.collect.sources import Source
from quizgen.errors import QuizgenError

DAMAGED_PICTURE = "This picture is damaged or cut short."
LARGE_PICTURE = f"This picture is too large: the limit is {limits.SCAN_PIXELS // 10**6} megapixels."

_DAMAGED_PDF = "This PDF is damaged or cut short."
_PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp")
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_OBJECT_START = re.compile(rb"\d \d+ obj")


def is_pdf(content: bytes) -> bool:
    # An archive may hold a PDF as it is, near its start.
    return b"%PDF-" in content[:1024] and not content.startswith(b"PK")


@contextmanager
def reporting_pdf() -> Iterator[None]:
    try:
        yield
    except pikepdf.PasswordError:
        raise QuizgenError("This PDF is locked with a password.") from None
    # A damaged PDF can have a value of any type in any place.
    except (pikepdf.PikepdfError, pypdfium2.PdfiumError, AttributeError, LookupError, TypeError, ValueError):
        raise QuizgenError(_DAMAGED_PDF) from None


def _swells(stream: pikepdf.Stream) -> bool:
    """Whether it unpacks to more than the limit. PDFium would end the process once memory ran out."""
    if stream.get("/Subtype") != "/Image":
        with suppress(zlib.error):
            most = limits.PDF_STREAM_BYTES
            return len(zlib.decompressobj().decompress(stream.read_raw_bytes(), most + 1)) > most
    return False


def _pdf_pages(content: bytes) -> int:
    # A reader adds each save to the file's end. With the last one cut short, it would open with the earlier answers.
    if _OBJECT_START.search(content[content.rfind(b"%%EOF") :][:1024]):
        raise QuizgenError(_DAMAGED_PDF)
    with reporting_pdf(), pikepdf.open(BytesIO(content), attempt_recovery=False) as pdf:
        if any(isinstance(each, pikepdf.Stream) and _swells(each) for each in pdf.objects):
            most = limits.PDF_STREAM_BYTES // 10**6
            raise QuizgenError(f"A part of this PDF is too large: the limit is {most} MB, unpacked.")
        if not pdf.pages:
            raise QuizgenError("This PDF has no pages.")
        return len(pdf.pages)


def _tiff_pages(content: bytes) -> int:
    from PIL import Image

    try:
        # Where the list of pages breaks off, Pillow only warns.
        with warnings.catch_warnings(action="ignore"):
            warnings.filterwarnings("error", "Corrupt EXIF")
            with Image.open(BytesIO(content), formats=["TIFF"]) as image:
                return int(getattr(image, "n_frames", 1))
    except Image.DecompressionBombError:
        raise QuizgenError(LARGE_PICTURE) from None
    except (OSError, ValueError, TypeError, SyntaxError, LookupError, UserWarning):
        raise QuizgenError(DAMAGED_PICTURE) from None


def count_pages(source: Source, content: bytes) -> int:
    """At least 1. A file that cannot be used raises an error that says why."""
    if not content:
        raise QuizgenError("This file is empty.")
    if is_pdf(content):
        return _pdf_pages(content)
    if content.startswith(_TIFF_STARTS):
        return _tiff_pages(content)
    ending = Path(source.member or source.path).suffix.lower()
    if ending == ".zip":
        raise QuizgenError("This is an archive inside an archive. Unpack it, and collect its files.")
    if ending not in _PICTURE_ENDINGS and not content.startswith((b"\xff\xd8", b"\x89PNG")):
        raise QuizgenError("This file is neither a PDF nor a picture (JPEG, PNG, HEIC, TIFF or WebP).")
    return 1
