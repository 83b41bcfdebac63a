"""Addresses that hold a file, so that a page needs nothing beside it."""

from base64 import b64encode

from quizgen.model.figure import Figure


def picture_address(picture: bytes) -> str:
    """A PNG or JPEG image."""
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def file_address(figure: Figure) -> str:
    """A figure's picture or download."""
    assert figure.file is not None
    _, content = figure.file
    return picture_address(content) if figure.picture else f"data:text/csv;base64,{b64encode(content).decode()}"
