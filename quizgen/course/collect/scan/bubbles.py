"""Read which of a part's bubbles are filled in, ticked or crossed."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.course.collect.scan import Ink, Picture
from quizgen.course.collect.scan.boxes import FAINT, FIRM, ink_in, pixels
from quizgen.model.page_layout import Box, Rect

# In points. It is under half of the distance between bubbles, so one is never taken for the next.
_DRIFT = 7
# Shares of a bubble's middle that are inked.
_EMPTY, _MARKED, _FILLED = 0.05, 0.15, 0.8


class Bubbles(NamedTuple):
    letters: list[str]
    doubt: str = ""


def _distances(side: int, radius: float) -> Ink:
    """How far each pixel of a square is from its center, in radii."""
    steps = (np.arange(side) - (side - 1) / 2) / radius
    distances: Ink = np.hypot(steps, steps[:, None])
    return distances


def _located(page: Picture, rects: Sequence[Rect]) -> list[Ink] | None:
    """The ink around each bubble, centered on its printed ring. None if the rings are not there."""
    radius = pixels(rects[0].width) / 2
    side = int(radius * 3.6)
    distances = _distances(side, radius)
    ring, outside = np.abs(distances - 1) < 0.09, (distances > 1.25) & (distances < 1.45)
    # Darker than what is around it: that holds for a filled bubble too.
    template = (ring / ring.sum() - outside / outside.sum()).astype(np.float32)
    inks = [ink_in(page, rect.grown(_DRIFT + 0.4 * rects[0].width)) for rect in rects]
    rows, columns = np.min([ink.shape for ink in inks], axis=0)
    matches = [cv2.matchTemplate(np.minimum(ink[:rows, :columns], FIRM), template, cv2.TM_CCORR) for ink in inks]
    # The bubbles drift together, give or take a little.
    near = np.ones((pixels(3) | 1,) * 2, np.uint8)
    window = np.zeros(matches[0].shape, np.uint8)
    window[cv2.minMaxLoc(np.sum([cv2.dilate(match, near) for match in matches], axis=0))[3][::-1]] = 1
    located = []
    for ink, match in zip(inks, matches, strict=True):
        x, y = cv2.minMaxLoc(match, cv2.dilate(window, near))[3]
        located.append(ink[y : y + side, x : x + side])
        if np.percentile(located[-1][ring], 30) < FAINT / 2:
            return None
    return located


def read_bubbles(page: Picture, boxes: Sequence[Box], several: bool) -> Bubbles | None:
    """None if the bubbles are not where the layout has them."""
    if (inks := _located(page, [box.rect for box in boxes])) is None:
        return None
    distances = _distances(len(inks[0]), pixels(boxes[0].rect.width) / 2)
    middle, around = distances < 0.62, (distances > 1.4) & (distances < 1.6)
    shares = [float((ink[middle] > FAINT * 1.4).mean()) for ink in inks]
    chosen = [index for index, share in enumerate(shares) if share >= _MARKED]
    letters = [boxes[index].letter for index in chosen]
    shades = [np.percentile(inks[index][middle], 90) for index in chosen]
    if any(_EMPTY < share < _MARKED for share in shares) or (chosen and min(shades) < max(FIRM, max(shades) / 2)):
        return Bubbles(letters, "A mark is faint.")
    if len(chosen) > 1 and not several:
        return Bubbles(letters, "More than one option is marked.")
    is_filled = {shares[index] > _FILLED for index in chosen}
    spills = (shares[index] > _FILLED and (inks[index][around] > FIRM).mean() > 0.12 for index in chosen)
    if len(is_filled) > 1 or any(spills):
        return Bubbles(letters, "A mark may be crossed out.")
    return Bubbles(letters)
