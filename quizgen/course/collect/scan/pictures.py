"""Turn a photo or a PDF's page into shades of gray, and back into a JPEG."""

import warnings
from io import BytesIO

import cv2
import numpy as np
import pi_heif
import pypdfium2
from PIL import Image

from quizgen import limits
from quizgen.course.collect.opening import DAMAGED_PICTURE, LARGE_PICTURE
from quizgen.course.collect.scan import Picture
from quizgen.errors import QuizgenError

# Pixels along the longer side: 200 dots an inch is enough for a page, and a photo also shows the desk.
_PAGE_PIXELS, _PHOTO_PIXELS = 2300, 3200
_FORMATS = ("JPEG", "PNG", "HEIF", "TIFF", "WEBP")
_STORED_QUALITY = 55
_DARK_SHARE_OF_A_BLANK = 0.0004

pi_heif.register_heif_opener()
# Each core has a page of its own to read.
cv2.setNumThreads(1)


def _check_size(width: int, height: int) -> None:
    if width * height > limits.SCAN_PIXELS:
        raise QuizgenError(LARGE_PICTURE)


def _in_gray(image: Image.Image) -> Picture:
    """On white, where it is transparent."""
    if image.mode.startswith("I;16"):
        # Converting would clip the levels, and so leave the page blank.
        return np.asarray(np.asarray(image) >> 8, np.uint8)
    if not image.has_transparency_data:
        return np.asarray(image.convert("L"))
    paper, image = Image.new("L", image.size, "white"), image.convert("LA")
    paper.paste(image, mask=image)
    return np.asarray(paper)


def from_image(content: bytes, index: int) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=_FORMATS) as file:
            file.seek(index)
            _check_size(*file.size)
            scale = min(_PHOTO_PIXELS / max(file.size), 1)
            file.draft("L", (int(file.width * scale) + 1, int(file.height * scale) + 1))
            picture = _in_gray(file)
    except Image.DecompressionBombError:
        raise QuizgenError(LARGE_PICTURE) from None
    except (OSError, ValueError, EOFError, SyntaxError, RuntimeError):
        raise QuizgenError(DAMAGED_PICTURE) from None
    if (scale := _PHOTO_PIXELS / max(picture.shape)) < 1:
        size = max(round(picture.shape[1] * scale), 1), max(round(len(picture) * scale), 1)
        return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return picture


def from_pdf(page: pypdfium2.PdfPage) -> Picture:
    sizes = [image.get_px_size() for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    for size in sizes:
        _check_size(*size)
    longest = min(max([_PAGE_PIXELS, *map(max, sizes)]), _PHOTO_PIXELS)
    bitmap = page.render(scale=longest / max(page.get_size()), grayscale=True)
    return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)


def is_blank(picture: Picture) -> bool:
    """Whether an evenly lit picture shows bare paper. Its edges may show punched holes, or the scanner's lid."""
    rows, columns = (length // 10 for length in picture.shape)
    middle = cv2.blur(picture[rows:-rows, columns:-columns], (3, 3))
    return bool((middle < 190).mean() < _DARK_SHARE_OF_A_BLANK)


def as_jpeg(picture: Picture) -> bytes:
    """With the paper made white, which prints better and takes less room."""
    picture = cv2.convertScaleAbs(picture, alpha=262 / max(float(np.median(picture[::8, ::8])), 128))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, _STORED_QUALITY])[1].tobytes()
