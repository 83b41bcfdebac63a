"""Read a line of handwriting as the texts that it may be, each with its probability.

The model is PP-OCRv6's recognizer, which the rapidocr package carries. For each slice of the line it gives a
probability to every character, and to "no new character".
"""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import cache
from importlib.metadata import distribution
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime

from quizgen.course.collect.scan import Ink

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_LINE_HEIGHT = 48
# The height of the writing in pixels, its stretch sideways, and a power that thins its strokes. A misreading seldom
# survives every view.
_VIEWS = ((42, 1.0, 1), (32, 1.3, 2), (36, 0.9, 2))
_WIDEST = 640
_BEAM = 40
_NEGLIGIBLE = 1e-7
# What the model, which knows all scripts, may call each sign of a number. It has a blank at 0.
_LOOKALIKES = {
    "": " ",
    "0": "0OoDＯ０○〇◯°口ОоοΟ",
    "1": "1lI|!１丨｜ι",
    "2": "2Zz２",
    "3": "3３Зз",
    "4": "4４",
    "5": "5Ss５",
    "6": "6b６б",
    "7": "7７T",
    "8": "8B８",
    "9": "9gq９",
    ".": ".,·，。．、•",
    "/": "/／",
    "%": "%％",
    "-": "-−–—一－",
}
_SIGNS = list(_LOOKALIKES)
_WORDS = {"undefined": "undefined", "notdefined": "undefined", "infinite": "infinite", "infinity": "infinite"}
_SHORT_WORDS = {"na": "NA", "nan": "NaN", "undef": "undefined"}


class _Model(NamedTuple):
    session: onnxruntime.InferenceSession
    characters: list[str]
    columns: list[list[int]]


@cache
def _model() -> _Model:
    options = onnxruntime.SessionOptions()
    # Each core has a page of its own to read.
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(str(distribution("rapidocr").locate_file(_MODEL)), options)
    characters = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    columns = [
        [index for index, each in enumerate(characters) if each and each in signs] for signs in _LOOKALIKES.values()
    ]
    columns[0].append(0)
    return _Model(session, characters, columns)


def _slices(ink: Ink, height: int, stretch: float, thinning: int) -> Ink:
    """The probability of each character in each slice."""
    width = min(max(round(ink.shape[1] * height / len(ink) * stretch), 1), _WIDEST)
    line = np.zeros((_LINE_HEIGHT, max(width + 24, 64)), np.float32)
    top, left = (_LINE_HEIGHT - height) // 2, (line.shape[1] - width) // 2
    line[top : top + height, left : left + width] = cv2.resize(
        ink**thinning, (width, height), interpolation=cv2.INTER_AREA
    )
    slices: Ink = _model().session.run(None, {"x": np.broadcast_to(1 - 2 * line, (1, 3, *line.shape)).copy()})[0][0]
    return slices


def _numbers(slices: Ink) -> dict[str, float]:
    """The likeliest strings of a number's signs, by the usual prefix search over such a model's output."""
    signs = np.column_stack([slices[:, columns].sum(axis=1) for columns in _model().columns])
    # For each prefix: its probability when the last slice was a blank, and when it was the last sign.
    beam: dict[str, list[float]] = {"": [1.0, 0.0]}
    for blank, *probabilities in signs.tolist():
        likely = [
            (sign, chance) for sign, chance in zip(_SIGNS[1:], probabilities, strict=True) if chance > _NEGLIGIBLE
        ]
        longer: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for prefix, (after_blank, after_sign) in beam.items():
            longer[prefix][0] += (after_blank + after_sign) * blank
            for sign, chance in likely:
                if prefix.endswith(sign):
                    longer[prefix][1] += after_sign * chance
                    longer[prefix + sign][1] += after_blank * chance
                else:
                    longer[prefix + sign][1] += (after_blank + after_sign) * chance
        beam = dict(sorted(longer.items(), key=lambda item: -sum(item[1]))[:_BEAM])
    return {prefix: sum(chances) for prefix, chances in beam.items()}


def _word(slices: Ink) -> str:
    """The word for "no value" that the line spells, if any. A long one is known despite a letter or two."""
    text = "".join(_model().characters[index] for index, _ in groupby(slices.argmax(axis=1)))
    letters = re.sub(r"[\s./]", "", text).lower()
    if letters in _SHORT_WORDS and slices.max(axis=1).min() > 0.5:
        return _SHORT_WORDS[letters]
    likeness, word = max((SequenceMatcher(None, letters, word).ratio(), word) for word in _WORDS)
    # "defined" and "finite" mean the opposite.
    is_whole = len(letters) >= len(word) - 1 and not re.search(r"\d{2}", letters)
    return _WORDS[word] if likeness > 0.72 and is_whole else ""


def readings(ink: Ink) -> dict[str, float]:
    """Texts, likeliest first. What is left of a probability of 1 went to letters, other signs or rare texts."""
    chances: dict[str, float] = defaultdict(float)
    for view in _VIEWS:
        slices = _slices(ink, *view)
        word = _word(slices)
        for text, chance in ({word: 1.0} if word else _numbers(slices)).items():
            chances[text] += chance / len(_VIEWS)
    return dict(sorted(chances.items(), key=lambda item: -item[1]))
