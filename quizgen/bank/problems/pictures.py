"""Read an image that a problem shows, and prepare it for every output."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from quizgen import limits
from quizgen.bank.problems.confinement import confined
from quizgen.errors import FormulaError
from quizgen.model.figure import Picture
from quizgen.system.files import read_bytes
from quizgen.system.streams import digest

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF", ".webp": "WEBP"}
_LONGEST_SIDE, _LARGEST_PNG = 1_400, 400_000
# In points. An image is shown as a screen would show it, unless that is larger than these.
_PIXEL, _WIDEST, _TALLEST = 0.75, 340, 260


def _decoded(content: bytes, name: str) -> Image.Image:
    """Upright, on white, and without what a camera notes beside the pixels, such as where it was."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=list(_FORMATS.values()))
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise FormulaError(f"'{name}' has more than {limits.PICTURE_PIXELS:,} pixels. Save it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        raise FormulaError(f"'{name}' is damaged, or is not an image. Save it again, as PNG or JPEG.") from None
    if upright.mode == "I;16":
        # Converting would clip the levels, and not scale them.
        upright = upright.point(lambda level: level / 256)
    colored = upright.convert("RGBA")
    flat = Image.new("RGB", colored.size, "white")
    flat.paste(colored, mask=colored)
    return flat


def _encoded(image: Image.Image, format: str) -> bytes:
    image.save(file := BytesIO(), format, quality=85)
    return file.getvalue()


def read_picture(problem: Path, name: str) -> Picture:
    """The image `name` in the folder of `problem`. PNG keeps a diagram sharp, and JPEG keeps a photograph small."""
    if "://" in name or name.startswith("data:"):
        raise FormulaError("An image must be a file, so that the record can hold it. Save it beside the problem.")
    image = _decoded(read_bytes(confined(problem, name, "An image", tuple(_FORMATS)), limits.PICTURE_BYTES), name)
    scale = min(_PIXEL, _WIDEST / image.width, _TALLEST / image.height)
    width, height = (max(1, round(side * scale, 1)) for side in image.size)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    content, ending = _encoded(image, "PNG"), "png"
    if len(content) > _LARGEST_PNG:
        content, ending = _encoded(image, "JPEG"), "jpg"
    return Picture(name=f"picture-{digest(content)}.{ending}", width=width, height=height, content=content)
