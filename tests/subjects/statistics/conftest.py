import shutil
import subprocess
from fractions import Fraction

import pytest

from quizgen.errors import Place
from quizgen.generate.drawing import named
from quizgen.language import Expression, Scope
from quizgen.system.streams import Stream


def exactly(value):
    if isinstance(value, list):
        return [exactly(each) for each in value]
    return Fraction(repr(value)) if isinstance(value, float) else value


@pytest.fixture
def work_out():
    """A formula's value. Each keyword is a line of `draw`: a formula if it is text, and otherwise a value."""

    def work_out(formula, seed="1", **lines):
        scope = Scope()
        for name, line in {**lines, "result": formula}.items():
            scope.drawing = Stream(seed).child(name)
            value = (
                Expression(line, Place("test"), list(scope.names))(scope) if isinstance(line, str) else exactly(line)
            )
            scope.names[name] = named(name, value, is_given=False)
        return value

    return work_out


@pytest.fixture
def r(workspace):
    """What R prints for some code."""
    if not shutil.which("Rscript"):
        pytest.skip("R is not installed")

    def r(code):
        (workspace / "code.R").write_text(f"options(useFancyQuotes = FALSE)\n{code}", encoding="utf-8")
        return subprocess.run(["Rscript", "code.R"], capture_output=True, text=True, check=True).stdout

    return r
