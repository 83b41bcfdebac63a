"""The real command, through a pseudo-terminal or pipes."""

import os
import signal
import subprocess
import sys

import pexpect
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")

DRILL = [sys.executable, "-m", "quizgen", "drill"]


class Terminal:
    def __init__(self, *words, columns=80, command=DRILL, **variables):
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "NO_COLOR")}
        environment = {**inherited, "TERM": "xterm", "INPUTRC": os.devnull, **variables}
        words = [*command[1:], *map(str, words)]
        self.child = pexpect.spawn(command[0], words, env=environment, encoding="utf-8", dimensions=(24, columns))
        self.child.delaybeforesend, self.text = None, ""

    def wait(self, until="> "):
        if until == "> ":
            # Some builds of readline draw the prompt again, after a bare return, while a line is edited.
            self.child.expect(r"(?<!\r)> ")
        else:
            self.child.expect_exact(until)
        self.text += self.child.before + (until if isinstance(until, str) else "")
        return self.child.before

    def answer(self, line):
        self.child.sendline(line)
        return self.wait()

    def finish(self):
        self.wait(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.text
        return self.child.exitstatus


def test_a_whole_problem_with_line_editing_and_color(screening):
    pytest.importorskip("readline")
    terminal = Terminal(screening, "-n", 1)
    terminal.wait()
    assert "\x1b[32mCorrect." in terminal.answer("6\x1b[D3")
    assert "Correct." in terminal.answer("115\x7f4")
    assert "That is the sensitivity" in terminal.answer("0.6")
    assert "Correct." in terminal.answer("\x1b[A\x7f24")
    assert "Interpretation." in terminal.answer("solution")
    terminal.child.sendline("")
    assert terminal.finish() == 0
    assert "Score: 2/3" in terminal.text


def test_no_color_on_a_narrow_terminal():
    terminal = Terminal("matrix-from-rates", "--seed", 1, columns=40, NO_COLOR="1")
    terminal.wait()
    terminal.answer("1")
    terminal.answer("solution")
    terminal.child.sendline("quit")
    assert terminal.finish() == 0
    assert "\x1b" not in terminal.text
    assert max(len(line) for line in terminal.text.splitlines() if "quizgen drill" not in line) < 40


@pytest.mark.parametrize("key", ["c", "d"])
@pytest.mark.parametrize("mode", [[], ["--exam"]])
def test_ctrl_c_and_ctrl_d_end_with_a_summary(screening, stored, key, mode):
    terminal = Terminal(screening, "-n", 1, *mode)
    terminal.wait()
    terminal.answer("36")
    terminal.child.sendcontrol(key)
    # Python's `input` misses a Ctrl-C that comes just as its prompt is drawn. Only a program is that quick.
    if key == "c" and terminal.child.expect_exact(["\n", pexpect.TIMEOUT], timeout=2):
        terminal.child.sendcontrol(key)
    assert terminal.finish() == 0
    assert ("Score: 1/3" if mode else "Score: 1/1") in terminal.text
    assert stored() == [("a", "36", "right")]


def test_a_kill_loses_no_answer(screening, stored, exported):
    terminal = Terminal(screening)
    terminal.wait()
    terminal.answer("36")
    terminal.child.sendline("120")
    terminal.wait("Incorrect.")
    terminal.child.kill(signal.SIGKILL)
    assert terminal.finish() is None
    assert stored() == [("a", "36", "right"), ("b", "120", "wrong")]
    assert exported()["progress"]["due"] == ["screening"]


def test_time_runs_out_while_the_student_is_thinking(screening):
    terminal = Terminal(screening, "-n", 1, "--exam", "--minutes", 0.005)
    terminal.wait("Time is up.")
    terminal.wait()
    terminal.child.sendline("")
    assert terminal.finish() == 0
    assert "Not answered." in terminal.text and "Score: 0/3" in terminal.text


def test_a_timed_exam_without_readline_or_a_timer_as_on_windows(screening):
    start = "import signal, sys; sys.modules['readline'] = None; del signal.setitimer; import quizgen.__main__"
    terminal = Terminal(screening, "-n", 1, "--exam", "--minutes", 5, command=[sys.executable, "-c", start, "drill"])
    terminal.wait()
    terminal.answer("36")
    terminal.child.sendcontrol("d")
    assert terminal.finish() == 0
    assert "Score: 1/3" in terminal.text


def test_two_drills_at_once_on_a_new_history(screening, write, stored):
    keys = write("keys.txt", "36\n114\n0.24\n" * 15)
    with keys.open() as first, keys.open() as second:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        drills = [subprocess.Popen([*DRILL, screening, "-n", "15"], stdin=each, **pipes) for each in (first, second)]
        results = [drill.communicate() for drill in drills]
    assert [(b"Score: 45/45" in output, errors) for output, errors in results] == [(True, b"")] * 2
    assert len(stored()) == 90


def test_a_closed_pipe_ends_the_drill_quietly(screening, stored):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*DRILL, screening], **pipes) as drill:
        drill.stdin.write(b"36\n")
        drill.stdin.flush()
        next(line for line in drill.stdout if b"Correct." in line)
        drill.stdout.close()
        drill.stdin.close()
        assert drill.stderr.read() == b""
    assert stored() == [("a", "36", "right")]


def test_math_survives_a_terminal_without_unicode():
    environment = {**os.environ, "PYTHONIOENCODING": "latin-1"}
    command = [*DRILL, "precision-from-prevalence", "-n", "1", "--seed", "1"]
    result = subprocess.run(command, input="é\nsolution\n".encode(), capture_output=True, env=environment, check=True)
    assert "(1 - p) × (1 - Sp)" in " ".join(result.stdout.decode("latin-1").split())
