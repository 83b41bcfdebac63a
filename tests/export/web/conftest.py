import pytest

SCREENING = """
    title: The giveaway title
    draw:
      n: between(1, 50)
      m: matrix_from_rates(1200, 0.05, 0.6, 0.9)
      idle: matrix(tp=0, fp=0, fn=16, tn=224)
    question: Clinic {{ n }}.
    parts: [m.tp, m.fp, m.precision, idle.precision]
"""


@pytest.fixture
def quiz(export, write):
    """A set of two. The keys are 36, 114, 0.24 and undefined; and 7."""
    write("one/screening.yaml", SCREENING)
    write("two/second.yaml", "title: T\nquestion: Second question.\nparts: [{ask: A, answer: 7}]")
    return export("web", write("set.yaml", "problems: [one/screening.yaml, two/second.yaml]"), variants=4).content


@pytest.fixture
def press():
    """Click the button or link with this name, in the dialog if one is open, and wait for what it shows."""

    def press(page, name):
        scope = page.locator("dialog" if page.locator("dialog[open]").count() else "body")
        scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first.click()
        page.evaluate("new Promise((resolve) => setTimeout(() => resolve(showing)))")

    return press


@pytest.fixture
def answer():
    def answer(page, check=True, **answers):
        for label, text in answers.items():
            page.fill(f"[name={label}]", text)
        if check:
            page.click("#check")

    return answer
