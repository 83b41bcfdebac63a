"""Find an answer box on a straightened page, and lift the student's writing out of it."""

from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.course.collect.scan import Ink, Picture
from quizgen.course.collect.scan.straightening import PIXELS_PER_POINT
from quizgen.model.page_layout import Rect

# Shades of ink: the faintest that counts, and one that is surely a stroke and no smudge.
FAINT, FIRM = 0.13, 0.24

# Lengths in points. A page that is not flat puts a box up to _DRIFT from its place.
_DRIFT = 11
_MARGIN = 10
_FRAME = 1.6
_OVERFLOW = 3.4
_SPECK = 2.2
_SEGMENTS = 9


class Writing(NamedTuple):
    """`ink` is None for an empty box. `doubt` says why a person must look, whatever it reads as."""

    ink: Ink | None
    doubt: str = ""


def pixels(length: float) -> int:
    return round(length * PIXELS_PER_POINT)


def ink_in(page: Picture, rect: Rect) -> Ink:
    center = (
        (rect.left + rect.right) / 2 * PIXELS_PER_POINT - 0.5,
        (rect.top + rect.bottom) / 2 * PIXELS_PER_POINT - 0.5,
    )
    shades = cv2.getRectSubPix(page, (pixels(rect.width), pixels(rect.height)), center, patchType=cv2.CV_32F)
    ink: Ink = np.clip(1 - shades / max(np.percentile(shades[::3, ::3], 60), 1), 0, 1).astype(np.float32)
    return ink


def _without_shadows(ink: Ink) -> Ink:
    """Take out pale bands that are wider than any stroke, such as the shadow of a finger."""
    broad = cv2.morphologyEx(cv2.blur(ink, (3, 3)), cv2.MORPH_OPEN, np.ones((pixels(5) | 1,) * 2, np.uint8))
    shadow = np.minimum(broad, 0.45)
    cleared: Ink = np.clip((ink - shadow) / (1 - shadow), 0, 1)
    return cleared


def _side(ink: Ink, column: int, top: int, bottom: int, slope: float) -> tuple[float, float] | None:
    """As `_line`, for a short upright side. Writing may lie along part of it, but only the side runs all the way."""
    reach = pixels(3)
    profile = np.percentile(
        cv2.blur(ink[top + 3 : bottom - 3, column - reach : column + reach + 1], (3, 1)), 15, axis=0
    )
    if profile.max() < FAINT / 3:
        return None
    return slope, column - reach + int(profile.argmax()) - slope * (top + bottom) / 2


def _line(ink: Ink, row: int, start: int, end: int) -> tuple[float, float] | None:
    """The slope and intercept of a printed line that runs near a row, or None if there is none."""
    reach = pixels(3)
    segments = np.array_split(np.arange(start + reach, end - reach), _SEGMENTS)
    band = cv2.blur(ink[max(row - reach, 0) : row + reach + 1], (1, 3))
    profiles = np.array([np.median(band[:, columns], axis=1) for columns in segments])
    seen = profiles.max(axis=1) > FAINT / 2
    if seen.sum() < 0.7 * _SEGMENTS:
        return None
    points = np.column_stack([[columns.mean() for columns in segments], profiles.argmax(axis=1) + max(row - reach, 0)])
    # An L1 fit is not pulled aside by a stroke that runs along the line.
    across, down, x, y = cv2.fitLine(points[seen].astype(np.float32), cv2.DIST_L1, 0, 0.01, 0.01).ravel()
    if np.median(np.abs(points[:, 1] - y - down / across * (points[:, 0] - x))) > pixels(0.6):
        return None
    return down / across, y - down / across * x


def framed(page: Picture, rect: Rect) -> tuple[Rect, Ink] | None:
    """Where the box really is, and the ink in and around it with its frame squared up. None if it is not there."""
    reach = _DRIFT + _MARGIN
    ink = _without_shadows(ink_in(page, rect.grown(reach)))
    width, height, margin = pixels(rect.width), pixels(rect.height), pixels(_MARGIN)
    outline = np.zeros((height + 2 * margin, width + 2 * margin), np.float32)
    cv2.rectangle(outline, (margin, margin), (margin + width, margin + height), (1,), 3)
    # Capped, so that heavy writing cannot outweigh the thin frame.
    match = cv2.matchTemplate(np.minimum(ink, FIRM), outline, cv2.TM_CCOEFF)
    left, top = np.array(cv2.minMaxLoc(match)[3]) + margin
    upper, lower = (_line(ink, row, left, left + width) for row in (top, top + height))
    if upper is None or lower is None:
        return None
    near, far = (_side(ink, column, top, top + height, -upper[0]) for column in (left, left + width))
    if near is None or far is None:
        return None
    corners = []
    for level, upright in product((upper, lower), (near, far)):
        y = (level[0] * upright[1] + level[1]) / (1 - level[0] * upright[0])
        corners.append((upright[0] * y + upright[1], y))
    square = np.array([(0, 0), (width, 0), (0, height), (width, height)], np.float32) + margin
    matrix = cv2.getPerspectiveTransform(np.array(corners, np.float32), square)
    x, y = (round(float(edge) / PIXELS_PER_POINT - reach, 1) for edge in (left, top))
    found = Rect(rect.left + x, rect.top + y, rect.right + x, rect.bottom + y)
    return found, cv2.warpPerspective(ink, matrix, outline.shape[::-1], flags=cv2.INTER_CUBIC).clip(0, 1)


def _without_frame(ink: Ink) -> Ink:
    """Wipe the four lines, and keep the strokes that cross them."""
    ink, margin, half = ink.copy(), pixels(_MARGIN), pixels(_FRAME)
    for view in (ink, ink.T):
        for line in (margin, len(view) - margin):
            view[line - half : line + half + 1] = np.minimum(view[line - half - 1], view[line + half + 1])
    return ink


def _is_struck_out(strokes: Picture) -> bool:
    """Whether a straight line runs through the writing for longer than any sign would, or it is scribbled over."""
    height, width = strokes.shape
    thick = cv2.dilate(strokes, np.ones((3, 1), np.uint8))
    length = max(int(0.7 * min(width, 3.5 * height)), int(1.15 * height), pixels(17))
    for slope in np.arange(-0.4, 0.41, 0.04):
        shear = np.array([(1, 0, 0), (slope, 1, max(-slope * width, 0))])
        level = cv2.warpAffine(thick, shear, (width, height + int(abs(slope) * width)), flags=cv2.INTER_NEAREST)
        if cv2.erode(level, np.ones((1, length), np.uint8), borderValue=(0,)).any():
            return True
    return bool(width > height / 2 and cv2.blur(strokes.astype(np.float32), (height, height), borderType=0).max() > 0.6)


def writing_in(boxed: Ink) -> Writing:
    """What is written in a box that `framed` has found."""
    ink, margin = _without_frame(boxed), pixels(_MARGIN)
    smooth = cv2.GaussianBlur(ink, (0, 0), 0.7)
    count, labels, stats, _ = cv2.connectedComponentsWithStats((smooth > FAINT).astype(np.uint8))
    inset = margin + pixels(_FRAME + 0.8)
    inside = set(np.unique(labels[inset:-inset, inset:-inset]))
    beside = set(np.unique(labels[inset:-inset, [margin - pixels(4), -margin + pixels(4), -margin + pixels(8)]]))
    strokes = [each for each in range(1, count) if stats[each, 2:4].max() > pixels(_SPECK) + 2]
    if any(each in beside and stats[each, cv2.CC_STAT_HEIGHT] > pixels(6) for each in strokes):
        return Writing(ink, "The writing runs outside the box.")
    if not (strokes := [each for each in strokes if each in inside]):
        return Writing(None)
    written = np.isin(labels, strokes)
    left, top, width, height = cv2.boundingRect(written.astype(np.uint8))
    if min(left, top, ink.shape[1] - left - width, ink.shape[0] - top - height) < margin - pixels(_OVERFLOW):
        return Writing(ink, "The writing runs outside the box.")
    shade = np.percentile(smooth[written], 85)
    if shade < FIRM:
        return Writing(ink, "The writing is very faint.")
    # A decimal point is as small as a speck, so specks in line with the writing stay.
    rows = slice(top, top + height + pixels(1.5))
    columns = slice(max(left - int(0.7 * height), inset), max(left + width + 1, inset + 1))
    kept = np.isin(labels[rows, columns], list(inside - {0})).astype(np.uint8)
    lifted = np.minimum(ink[rows, columns] / shade, 1) * cv2.dilate(kept, np.ones((3, 3), np.uint8))
    if height < pixels(4):
        return Writing(lifted, "The writing is very small.")
    if _is_struck_out((smooth[top : top + height, left : left + width] > shade / 2).astype(np.uint8)):
        return Writing(lifted, "The writing may be crossed out.")
    return Writing(lifted)


def has_writing(page: Picture, rect: Rect) -> bool:
    """Whether anything but the ruled lines is in the room for a written answer."""
    # The first few points may hold the foot of the prompt, and the last line is often written on or below.
    ink = _without_shadows(ink_in(page, Rect(rect.left, rect.top + 6, rect.right, rect.bottom + 3)))
    strokes = (cv2.GaussianBlur(ink, (0, 0), 0.7) > FAINT).astype(np.uint8)
    tall = cv2.morphologyEx(strokes, cv2.MORPH_OPEN, np.ones((pixels(3.2), 1), np.uint8))
    rules = cv2.morphologyEx(strokes, cv2.MORPH_OPEN, np.ones((1, pixels(14)), np.uint8))
    rest = cv2.max(cv2.subtract(strokes, cv2.dilate(rules, np.ones((5, 5), np.uint8))), tall)
    sizes = cv2.connectedComponentsWithStats(rest)[2][1:]
    return bool((sizes[:, cv2.CC_STAT_HEIGHT] > pixels(3.2)).any())
