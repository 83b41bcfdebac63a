import math
import os
import shutil
import signal
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from click.testing import CliRunner
from hypothesis import settings

import quizgen
from quizgen.cli import cli
from quizgen.render.pdf import typesetting
from quizgen.system import parallel

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("quick")

# A spawned worker takes seconds to start, and few tests would repay that. Those that are about workers ask for them.
parallel._SECONDS_BEFORE_SPAWNING = math.inf

# Run in a script's background, pytest would ignore Ctrl-C, and so would the commands that tests wait on to stop.
signal.signal(signal.SIGINT, signal.default_int_handler)


def unskipped_in_ci(report):
    """CI installs all that the tests need, so a skip there is a failure."""
    if report.skipped and os.environ.get("CI"):
        _file, _line, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"{reason}\nWith CI set, no test may be skipped."
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return unskipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return unskipped_in_ci((yield))


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with a drill history of its own."""
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "home"))
    return folder


@pytest.fixture
def run():
    """Run the command line in this process. An unexpected exception fails the test."""
    return lambda *words, input=None: CliRunner().invoke(cli, [*map(str, words)], input, catch_exceptions=False)


@pytest.fixture
def write(workspace):
    def write(name, text):
        path = workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path.relative_to(workspace)

    return write


@pytest.fixture
def link():
    """Make a symbolic link. Windows lets few users do that, and Wine only pretends to."""

    def link(name, target):
        with suppress(OSError):
            Path(name).symlink_to(target)
        if not Path(name).is_symlink():
            pytest.skip("Symbolic links cannot be made here.")

    return link


@pytest.fixture
def draw(write):
    """One variant of a problem given as YAML."""

    def draw(text, seed=1, **options):
        bank = quizgen.load_bank(write("problem.yaml", text))
        return quizgen.make_papers(bank, 1, seed=seed, **options).papers[0].problems[0]

    return draw


@pytest.fixture
def spawning(monkeypatch):
    """All work goes to workers that start afresh, as on Windows and macOS."""
    monkeypatch.setattr(parallel, "_SECONDS_BEFORE_SPAWNING", 0)
    monkeypatch.setattr(parallel, "can_fork", lambda: False)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(typesetting, "_JOBS_WORTH_FORKING", 0)
    monkeypatch.setattr(typesetting, "_JOBS_WORTH_SPAWNING", 0)


@pytest.fixture
def axe():
    """The faults of accessibility on a browser's page as it stands, in a color scheme."""

    def axe(page, scheme):
        page.emulate_media(color_scheme=scheme)
        if page.evaluate("!window.axe"):
            page.evaluate(AXE_SCRIPT)
        return page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")

    return axe


@pytest.fixture(scope="module")
def browser():
    """One for each module, since Playwright's event loop would get in the way of other tests."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("The page's tests need Chromium on PATH.")
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=program)
        except Error as error:
            # Ubuntu's chromium-browser may be only a script that says how to install it.
            pytest.skip(f"{program} does not start: {error.message.splitlines()[0]}")
        yield browser
