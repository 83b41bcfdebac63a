import csv
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

import quizgen

NO_EXTRA = 'Reading handwriting needs the extra "scan".'
SCALE = 3
# Every paper has the same numbers, so the tests can state the answers. Room to work puts question 2 on page 2.
COUNTS = """
    title: Counts
    draw:
      year: between(1000, 9000)
      m: matrix(tp=36, fp=114, fn=24, tn=1026)
    question: In {{ year }}, a test found 36 of 60 cases, and raised 114 false alarms in 1140 others.
    parts:
      - fill: m
      - m.precision
      - {ask: Most flags are, shuffle: false, choices: [{text: Wrong, correct: true}, Right, Neither]}
"""
OTHERS = """
    title: Others
    draw: {year: "between(1000, 9000)"}
    question: It is {{ year }}.
    parts:
      - {ask: Change, answer: -1 / 4}
      - {ask: Share of none, answer: 0 / 0}
      - ask: Even ones
        several: true
        shuffle: false
        choices: [{text: Two, correct: true}, Three, {text: Four, correct: true}]
      - {ask: Explain., model: A model answer., points: 3, lines: 14}
"""
RIGHT = {
    "1a": "36",
    "1b": "24",
    "1c": "114",
    "1d": "1026",
    "1e": "0.24",
    "1f": "A",
    "2a": "-0.25",
    "2b": "undefined",
    "2c": "A,C",
}


class Quiz:
    """A quiz of 12 points, of which 3 are for writing, as a form for each paper."""

    right = RIGHT

    def __init__(self, run, *options):
        self._run = run
        assert run("worksheet", "set.yaml", *options, "--split", "-o", "quiz.pdf").exit_code == 0
        self.codes = [paper.code for paper in quizgen.read_record("quiz-record.json").papers]
        self.forms = [next(Path("quiz-papers").glob(f"*{code}.pdf")) for code in self.codes]

    def typed(self, index, answers, name):
        """Fill a form in with another library than the one that reads it."""
        writer, values = pypdf.PdfWriter(clone_from=self.forms[index]), {}
        for part, text in answers.items():
            field = f"{self.codes[index]}-{part}"
            if part == "2c":
                values |= {f"{field}.{letter}": f"/{letter}" for letter in text.split(",")}
            else:
                values[field] = f"/{text}" if part == "1f" else text
        writer.update_page_form_field_values(None, values, auto_regenerate=False)
        Path(name).parent.mkdir(exist_ok=True)
        writer.write(name)
        return name

    def boxes(self, index):
        """For each page, its fields' names, letters and places in pixels."""
        for page in pypdf.PdfReader(self.forms[index]).pages:
            found, height = [], float(page.mediabox.height)
            for widget in (each.get_object() for each in page["/Annots"]):
                field = widget.get("/Parent", widget)
                letter = next((state[1:] for state in widget.get("/AP", {}).get("/N", ()) if state != "/Off"), "")
                left, bottom, right, top = map(float, widget["/Rect"])
                place = [SCALE * edge for edge in (left, height - top, right, height - bottom)]
                found.append((field["/T"].partition("-")[2], letter, place))
            yield found

    def written(self, index, answers):
        """Each page as a picture, with the answers in pencil. A ~ strikes an answer out, and a > starts it late."""
        pytest.importorskip("onnxruntime", reason=NO_EXTRA)
        pictures, font = [], ImageFont.load_default(15 * SCALE)
        with pypdfium2.PdfDocument(self.forms[index]) as pdf:
            for page, boxes in zip(pdf, self.boxes(index), strict=True):
                pictures.append(page.render(scale=SCALE, grayscale=True).to_pil().copy())
                pen = ImageDraw.Draw(pictures[-1])
                for part, letter, (left, top, right, bottom) in boxes:
                    text = answers.get(part, "")
                    if letter and letter in text.split(","):
                        pen.line([(left + 6, top + 16), (left + 15, bottom - 7), (right + 4, top - 4)], 90, SCALE)
                    elif text and not letter:
                        start = right - 50 if text.startswith(">") else left + 20
                        pen.text((start, top + 10), text.lstrip("~>"), 90, font)
                        if text.startswith("~"):
                            pen.line([(start - 5, top + 42), (start + 120, top + 34)], 90, SCALE)
        return pictures

    @staticmethod
    def photo(picture, turns=0):
        """At an angle on a dark desk, with half of it in shadow."""
        cv2 = pytest.importorskip("cv2", reason=NO_EXTRA)
        corners = np.float32([(0, 0), (picture.width, 0), picture.size, (0, picture.height)])
        matrix = cv2.getPerspectiveTransform(corners, np.float32([(260, 190), (1930, 260), (2050, 2560), (130, 2480)]))
        photo = cv2.warpPerspective(np.array(picture), matrix, (2200, 2800), borderValue=70).astype(np.float32)
        photo[:, 1500:] *= 0.6
        return Image.fromarray(np.rot90(cv2.GaussianBlur(photo, (0, 0), 1), turns).astype(np.uint8))

    @staticmethod
    def stack(pictures, name="stack.pdf"):
        pictures[0].save(name, save_all=True, append_images=pictures[1:], resolution=72 * SCALE)
        return name

    def collect(self, *words):
        """The command's result, and the rows of its responses file."""
        result = self._run("collect", "quiz-record.json", *words, "-o", "read.csv", "--force")
        assert result.exit_code == 0, result.stderr
        return result, list(csv.DictReader(Path("read.csv").read_text("utf-8-sig").splitlines(True)))

    def scores(self, *words):
        self._run("grade", "quiz-record.json", *words, "-o", "grades.csv", "--force")
        rows = csv.DictReader(Path("grades.csv").read_text("utf-8-sig").splitlines())
        return {row["name"]: row["score"] or row["status"] for row in rows if row["name"]}


@pytest.fixture
def scan_extra():
    pytest.importorskip("onnxruntime", reason=NO_EXTRA)


@pytest.fixture
def print_quiz(run, write):
    write("counts.yaml", COUNTS)
    write("others.yaml", OTHERS)
    write("set.yaml", "title: Quiz 1\nproblems: [{from: counts.yaml, space: 14}, others.yaml]")
    write("roster.csv", "name,id\nAnn Lee,007\nRaj Rao,120\nZoë Kim,121")
    return lambda *options: Quiz(run, *options)


@pytest.fixture
def quiz(print_quiz):
    return print_quiz("--roster", "roster.csv")
