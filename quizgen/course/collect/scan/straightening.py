"""Find the marks in a picture, and turn the page around one upright, flat and evenly lit."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp

from quizgen.course.collect.scan import Picture
from quizgen.model.page_layout import CORNER_SIDE, MARK_SIDE, PageLayout, PageMark, read_mark

PIXELS_PER_POINT = 2.5

_DARK = 150
_CANDIDATES_FOR_A_CORNER = 3
# In points: what it costs a fit to do without a corner, beside its error at the mark.
_COST_OF_A_MISSING_CORNER = 1.5


class FoundMark(NamedTuple):
    """`corners` are the QR code's, in pixels, clockwise from its own top left."""

    mark: PageMark
    corners: Picture


def evenly_lit(picture: Picture) -> Picture:
    """Divide by the brightness of the bare paper, which takes shadows out and leaves pencil in."""
    side = max(picture.shape) // 45 | 1
    paper = cv2.morphologyEx(cv2.blur(picture, (3, 3)), cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    return cv2.divide(picture, paper, scale=255)


def _views(picture: Picture) -> Iterator[tuple[float, Picture]]:
    """The picture, then other versions of it that may show a poor code better, each with its scale."""
    yield 1, picture
    soft = cv2.GaussianBlur(picture, (0, 0), 2.5)
    for view in (cv2.GaussianBlur(picture, (0, 0), 0.8), cv2.addWeighted(picture, 2.5, soft, -1.5, 0)):
        for scale in (1.5, 2.0):
            yield scale, cv2.resize(view, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)


def find_marks(picture: Picture) -> list[FoundMark]:
    for scale, view in _views(picture):
        found = []
        for code in zxingcpp.read_barcodes(
            view, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode), try_invert=False
        ):
            if mark := read_mark(code.text):
                at = code.position
                corners = [(each.x, each.y) for each in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
                found.append(FoundMark(mark, np.array(corners) / scale))
        if found:
            return found
    return []


def _squares(picture: Picture, side: float) -> Picture:
    """The centers of the solid spots of about this size that stand alone."""
    dark = (picture < _DARK).astype(np.uint8)
    solid = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((int(side * 0.4) | 1,) * 2, np.uint8))
    centers = []
    for outline in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), lengths, _ = cv2.minAreaRect(outline)
        if min(lengths) < 0.5 * side or max(lengths) > 1.6 * side:
            continue
        reach = 1.4 * max(lengths)
        around = dark[max(int(y - reach), 0) : int(y + reach), max(int(x - reach), 0) : int(x + reach)]
        if around.sum() < 1.6 * (lengths[0] + 1) * (lengths[1] + 1):
            centers.append((x, y))
    return np.array(centers).reshape(-1, 2)


def _moved(points: Picture, matrix: Picture) -> Picture:
    return cv2.perspectiveTransform(np.array([points], np.float64), matrix).reshape(-1, 2)


def _affine(source: Picture, target: Picture) -> Picture:
    solution = np.linalg.lstsq(np.column_stack([source, np.ones(len(source))]), target, rcond=None)[0]
    return np.vstack([solution.T, (0, 0, 1)])


def _fits(picture: Picture, found: FoundMark, layout: PageLayout) -> list[Picture]:
    """Ways to map the page's points to the picture's pixels, best first. A staple may hide one corner."""
    rect = layout.mark_rect
    mark = np.array(
        [(rect.left, rect.top), (rect.right, rect.top), (rect.right, rect.bottom), (rect.left, rect.bottom)]
    )
    scale = float(np.sqrt(cv2.contourArea(found.corners.astype(np.float32)))) / MARK_SIDE
    squares = _squares(picture, CORNER_SIDE * scale)
    options = []
    for corner, expected in zip(
        layout.corners, _moved(np.array(layout.corners), _affine(mark, found.corners)), strict=True
    ):
        distances = np.linalg.norm(squares - expected, axis=1)
        nearest = np.argsort(distances)[:_CANDIDATES_FOR_A_CORNER]
        options.append([None, *((corner, squares[i]) for i in nearest if distances[i] < 0.35 * layout.height * scale)])
    fits = []
    for choice in product(*options):
        pairs = [pair for pair in choice if pair]
        if len(pairs) < 2:
            continue
        source = np.vstack([mark, [corner for corner, _ in pairs]])
        target = np.vstack([found.corners, [square for _, square in pairs]])
        matrices = [cv2.findHomography(source, target)[0]]
        if len(pairs) < len(choice):
            matrices.insert(0, _affine(source, target))
        for matrix in matrices:
            if matrix is not None:
                error = np.linalg.norm(_moved(source, matrix) - target, axis=1).mean() / scale
                fits.append((error + _COST_OF_A_MISSING_CORNER * (len(choice) - len(pairs)), matrix))
    return [matrix for _, matrix in sorted(fits, key=lambda fit: fit[0])]


def straightened(picture: Picture, found: FoundMark, layout: PageLayout) -> Iterator[Picture]:
    """The page at PIXELS_PER_POINT, once for each way that it may lie in the picture, the likeliest first."""
    size = round(layout.width * PIXELS_PER_POINT), round(layout.height * PIXELS_PER_POINT)
    # A pixel's center is half a pixel from its corner.
    to_points = np.array([(1, 0, 0.5), (0, 1, 0.5), (0, 0, PIXELS_PER_POINT)])
    for matrix in _fits(picture, found, layout):
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        yield cv2.warpPerspective(picture, matrix @ to_points, size, flags=flags, borderValue=(255,))
