import ast
import inspect
from pathlib import Path

import pytest

import quizgen
import quizgen.cli

HELPERS = ("cli", "errors", "limits", "version", "text")

# Each name in the manual of 0.1.0, with its parameters there. Those after * go by keyword.
RELEASED = {
    "load_bank": "what",
    "make_papers": "bank n * seed versions students choices avoid",
    "extend_record": "record bank * seed versions students avoid",
    "render_papers": "record format",
    "write_worksheet": "record output force * start split",
    "read_record": "path",
    "read_roster": "path",
    "mark": "problem label answers interactive",
    "mark_problem": "problem answers",
    "grade": "record responses * void credit blank_is_zero",
    "write_grades": "grades output force * split",
    "solve_counts": "tp fp fn tn * metrics places figures",
    "solve_rates": "prevalence sensitivity specificity * total metrics places figures",
    "solve_scores": "file label score positive threshold strict * metrics places figures",
    "write_report": "problem output",
    "export_bank": "bank to variants * seed",
    "Drill": "bank history console",
    "History": "* warn",
    "progress_report": "history now",
    "export_history": "history now",
    "check_bank": "bank draws",
    "new_file": "path like is_set",
    "json_schema": "kind",
}
RELEASED_MEMBERS = {
    "Bank": "problems",
    "Record": "papers",
    "Paper": "problems",
    "Problem": "parts",
    "Part": "answer",
    "Student": "name id",
    "Verdict": "status points feedback mistakes",
    "Grades": "results findings notices",
    "Export": "content notices",
    "Console": "read write",
    "Drill": "run",
    "QuizgenError": "args",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_function_keeps_its_parameters(name):
    in_order, _, by_keyword = RELEASED[name].partition("*")
    parameters = list(inspect.signature(getattr(quizgen, name)).parameters)
    assert parameters[: len(in_order.split())] == in_order.split()
    assert set(by_keyword.split()) <= set(parameters)


@pytest.mark.parametrize("name", RELEASED_MEMBERS)
def test_a_released_class_keeps_its_members(name):
    kind = getattr(quizgen, name)
    assert set(RELEASED_MEMBERS[name].split()) <= {*dir(kind), *inspect.get_annotations(kind)}


def names_used(path):
    """What a module imports or reads from quizgen, each by the word that follows `quizgen.`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import():
                dotted = [alias.name for alias in node.names]
            case ast.ImportFrom():
                dotted = [f"{node.module}.{alias.name}" for alias in node.names]
            case ast.Attribute(value=ast.Name()):
                dotted = [ast.unparse(node)]
            case _:
                dotted = []
        yield from (name.split(".")[1] for name in dotted if name.startswith("quizgen."))


def test_the_commands_call_only_the_public_api():
    used = {name for path in Path(quizgen.cli.__file__).parent.rglob("*.py") for name in names_used(path)}
    assert "load_bank" in used
    assert used - {*quizgen.__all__, *HELPERS} == set()


def test_an_export_is_written_under_its_targets_name():
    file = quizgen.write_export(quizgen.load_bank("tie-at-threshold"), "moodle", 2, seed=1)
    assert file.path == Path("quizgen-moodle.xml")
    assert file.path.read_bytes() == file.export.content
    assert (file.export.variants, file.is_graded) == (2, True)


def test_targets_are_found_by_extension():
    assert quizgen.export_targets() == ["canvas", "moodle", "web"]
    assert quizgen.export_targets("Quiz.ZIP") == ["canvas"]
    assert quizgen.export_targets("quiz.pdf") == []
