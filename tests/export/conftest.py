import re
from html import unescape
from pathlib import Path

import pytest

import quizgen
from quizgen.export.batches import every_problem
from quizgen.export.exporting import export_bank

PROBLEMS = Path(__file__).with_name("problems")


@pytest.fixture(scope="session")
def awkward():
    """A problem with every kind of part, whose text is markup in one target or another."""
    return PROBLEMS / "awkward.yaml"


@pytest.fixture(scope="session")
def awkward_text():
    return "a}b #1 ~x ]]> [a] [part_a] </script> <!x <b> & &x; {1:SA:=x} {#1} @@PLUGINFILE@@ 5% ^^5c é ≥ α"


@pytest.fixture(scope="session")
def pictured():
    """A problem with figures in its question, in an option and in its solution."""
    return PROBLEMS / "pictured.yaml"


@pytest.fixture(scope="session")
def bank():
    return quizgen.load_bank()


@pytest.fixture(scope="session")
def drawn(bank):
    """What an export of the whole bank holds, at two variants and with seed 1."""
    return {batch.source.id: batch.draw(2) for batch in every_problem(bank, "1")}


@pytest.fixture(scope="session")
def export():
    return lambda to, *what, variants=2, seed=1: export_bank(quizgen.load_bank(*what), to, variants, seed=seed)


@pytest.fixture
def problem(write):
    """A problem file with the given parts, as YAML flow mappings."""

    def problem(*parts, draw="n: between(3, 9)", question="Take {{ n }}.", more="", name="own"):
        listed = ", ".join(f"{{ask: Ask, {part}}}" for part in parts)
        return write(f"{name}.yaml", f"title: T\ndraw:\n  {draw}\nquestion: {question}\nparts: [{listed}]\n{more}")

    return problem


@pytest.fixture(scope="session")
def shown():
    """The text that a browser would show for some HTML."""
    return lambda html: " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


@pytest.fixture
def visit(browser, tmp_path):
    """Open a page from a file, on a phone's screen. A script error or any other request fails the test.

    It goes on to the first problem, unless asked for `home`. A page `beside` another shares its browser's storage.
    """
    faults, contexts = [], []

    def visit(content, before="", home=False, beside=None, **options):
        path = tmp_path / f"page{len(contexts)}.html"
        path.write_bytes(content)
        options = {"viewport": {"width": 360, "height": 700}, "offline": True, **options}
        contexts.append(beside.context if beside else browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.add_init_script(before)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith((path.as_uri(), "data:")) or faults.append(request.url)
        )
        page.goto(path.as_uri())
        page.locator(".home").wait_for()
        if not home:
            page.evaluate("DATA.isSet ? startSet() : practise('Practice', DATA.problems)")
            page.locator(".part").first.wait_for()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
