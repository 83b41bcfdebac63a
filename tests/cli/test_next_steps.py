"""The help, the defaults, and the commands that quizgen suggests."""

import json
import re
import shlex
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from quizgen.cli import cli
from quizgen.text.phrases import command_line

COMMANDS = cli.list_commands(None)


def suggested(result):
    return shlex.split(result.stdout.splitlines()[-1])[1:]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_example_in_the_help_parses(run, name):
    examples = re.findall(rf"^    quizgen {name}\b([^>\n]*)", run(name, "--help").stdout, re.MULTILINE)
    assert len(examples) >= 2
    for example in examples:
        assert cli.get_command(None, name).make_context(name, shlex.split(example)).args == []


@pytest.mark.parametrize(
    "words", ["rates-from-counts empty-sample -n 2", "thresholds --count 1 --choices", "'a b.yaml'"]
)
def test_the_suggested_drill_marks_the_worksheet(run, write, words):
    write("a b.yaml", "problems: [rates-from-counts]")
    result = run("worksheet", *shlex.split(words), "--seed", 3, "-o", "q.json")
    problems = json.loads(Path("q.json").read_bytes())["papers"][0]["problems"]
    parts = [part for problem in problems for part in problem["parts"]]
    drill = run(*suggested(result), input="".join(f"{part['answer']}\n" for part in parts))
    assert re.search(r"Score: ([1-9]\d*)/\1$", drill.stdout, re.MULTILINE)


def test_class_papers_suggest_grading_their_own_files(run):
    result = run("worksheet", "empty-sample", "-n", 1, "--versions", 2, "-o", "week 3.md")
    assert suggested(result) == ["grade", "week 3-record.json", "week 3-responses.xlsx"]


def test_a_command_for_windows_has_double_quotes(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("quizgen.text.phrases.sys", type("sys", (), {"platform": "win32"}))
        assert command_line("check", r"my files\a.yaml") == r'quizgen check "my files\a.yaml"'


@pytest.mark.parametrize(
    ("words", "file", "start"),
    [("--to moodle", "quizgen-moodle.xml", b"<?xml"), ("-o q.ZIP", "q.ZIP", b"PK"), ("-o q.html", "q.html", b"<!")],
)
def test_export_needs_only_a_target_or_a_file(run, words, file, start):
    run("export", "empty-sample", "--variants", 1, *words.split())
    assert Path(file).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("words", "warned"),
    [
        ("--to moodle --seed 7", True),
        ("--to canvas --seed fifteen-letters", True),
        ("--to canvas --seed sixteen--letters", False),
        ("--to moodle", False),
        ("--to web --seed 7", False),
    ],
)
def test_a_graded_export_warns_of_a_short_seed(run, words, warned):
    result = run("export", "empty-sample", "--variants", 1, *words.split())
    assert (result.exit_code, "seed is short" in result.stderr) == (0, warned)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("export", "--to canvas, --to moodle, --to web"),
        ("export -o bank.txt", "--to moodle"),
        ("worksheet thresholds class.csv", "--roster class.csv"),
        ("worksheet quiz.pdf", "-o quiz.pdf"),
        ("worksheet -n five", "whole number from 1 to"),
        ("solve 36 114 24 1026", "quizgen solve --tp 36"),
        ("solve --tp 1 --fp 2 --fn 3 --tn 1 026", "'026' has no option"),
        ("solve --tp 3", "--fp, --fn and --tn"),
    ],
)
def test_a_slip_gets_the_fix(run, workspace, words, advice):
    result = run(*words.split())
    assert (result.exit_code, list(workspace.iterdir())) == (2, [])
    assert advice in result.stderr


@pytest.mark.parametrize(("start", "name"), [("tie-at", "tie-at-threshold"), ("mock", "mock-exam")])
def test_new_completes_what_it_can_copy(start, name):
    found = ShellComplete(cli, {}, "quizgen", "").get_completions(["new", "a.yaml", "--from"], start)
    assert [item.value for item in found] == [name]
