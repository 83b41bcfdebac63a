"""The instructor's guide and the reference, run as they are written."""

import csv
import re
import shlex
from pathlib import Path

import pypdf
import pytest

import quizgen
from quizgen.course.collect.store import Decision

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())


def hand_in(run):
    """Ann fills in her form with every answer right, and Raj his with the recall in 1d."""
    run("worksheet", "quiz3-record.json", "--split", "-o", "forms/quiz3.pdf")
    Path("returned").mkdir()
    ann, raj, _ = quizgen.read_record("quiz3-record.json").papers
    for paper, precision in ((ann, "0.6"), (raj, "0.75")):
        answers = {name: part.answer for name, _, part in paper.named_parts()} | {"1d": precision, "2d": "A report."}
        writer = pypdf.PdfWriter(clone_from=next(Path("forms").glob(f"*/*{paper.code}.pdf")))
        values = {f"{paper.code}-{name}": text for name, text in answers.items()}
        writer.update_page_form_field_values(None, values, auto_regenerate=False)
        writer.write(f"returned/{paper.code}.pdf")


def mark_the_reports(record, **_):
    """In place of a person at the review page: 5 points for Ann's report, and 3 for Raj's."""
    collection = quizgen.Collection(record)
    for returned, points in zip(collection.returned, "53", strict=True):
        collection.decide(Decision("points", returned.cells[-1].anchor, "2d", points=points))
    return collection


def test_a_terms_work(run, write, monkeypatch):
    monkeypatch.setattr(quizgen, "review", mark_the_reports)
    guide = (DOCS / "instructor.md").read_text(encoding="utf-8")
    for block in BLOCK.finditer(guide):
        if block[1] != "console":
            write(re.findall(rf"`([\w-]+\.{block[1]})`", guide[: block.start()])[-1], block[2])
            continue
        for session in block[2].split("$ ")[1:]:
            command, *shown = session.splitlines()
            if command.startswith("quizgen collect"):
                hand_in(run)
            result = run(*shlex.split(command)[1:])
            assert result.exit_code == 0, result.output
            assert [line for line in shown if line not in result.output] == []
    with Path("final-grades.csv").open(encoding="utf-8-sig") as file:
        rows = [[row[key] for key in ("name", "score", "out_of", "section", "record")] for row in csv.DictReader(file)]
    assert len(rows) == 3
    assert all(f"| {' | '.join(row)} |" in guide for row in rows)
    raj = text_of("quiz3-feedback.pdf").partition("Raj Rao")[2]
    assert all(text in raj for text in ("That is the recall", "You did name the", "quizgen drill write-the-report"))
    assert "Giving the recall for the precision 1" in text_of("final-report.pdf")
    filled = csv.reader(Path("final-gradebook.csv").read_text("utf-8-sig").splitlines())
    assert [row[-1] for row in filled] == ["Quiz 3 (55)", "20", "18", "17.5", "18.46"]
    assert "Recall" in text_of("follow-up.pdf")


@pytest.mark.parametrize(
    "text",
    [text for _, text in BLOCK.findall((DOCS / "reference/sets.md").read_text(encoding="utf-8"))],
    ids=lambda text: text[:14],
)
def test_each_file_in_the_reference_works(write, text):
    is_stories = text.startswith("stories:")
    write("stories.yaml", text)
    bank = quizgen.load_bank(
        write("set.yaml", "stories: stories.yaml\nproblems: [empty-sample]" if is_stories else text)
    )
    record = quizgen.make_papers(bank, seed=1)
    assert ("cannery" in record.papers[0].problems[0].question) == is_stories
    assert quizgen.render_papers(record).papers.startswith(b"%PDF")
