"""Fill in a class's real PDF by hand, and send each page through a copier or a phone."""

import random as randomness
from typing import NamedTuple

import pypdfium2

from quizgen.model.page_layout import read_mark

from . import devices
from .hands import Hand

_SCALE = 4


class Written(NamedTuple):
    """What went into a box. `kind` is right, near miss, wrong, empty or struck."""

    text: str
    kind: str


def _right_form(part, random):
    key, chance = part.answer, random.random()
    if chance < 0.08 and part.exact and "/" in part.exact and len(part.exact) < 9 and not key.endswith("%"):
        return part.exact
    if chance < 0.16 and key.startswith("0.") and len(key) == 6 and key[2:].isdigit():
        return f"{int(key[2:4])}.{key[4:]}%"
    return key.rstrip("0").rstrip(".") if chance < 0.4 and "." in key and key[-1].isdigit() else key


def number_for(part, random):
    """70% right, 10% one digit off, 14% a known mistake, 3% empty and 3% crossed out."""
    key, chance = part.answer, random.random()
    if chance < 0.7:
        return Written(_right_form(part, random), "right")
    if chance < 0.8 and (places := [index for index, sign in enumerate(key) if sign.isdigit()]):
        index = random.choice(places)
        other = random.choice([digit for digit in "0123456789" if digit != key[index]])
        return Written(key[:index] + other + key[index + 1 :], "near miss")
    if chance < 0.94:
        return Written(random.choice([mistake.answer for mistake in part.mistakes] or ["17"]), "wrong")
    return Written("", "empty") if chance < 0.97 else Written(key, "struck")


def _letters_for(part, random):
    if random.random() < 0.7:
        return Written(part.answer, "right")
    return Written(random.choice(part.choices).letter, "wrong")


def _fill(page, layout, paper, hand):
    parts, written = {name: part for name, _, part in paper.named_parts()}, {}
    for box in layout.boxes:
        if box.kind == "number":
            text, kind = written[box.name] = number_for(parts[box.name], hand.random)
            if text:
                hand.write(page, _SCALE, box.rect, text, struck=kind == "struck")
        elif box.kind == "bubble":
            if box.name not in written:
                written[box.name] = _letters_for(parts[box.name], hand.random)
            if box.letter in written[box.name].text.split(","):
                hand.choose(page, _SCALE, box.rect)
        elif box.rect.height > 15:
            words = "Most flags are false" if box.kind == "lines" else "A Student"
            hand.write(page, _SCALE, box.rect._replace(bottom=box.rect.top + 22), words)
    return written


def composed(pdf, layouts, record, device, collections, fonts, seed):
    """For each page: its paper's code, what was written in each box, and its JPEG. A paper has one writer."""
    papers, hands = {paper.code: paper for paper in record.papers}, {}
    document = pypdfium2.PdfDocument(pdf)
    for index, (text, layout) in enumerate(layouts.items()):
        code = read_mark(text).code
        if code not in hands:
            hands[code] = Hand(collections[len(hands) % len(collections)], fonts, randomness.Random(f"{seed} {code}"))
        bitmap = document[index].render(scale=_SCALE, grayscale=True)
        page = bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy()
        written = _fill(page, layout, papers[code], hands[code])
        yield code, written, getattr(devices, device)(page, hands[code].random)
