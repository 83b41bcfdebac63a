import re
import runpy
from pathlib import Path

import pytest

import quizgen

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.parametrize(
    "text",
    [*blocks("author.md", "yaml"), *blocks("reference/problem-files.md", "yaml")],
    ids=lambda text: text.split("\n")[0],
)
def test_each_problem_in_the_manual_checks_clean(write, text):
    (report,) = quizgen.check_bank(quizgen.load_bank(write("example.yaml", text)), draws=40)
    assert (report.fault, report.warnings, report.examples) == ("", [], 1)


def test_the_authors_path(write, run):
    for name, text in zip(("audit.yaml", "jars.yaml"), blocks("author.md", "yaml"), strict=True):
        write(name, text)
    for command in "".join(blocks("author.md", "console")).splitlines():
        assert run(*command.split()[2:]).exit_code == 0, command
    record = quizgen.read_record("mine-record.json")
    assert {problem.id for problem in record.papers[0].problems} == {"audit", "jars"}


@pytest.mark.parametrize("subject", ["annuity", "regression"])
def test_other_subjects_print_no_word_about_classifiers(write, subject):
    text = next(text for text in blocks("reference/problem-files.md", "yaml") if subject in text.split("\n")[0])
    record = quizgen.make_papers(quizgen.load_bank(write("example.yaml", text)), 2, seed=1)
    printed = b"".join(quizgen.render_papers(record, "md")).decode()
    assert not re.search("classif|flag|positive|matrix|precision|counts", printed, re.IGNORECASE)


def test_the_api_examples_run(workspace):
    namespace = {}
    for code in blocks("reference/python-api.md", "python"):
        exec(code, namespace)
    assert (workspace / "quiz-key.pdf").exists()


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (DOCS / "reference/python-api.md").read_text(encoding="utf-8")
    assert [name for name in quizgen.__all__ if f"`{name}" not in manual or not getattr(quizgen, name)] == []


def test_generated_pages_are_current():
    for name, page in runpy.run_path(str(DOCS / "generate.py"))["PAGES"].items():
        assert (DOCS / name).read_text(encoding="utf-8") == page(), "run: python docs/generate.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*sorted(ROOT.glob("*.md")), *sorted(DOCS.rglob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)
    for name, anchor in re.findall(r"\]\((?!https?:|figure:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readmes_transcript_is_what_the_drill_prints(run):
    command, *lines = blocks("../README.md", "console")[0].splitlines()
    typed = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
    printed = " ".join(run(*command.split()[2:], input="\n".join(typed)).stdout.split())
    # Piped input has no second try, so the comparison ends where that is offered.
    shown = "\n".join(line for line in lines if not line.startswith("> ")).partition("Try once more")[0]
    for paragraph in re.split(r"\n(?=Correct|Incorrect|Hint|\n)", shown):
        assert " ".join(paragraph.split()) in printed
