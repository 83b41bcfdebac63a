"""A subject is one package and its problems. These tests add one to a copy of quizgen."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from quizgen.model.subject import subjects
from quizgen.system.resources import PROBLEM_BANK, TEMPLATES

GEOMETRY = {
    "quizgen/subjects/geometry/__init__.py": """
from quizgen.model.subject import DataFile, Key, Subject

SUBJECT = Subject(
    topics=("shapes",),
    options={"side": Key(int, 3, "The side of every square.")},
    data_files=(DataFile({"mark": Key(str, "", "")}, ("mark",), lambda path, mark: path.read_text().count(mark)),),
    formula_sheet=lambda: "A square has the area $s^2$.",
)
""",
    "quizgen/subjects/geometry/flat/regular/squares.py": """
from quizgen.language import function

@function
def square_area(scope):
    return scope.options.get("side", 3) ** 2
""",
    "problem_bank/shapes/a-square.yaml": """
title: A square
question: A square's side is {{ sqrt(square_area()) }}.
parts: [{ask: Area, answer: square_area()}]
""",
    "set.yaml": "side: 4\nformula_sheet: true\nproblems: [a-square, {from: a-square, side: 5}]",
    "marks.csv": "x,x,o,x",
    "marks.yaml": "title: A\nquestion: Q\ndata: {n: {file: marks.csv, mark: x}}\nparts: [{ask: Marks, answer: n}]",
}
ARCHITECTURE = (Path(__file__).parents[2] / "docs/architecture.md").read_text(encoding="utf-8")
INTEREST = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", ARCHITECTURE, re.DOTALL | re.MULTILINE))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    # An installed package has these two inside it, and a checkout beside it.
    data = shutil.ignore_patterns(PROBLEM_BANK.name, TEMPLATES.name)
    for folder in (Path(quizgen.__file__).parent, PROBLEM_BANK, TEMPLATES):
        shutil.copytree(folder, root / folder.name, ignore=data)
    for name, text in (GEOMETRY | INTEREST).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def run(project, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=project, capture_output=True, text=True, check=False)


def printed(project, script):
    result = run(project, "-c", f"import json, sys, quizgen\n{script}")
    assert not result.stderr
    return json.loads(result.stdout)


def test_a_subject_brings_its_functions_options_data_files_and_formulas(project):
    keys, formulas = printed(
        project,
        """
records = [quizgen.make_papers(quizgen.load_bank(name), n) for name, n in [("set.yaml", None), ("marks.yaml", 1)]]
keys = [problem.parts[0].answer for record in records for problem in record.papers[0].problems]
print(json.dumps([keys, records[0].settings.formulas]))
""",
    )
    assert keys == ["16", "25", "3"]
    assert formulas == "A square has the area $s^2$."


def test_the_subject_in_the_manual_works(project):
    key, wrong, working = printed(
        project,
        """
open("pinned.yaml", "w").write("problems: [{from: a-balance, given: {deposit: 400}}]")
(part,) = quizgen.make_papers(quizgen.load_bank("pinned.yaml")).papers[0].problems[0].parts
print(json.dumps([part.answer, {each.id: each.answer for each in part.mistakes}, part.working]))
""",
    )
    assert (key, wrong["simple-for-compound"]) == ("441.00", "440.00")
    assert "B = P" in working


def test_another_subject_is_neither_selected_nor_loaded_until_it_is_named(project):
    default, named, modules = printed(
        project,
        """
quizgen.make_papers(quizgen.load_bank(), len(quizgen.load_bank().problems), seed=1)
topics = [[each.topic for each in quizgen.load_bank(*what).problems] for what in ([], ["geometry"])]
print(json.dumps([*topics, [name for name in sys.modules if "geometry" in name]]))
""",
    )
    assert set(default) == set(subjects()["classification"].topics)
    assert named == ["shapes"]
    assert modules == ["quizgen.subjects.geometry"]


def test_a_package_that_declares_no_subject_is_reported(project):
    stray = project / "quizgen/subjects/algebra"
    stray.mkdir()
    (stray / "roots.py").write_text("")
    result = run(project, "-c", "import quizgen; quizgen.load_bank()")
    shutil.rmtree(stray)
    assert "algebra" in result.stderr
    assert "must set SUBJECT" in result.stderr


def test_each_folder_of_the_bank_is_a_topic_of_one_subject():
    declared = [topic for subject in subjects().values() for topic in subject.topics]
    assert sorted(declared) == sorted({path.parent.name for path in PROBLEM_BANK.glob("*/*.yaml")})


def test_folders_that_load_on_demand_declare_nothing():
    root = Path(quizgen.__file__).with_name("subjects")
    folders = [root / name / folder for name, subject in subjects().items() for folder in subject.on_demand]
    for path in (path for folder in folders for path in folder.rglob("*.py")):
        assert "@function" not in path.read_text(encoding="utf-8"), path
        assert "declare_mistake" not in path.read_text(encoding="utf-8"), path


def test_a_users_folder_wins_over_a_subject_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert quizgen.load_bank("classification").problems == quizgen.load_bank().problems
    Path("classification").mkdir()
    Path("classification/mine.yaml").write_text("title: A\nquestion: Q\nparts: [{ask: Sum, answer: 1 + 1}]")
    assert [problem.id for problem in quizgen.load_bank("classification").problems] == ["mine"]
