import json
import os
import sys
from pathlib import Path

import pexpect
import pytest
import yaml
from jsonschema import Draft202012Validator

import quizgen
from quizgen.authoring.new import new_file
from quizgen.authoring.schema import json_schema
from quizgen.authoring.watch import redraws
from quizgen.system.resources import PROBLEM_BANK, TEMPLATES

SETS = sorted((TEMPLATES / "sets").glob("*.yaml"))
PROBLEM = (
    "title: {}\ndraw:\n  a: between(1, 999999)\nquestion: Double {{{{ a }}}}.\nparts:\n  - {{ask: It, answer: 2 * a}}\n"
)


def faults(kind, text):
    loaded = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return [
        f"{error.json_path}: {error.message}" for error in Draft202012Validator(json_schema(kind)).iter_errors(loaded)
    ]


def test_a_new_problem_passes_check_without_a_warning(run):
    assert run("new", "mine/costs").exit_code == 0
    [report] = quizgen.check_bank(quizgen.load_bank("mine"), 30)
    assert (report.id, report.fault, report.warnings, report.examples) == ("costs", "", [], 1)


@pytest.mark.parametrize("words", [["--set"], *(["--set", "--from", path.stem] for path in SETS), ["--from", "quiz"]])
def test_a_new_set_works_as_it_stands(run, words):
    run("new", "week3.yaml", *words)
    assert run("worksheet", "week3.yaml", "-o", "out.json").exit_code == 0


def test_a_copy_has_its_own_id_and_mixes_with_its_original():
    new_file("ties.yml", "tie-at-threshold")
    copy, original = quizgen.load_bank("ties.yml", "tie-at-threshold").problems
    assert (copy.id, copy.spec) == ("ties", original.spec)


def test_new_never_replaces_anything(run, write, link):
    mine, schema = write("mine.yaml", "precious"), write(".quizgen-problem.schema.json", "edited")
    link("link.yaml", "nowhere.yaml")
    for name in ("mine.yaml", "mine", "link.yaml"):
        assert "never replaces" in run("new", name).stderr
    assert run("new", "other.yaml").exit_code == 0
    assert (mine.read_text(), schema.read_text(), Path("nowhere.yaml").exists()) == ("precious", "edited", False)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["."], "is a folder"),
        (["p.txt"], "End the name with .yaml"),
        (["p.yaml", "--from", "tie-at-treshold"], "Did you mean 'tie-at-threshold'"),
        (["p.yaml", "--set", "--from", "tie-at-threshold"], "Choose from: clinical, exam-pa, homework"),
    ],
)
def test_a_bad_request_writes_nothing(run, words, message):
    assert message in run("new", *words).stderr
    assert not any(Path().iterdir())


@pytest.mark.parametrize("kind", ["problem", "set"])
def test_a_new_file_points_editors_to_a_schema_that_it_meets(run, kind):
    path, _ = new_file("course/x.yaml", is_set=kind == "set")
    text = path.read_text(encoding="utf-8")
    name = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    schema = json.loads((path.parent / name).read_bytes())
    Draft202012Validator.check_schema(schema)
    assert schema == json.loads(run("schema", kind).stdout)
    assert faults(kind, text) == []


@pytest.mark.parametrize(
    ("kind", "paths"),
    [
        ("problem", [path for path in PROBLEM_BANK.glob("*/*.yaml") if path.name != "lesson.yaml"]),
        ("set", SETS),
        ("stories", [PROBLEM_BANK / "_stories.yaml"]),
    ],
)
def test_every_built_in_file_meets_its_schema(kind, paths):
    assert paths
    assert [(path.name, fault) for path in paths for fault in faults(kind, path.read_bytes())] == []


@pytest.mark.parametrize("line", ["dificulty: 1", "difficulty: 4", "solution: {metod: x}", "data: {d: {label: y}}"])
def test_the_schema_refuses_what_the_loader_does(write, line):
    text = PROBLEM.format("T") + line
    assert len(faults("problem", text)) == 1
    with pytest.raises(quizgen.QuizgenError):
        quizgen.load_bank(write("p.yaml", text))


def test_the_schema_takes_the_loader_s_spellings():
    assert faults("set", "title: 3\npaper: A4\nshuffle: 'Yes'\nproblems: [{from: x, points: 2.5}]") == []
    assert len(faults("set", "paper: A5\nshuffle: maybe\nproblems: [x]")) == 2


def watch(what, *saves):
    """Each wait makes the next save; one wait too many fails the test."""
    pending = iter(saves)

    def save():
        name, text = next(pending)
        Path("saving").write_text(text)
        Path("saving").replace(name)

    shown = redraws([what], lambda bank: " ".join(each.title for each in bank.problems if each.plan), save)
    return [str(next(shown)) for _ in range(len(saves) + 1)]


def test_watch_shows_errors_and_recovers(write):
    write("p.yaml", PROBLEM.format("One"))
    first, error, last = watch("p.yaml", ("p.yaml", "titel: x"), ("p.yaml", PROBLEM.format("Two")))
    assert (first, last) == ("One", "Two")
    assert "p.yaml:1: There is no key 'titel'" in error


def test_watch_follows_a_set_s_problems_and_their_data(write):
    write("set.yaml", "problems: [p.yaml]")
    write("p.yaml", "titel: x")
    mended = PROBLEM.format("One") + "data: {d: {file: d.csv, numbers: [x]}}"
    shown = watch("set.yaml", ("p.yaml", mended), ("d.csv", "x\nten"), ("d.csv", "x\n10"))
    assert all(map(str.__contains__, shown, ["titel", "no file 'd.csv'", "d.csv:2: 'ten'", "One"]))


def test_watch_sees_a_new_file_in_a_folder(write):
    write("own/a.yaml", PROBLEM.format("One"))
    assert watch("own", ("own/b.yml", PROBLEM.format("Two"))) == ["One", "One Two"]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_watch_keeps_its_numbers_and_stops_on_ctrl_c(write):
    path = write("p.yaml", PROBLEM.format("One"))
    with pexpect.spawn(sys.executable, ["-m", "quizgen", "show", "p.yaml", "--watch"], encoding="utf-8") as terminal:
        terminal.expect(r"Double ([\d,]+)\.")
        number = terminal.match[1]
        terminal.expect("Save to redraw")
        path.write_text(PROBLEM.format("One").replace("Double", "Twice"))
        terminal.expect_exact(f"Twice {number}.")
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0
