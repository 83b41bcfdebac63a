"""Real handwritten digits, from public collections that are kept outside the repository."""

import re
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

HEIGHT = 64


def _cropped(ink):
    """A digit as ink from 0 to 1, cropped and HEIGHT pixels high."""
    ink = cv2.resize(ink.astype(np.float32), None, fx=4, fy=4, interpolation=cv2.INTER_CUBIC).clip(0, 1)
    left, top, width, height = cv2.boundingRect((ink > 0.3).astype(np.uint8))
    size = max(round(width * HEIGHT / height), 1), HEIGHT
    return cv2.resize(ink[top : top + height, left : left + width], size, interpolation=cv2.INTER_AREA)


def _mnist(folder, name):
    images = np.fromfile(folder / f"{name}-images-idx3-ubyte", np.uint8, 28 * 28 * 10_000, offset=16)
    labels = np.fromfile(folder / f"{name}-labels-idx1-ubyte", np.uint8, 10_000, offset=8)
    return zip(labels, images.reshape(-1, 28, 28) / 255, strict=True)


def _usps(folder):
    rows = np.loadtxt(folder / "zip.test", skiprows=2)
    # This copy numbers the digits from 1.
    return ((int(row[-1]) - 1, np.pad((row[:-1].reshape(16, 16) + 1) / 2, 2)) for row in rows)


def _pen(path):
    """Strokes recorded on a tablet. Many of these writers cross their sevens and put a long flag on 1."""
    for segment in path.read_text().split(".SEGMENT")[1:]:
        strokes = [
            np.array(re.findall(r"(\d+) +(\d+)", stroke.partition(".PEN_UP")[0]), float) * (1, -1)
            for stroke in segment.split(".PEN_DOWN")[1:]
        ]
        strokes = [stroke for stroke in strokes if len(stroke)]
        points = np.vstack(strokes)
        ink = np.zeros((44, 90), np.uint8)
        scale = 36 / max(np.ptp(points[:, 1]), np.ptp(points[:, 0]) / 2)
        lines = [(((stroke - points.min(axis=0)) * scale + 4) * 16).astype(np.int32) for stroke in strokes]
        cv2.polylines(ink, lines, False, 255, 2, cv2.LINE_AA, 4)
        yield int(re.search(r'"(\d)"', segment)[1]), ink / 255


class Digits:
    """One collection's samples of each digit."""

    def __init__(self, name, samples):
        self.name = name
        self._samples = defaultdict(list)
        for digit, ink in samples:
            self._samples[str(digit)].append(ink)

    def sample(self, digit, random):
        return _cropped(random.choice(self._samples[digit]))


def collections(folder: Path, tuning: bool):
    """The reader's thresholds were set on the `tuning` collections, which share no writer with the others."""
    if tuning:
        return [Digits("MNIST", _mnist(folder, "train")), Digits("Pen digits", _pen(folder / "pendigits-orig.tra"))]
    return [
        Digits("MNIST", _mnist(folder, "t10k")),
        Digits("USPS", _usps(folder)),
        Digits("Pen digits", _pen(folder / "pendigits-orig.tes")),
    ]
