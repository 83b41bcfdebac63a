"""What a copier and a phone do to a page. Each takes shades from 0 to 255, and gives a JPEG."""

import cv2
import numpy as np


def _noise(shape, random):
    return np.random.default_rng(random.getrandbits(32)).standard_normal(shape, np.float32)


def _jpeg(picture, quality):
    return cv2.imencode(".jpg", picture.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def copier(page, random):
    """Shrunk by the printer, fed askew or upside down, scanned at 200 dots an inch, with dust."""
    size = 1700, round(1700 * len(page) / page.shape[1])
    page = cv2.resize(page, size, interpolation=cv2.INTER_AREA)
    turn = random.uniform(-2.5, 2.5) + random.choice([0, 0, 180])
    matrix = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), turn, random.uniform(0.92, 0.97))
    matrix[:, 2] += random.uniform(-12, 12), random.uniform(-12, 12)
    page = cv2.warpAffine(page, matrix, size, borderValue=255)
    for _ in range(60):
        cv2.circle(page, (random.randrange(size[0]), random.randrange(size[1])), 1, random.randint(0, 150), -1)
    page = cv2.GaussianBlur(page, (0, 0), random.uniform(0.5, 0.9)).astype(np.float32)
    return _jpeg(page * random.uniform(0.9, 1) + 4 * _noise(page.shape, random), 60)


def phone(page, random):
    """A curled page on a desk, at an angle and any way up, in uneven light with a hand's shadow across it."""
    page = cv2.resize(page, None, fx=0.8, fy=0.8, interpolation=cv2.INTER_AREA)
    height, width = page.shape
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    curl_x, curl_y = random.uniform(-10, 10), random.uniform(-14, 14)
    page = cv2.remap(page, x + curl_x * np.sin(np.pi * y / height), y + curl_y * np.sin(np.pi * x / width), 1, None, 1)
    size = 2250, 3000
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    fill = random.uniform(0.68, 0.84)
    placed = (corners - 0.5) * fill + 0.5 + [[random.uniform(-0.05, 0.05) for _ in "xy"] for _ in corners]
    matrix = cv2.getPerspectiveTransform(corners * np.float32([width, height]), np.float32(placed * size))
    photo = cv2.warpPerspective(page, matrix, size, borderValue=random.randint(40, 170)).astype(np.float32)
    light = cv2.resize(np.float32([[random.uniform(0.6, 0.95) for _ in "xy"] for _ in "xy"]), (225, 300))
    shadow = np.ones_like(light)
    cv2.fillPoly(shadow, [np.array([(random.randrange(225), random.randrange(300)) for _ in range(4)])], 0.6)
    photo *= cv2.resize(light * cv2.GaussianBlur(shadow, (0, 0), random.uniform(1, 6)), size)
    photo = cv2.GaussianBlur(photo, (0, 0), random.uniform(0.7, 1.4)) + 4 * _noise(photo.shape, random)
    return _jpeg(np.rot90(photo, random.randrange(4)), 80)
