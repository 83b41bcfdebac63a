"""The instructor's guide and the reference, run as they are written."""

import csv
import re
import shlex
from pathlib import Path

import pypdf
import pytest

import quizgen

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())


def test_the_walk_from_a_new_set_to_the_class_report(run, write):
    guide = (DOCS / "instructor.md").read_text(encoding="utf-8")
    for block in BLOCK.finditer(guide):
        if block[1] != "console":
            write(re.findall(rf"`([\w-]+\.{block[1]})`", guide[: block.start()])[-1], block[2])
            continue
        for session in block[2].split("$ ")[1:]:
            command, *shown = session.splitlines()
            result = run(*shlex.split(command)[1:])
            assert result.exit_code == any(line.startswith("Error") for line in shown), result.output
            assert [line for line in shown if line not in result.output] == []
    with Path("quiz3-grades.csv").open(encoding="utf-8-sig") as file:
        rows = [[row[key] for key in ("name", "score", "out_of", "status")] for row in csv.DictReader(file)]
    assert len(rows) == 4
    assert all(" ".join(f"| {' | '.join(row)} |".split()) in guide for row in rows)
    assert "That is the sensitivity" in text_of("quiz3-feedback.pdf").partition("Raj Rao")[2]
    assert "Giving the sensitivity for the precision 1" in text_of("quiz3-report.pdf")
    filled = csv.reader(Path("final-gradebook.csv").read_text("utf-8-sig").splitlines())
    assert [row[-1] for row in filled] == ["Quiz 3 (55)", "20", "18.75", "14.38", "20", "EX"]


@pytest.mark.parametrize(
    "text",
    [text for _, text in BLOCK.findall((DOCS / "sets.md").read_text(encoding="utf-8"))],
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
