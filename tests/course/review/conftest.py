import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import quizgen
from quizgen.course.collect.collection import Collection
from quizgen.course.collect.store import Answer, Page, Store
from quizgen.course.review.desk import Desk
from quizgen.course.review.serving import make_app
from quizgen.course.review.tasks import Share
from quizgen.model.page_layout import Rect

# Every paper has the same keys: 1a 36, 1b 0.24, 1c A on page 1, and 2a 7.4074 and the written 2b on page 2.
SCREENING = """
    title: Screening
    draw: {year: "between(1000, 9000)"}
    question: In {{ year }}, 36 of 150 flags were right.
    parts:
      - {ask: Right flags, answer: 36, places: 0}
      - {ask: Precision, answer: 36 / 150, points: 2}
      - ask: Are most flags false?
        shuffle: false
        choices: [{text: "Yes", correct: true}, {text: "No"}]
"""
ESSAY = r"""
    title: Essay
    draw: {year: "between(1000, 9000)"}
    question: It is {{ year }}.
    parts:
      - {ask: Ratio, answer: 200 / 27}
      - ask: Explain.
        points: 2
        model: In {{ year }}, $\begin{aligned} a &= b \\ c &= d \end{aligned}$.
        checklist: [Names the class, Gives the counts, Draws a conclusion]
"""
STUDENTS = [quizgen.Student("Ann Lee", "041"), quizgen.Student("José Núñez", "042"), quizgen.Student("<b>Raj", "043")]
RIGHT = {1: {"1a": "36", "1b": "0.24", "1c": "A"}, 2: {"2a": "7.4074", "2b": ""}}


class Returns:
    """A record, and pages put straight into its store."""

    record_path = "quiz-record.json"
    students = STUDENTS

    def __init__(self, **options):
        self.record = quizgen.make_papers(quizgen.load_bank("set.yaml"), seed="s", **options)
        Path(self.record_path).write_bytes(self.record.to_json())
        self.store = Store(self.record, Path(self.record_path))
        self.store.start()
        Image.new("L", (61, 79), "white").save(file := BytesIO(), "JPEG")
        self.picture = file.getvalue()

    def page(self, paper, number, changes=None, id=None, typed=False, **fields):
        """A page of right answers, but for `changes`: a text, or an Answer's fields. Its id is such as p0-1."""
        answers = []
        for row, (part, text) in enumerate(RIGHT[number].items()):
            answer = (changes or {}).get(part, text)
            rect = Rect(400, 200 + 60 * row, 510, 226 + 60 * row)
            answers.append(Answer(part, rect, **(answer if isinstance(answer, dict) else {"text": answer})))
        id = id or f"p{paper}-{number}"
        if not typed:
            fields |= {"size": (612, 792), "name_rect": Rect(60, 105, 552, 128) if number == 1 else None}
        page = Page(
            id=id,
            file=f"{id}.jpg",
            order=number,
            code=self.record.papers[paper].code,
            printed_number=number,
            answer_pages=(1, 2),
            answers=tuple(answers),
            **fields,
        )
        self.store.add_page(page, b"" if typed else self.picture)

    def paper(self, paper, changes=None, **fields):
        for number in RIGHT:
            self.page(paper, number, changes, **fields)

    def unread(self):
        self.store.add_page(Page("odd", "<i>odd.jpg", fault="No mark can be read.", size=(61, 79)), self.picture)

    def collection(self):
        """As it is on the disk."""
        return Collection(self.record_path)

    def cell(self, paper, part):
        returned = next(each for each in self.collection().returned if each.paper == self.record.papers[paper])
        return next(cell for cell in returned.cells if cell.name == part)

    def marker(self, name="Pat", share=(1, 1), record_path=None):
        return Marker(Desk(Collection(record_path or self.record_path), name, Share(*share)))


class Marker:
    """Uses the page with no browser."""

    def __init__(self, desk):
        self.desk = desk
        self.client = make_app(desk, 8000, "secret").test_client()

    def get(self, path=""):
        return self.client.get(f"http://127.0.0.1:8000/secret/{path}")

    def post(self, path, **form):
        origin = "http://127.0.0.1:8000"
        return self.client.post(f"{origin}/secret/{path}", data=form, headers={"Origin": origin})

    def undo(self):
        return self.post("undo", action=self.desk.actions[-1].decisions[0].id)

    @property
    def left(self):
        self.get()
        return sorted(task[:3] for task in self.desk.tasks.left)


@pytest.fixture
def returns(write):
    write("screening.yaml", SCREENING)
    write("essay.yaml", ESSAY)
    write("set.yaml", "title: Quiz\nproblems: [screening.yaml, essay.yaml]")
    return lambda **options: Returns(**(options or {"students": STUDENTS}))


@pytest.fixture
def serve():
    """Run the command, and give its process and the page's address."""
    processes = []

    def serve(*options):
        words = [sys.executable, "-m", "quizgen", "review", Returns.record_path, "--no-browser", *options]
        processes.append(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
        return processes[-1], processes[-1].stdout.readline().split()[-1]

    yield serve
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def tab(browser):
    """A script error, or anything that the page's own policy blocks, fails the test."""
    faults = []
    page = browser.new_page()
    page.set_default_timeout(20_000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield page
    page.close()
    assert faults == []
