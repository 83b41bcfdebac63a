"""Write answers on a page as a student would."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .digits import HEIGHT


class Hand:
    """One student's way of writing: size, slant, spacing, pen and pressure."""

    def __init__(self, digits, fonts, random):
        self.digits, self.random = digits, random
        self.font = ImageFont.truetype(str(random.choice(fonts)), HEIGHT)
        self.height = random.uniform(10, 17)
        self.slant = random.uniform(-0.12, 0.35)
        # Below 0, digits join.
        self.gap = random.choice([-0.03, 0.08, 0.15, 0.22, 0.3])
        self.weight = random.choice([-1, 0, 0, 1])
        self.shade = random.choice([0.45, 0.6, 0.85, 0.9])
        self.ticks = random.choice(["fill", "fill", "tick", "cross"])

    def _stroke(self, width, *lines):
        ink = np.zeros((HEIGHT + 12, width), np.uint8)
        for line in lines:
            points = np.array(line) + [[self.random.uniform(-2, 2), self.random.uniform(-2, 2)] for _ in line]
            cv2.polylines(ink, [points.astype(np.int32)], False, 255, 5, cv2.LINE_AA)
        return ink / 255

    def _glyph(self, sign):
        if sign.isdigit():
            scale = self.random.uniform(0.85, 1.05)
            return cv2.resize(self.digits.sample(sign, self.random), None, fx=scale, fy=scale)
        if sign == ".":
            return self._stroke(26, [(11, 62), (14, 63)], [(12, 61), (13, 64)])[:68]
        if sign == "/":
            return self._stroke(44, [(40, 2), (4, 74)])
        if sign == "-":
            return self._stroke(42, [(4, 42), (34, 40)])
        image = Image.new("L", (HEIGHT * (len(sign) + 1), HEIGHT * 3))
        ImageDraw.Draw(image).text((20, HEIGHT // 2), sign, 255, self.font, stroke_width=1)
        ink = np.array(image.crop(image.getbbox())) / 255
        return cv2.resize(ink, None, fx=HEIGHT / len(ink), fy=HEIGHT / len(ink))

    def line(self, text):
        """The text as ink, in which a digit is HEIGHT pixels high."""
        glyphs = [self._glyph(sign) for sign in ([text] if text[0].isalpha() else text)]
        ink, left = np.zeros((2 * HEIGHT, sum(glyph.shape[1] + HEIGHT for glyph in glyphs) + 2 * HEIGHT)), HEIGHT
        for glyph in glyphs:
            top = HEIGHT * 3 // 2 - len(glyph) + self.random.randint(-3, 3)
            place = ink[top : top + len(glyph), left : left + glyph.shape[1]]
            np.maximum(place, glyph, out=place)
            left += glyph.shape[1] + round(HEIGHT * (self.gap + self.random.uniform(-0.03, 0.05)))
        if self.weight > 0:
            ink = cv2.dilate(ink, np.ones((3, 3)))
        elif self.weight < 0:
            ink = ink**2
        ink = cv2.warpAffine(ink, np.array([(1, -self.slant, self.slant * HEIGHT), (0, 1, 0)]), ink.shape[::-1])
        left, top, width, height = cv2.boundingRect((ink > 0.1).astype(np.uint8))
        return ink[top : top + height, left : left + width]

    def _put(self, page, ink, left, top):
        place = page[round(top) :, round(left) :][: len(ink), : ink.shape[1]]
        place[:] = place * (1 - self.shade * ink[: len(place), : place.shape[1]])

    def write(self, page, scale, rect, text, struck=False):
        """`scale` is the page's pixels per point. Writing that is `struck` has a line or a scribble through it."""
        ink = self.line(text).copy()
        if struck:
            rows, turns = len(ink), self.random.choice([2, 2, 9])
            heights = [rows * self.random.uniform(0.3, 0.7) if turns == 2 else rows * (i % 2) for i in range(turns)]
            points = np.column_stack([np.linspace(0, ink.shape[1], turns), heights]).astype(np.int32)
            cv2.polylines(ink, [points], False, 1, 6)
        down = self.height / HEIGHT
        across = min(down, (rect.width - 8) / ink.shape[1])
        down = min(down, across * 1.3)
        ink = cv2.resize(ink, None, fx=across * scale, fy=down * scale, interpolation=cv2.INTER_AREA)
        left = rect.left * scale + self.random.uniform(0.1, 0.7) * (rect.width * scale - ink.shape[1])
        self._put(page, ink, left, rect.top * scale + self.random.uniform(0.2, 0.85) * (rect.height * scale - len(ink)))

    def choose(self, page, scale, rect):
        side = round(2 * rect.width * scale)
        ink = np.zeros((side, side), np.uint8)
        shapes = {
            "fill": [[(0.5 + 0.21 * np.cos(turn * 2.6), 0.5 + 0.21 * np.sin(turn * 2.6)) for turn in range(30)]],
            "tick": [[(0.32, 0.48), (0.46, 0.66), (0.84, 0.16)]],
            "cross": [[(0.25, 0.25), (0.75, 0.75)], [(0.75, 0.25), (0.25, 0.75)]],
        }
        for line in shapes[self.ticks]:
            points = np.array([[side * (each + self.random.uniform(-0.04, 0.04)) for each in point] for point in line])
            cv2.polylines(ink, [points.astype(np.int32)], False, 255, round(scale), cv2.LINE_AA)
        self._put(page, ink / 255, rect.left * scale - side / 4, rect.top * scale - side / 4)
