import re
from pathlib import Path

import pytest

import quizgen

MANUAL = (Path(__file__).parents[3] / "docs/reference/statistics.md").read_text(encoding="utf-8")
PROBLEMS = re.findall(r"^```yaml\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("text", PROBLEMS, ids=lambda text: text.split("\n")[0])
def test_each_problem_checks_clean(write, text):
    (report,) = quizgen.check_bank(quizgen.load_bank(write("example.yaml", text)), draws=20)
    assert (report.fault, report.warnings, report.examples) == ("", [], 1)
