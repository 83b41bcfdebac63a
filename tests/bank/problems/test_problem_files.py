import textwrap
from unicodedata import normalize

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.errors import FileError, QuizgenError

CLEAN = """\
title: Café losses
draw:
  premium: pick(2000, 3200, 5000)
  losses: between(100, 1500, step=100)
require:
  - losses < premium
question: A café paid {{ premium }} in premium and had {{ losses }} in losses.
parts:
  - ask: Loss ratio
    answer: losses / premium
"""


def first(path, n=1):
    return quizgen.make_papers(quizgen.load_bank(path), n, seed=1).papers[0].problems[0]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        f"---\n{CLEAN}...\n".encode(),
        CLEAN.replace("\n", "  \n\n").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "markers", "spaces"],
)
def test_a_file_as_people_save_it(workspace, saved):
    (workspace / "losses.yaml").write_text(CLEAN, encoding="utf-8")
    (workspace / "losses.YML").write_bytes(saved)
    assert first("losses.YML") == first("losses.yaml")


def test_another_encoding_is_named(workspace):
    (workspace / "losses.yaml").write_bytes(CLEAN.encode("cp1252"))
    with pytest.raises(FileError, match=r"losses\.yaml:1: .*UTF-8"):
        first("losses.yaml")


def test_values_are_read_as_written(draw):
    problem = draw("""
        title: 1:20
        draw:
          words: [Yes, No, 1:20, well-known]
          cutoff: 0.70
          ten: 010
          pair: [between(1, 9, step=2), max(3, 4)]
        require: [min(ten, 20) == 10, cutoff == 7 / 10]
        question: It costs $40 or $50. {{ words }}; {{ pair[1] }}.
        parts:
          - {ask: Sum, answer: max(cutoff, ten), places: 01}
          - {ask: Odd?, choices: [Yes, No], answer: Yes, shuffle: no}
    """)
    assert problem.title == "1:20"
    assert problem.question == "It costs $40 or $50. Yes, No, 1:20, well-known; 4."
    assert [part.answer for part in problem.parts] == ["10.0", "A"]
    assert [choice.text for choice in problem.parts[1].choices] == ["Yes", "No"]


QUESTION = CLEAN.splitlines()[6]
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join(['*' + old] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("require:", "title: Again\nrequire:", 5, "on lines 1 and 5"),
        ("require:", "requires:", 5, "Did you mean 'require'"),
        ("    answer:", "    anwser:", 10, "Did you mean 'answer'"),
        ("losses / premium", "losses / premum", 10, "Did you mean 'premium'"),
        ("{{ losses }}", "{{ loses }}", 7, "Did you mean 'losses'"),
        ("between(", "betwen(", 4, "Did you mean 'between'"),
        (QUESTION, r'question: "Find $\frac{1}{2}$."', 7, "single quotes"),
        (QUESTION, r'question: "Find $\sqrt{2}$."', 7, "backslash"),
        (QUESTION, r'question: "Is $a \neq b$?"', 7, "backslash"),
        (QUESTION, "question: {{ premium }} cases", 7, "single quotes"),
        (QUESTION, "question: {{ premium }}", 7, "single quotes"),
        (QUESTION, r"question: Find $\frac{{{ losses }}}{2}$.", 7, r"\frac{ {{ x }} }{2}"),
        (QUESTION, "question: |\n  One.\n  Find $\\frak1 \\foo$.", 9, "Unknown command"),
        (QUESTION, "question: Note: this is it", 7, "single quotes"),
        (QUESTION, "question:", 1, "'question' is missing"),
        ("Café losses", "Quiz #3", 1, "comment"),
        ("losses / premium", "losses^2", 10, "**"),
        ("losses / premium", "{{ losses }}", 10, "single quotes"),
        ("losses / premium", "{{ losses }} / 2", 10, "needs no {{ }}"),
        ("losses / premium", "log(losses)", 10, "ln(x), log10(x) or log2(x)"),
        ("losses / premium", "e ** losses", 10, "exp(1)"),
        ("losses / premium", "sum([x * x for x in losses])", 10, "no loops"),
        ("between(", "randint(", 4, "Write between("),
        (QUESTION, r"""question: Find ${{ '\frac12' }}$.""", 7, "Double it"),
        (QUESTION, r"""question: Find {{ '\ud800' }}.""", 7, "Double it"),
        (QUESTION, r'question: "Find \0."', 7, "backslash"),
        (QUESTION, "question:\xa0Find it.\nfocus: [a]", 7, "no-break space"),
        ("require:", "examples:\n  - answers: 1\nrequire:", 6, "[1]"),
        ("require:", "difficulty: easy\nrequire:", 5, "1 (easy), 2 or 3"),
        ("losses / premium", "losses > 3", 9, "use 'choices'"),
        ("  losses:", "\tlosses:", 4, "not tabs"),
        ("title: ", "title:\xa0", 1, "no-break space"),
        ("title", "```yaml\ntitle", 1, "pasted text"),
        ("pick(2000, 3200, 5000)", "", 3, "has no value"),
        ("pick(2000, 3200, 5000)", "between(0.1, 0.9)", 3, "needs a step"),
        ("pick(2000, 3200, 5000)", "9**9**9", 3, "limit"),
        ("pick(2000, 3200, 5000)", "!!python/object/apply:os.getcwd []", 3, "tag"),
        ("losses < premium", "losses > 0\n  - losses > premium", 7, "losses > premium"),
        ("losses < premium", "losses - premium", 6, "true or false"),
        ("require:\n  - losses <", "expect:\n  - losses >", 6, "Drawn: premium = "),
        ("require:", "  m: matrix(1, 2, 3, -losses)\nrequire:", 5, "Drawn: premium = "),
        ("require:", "  m: matrix(1, 2, 0.5, 4)\nrequire:", 5, "FN is 0.5"),
        ("require:", "difficulty: hard\nrequire:", 5, "a whole number"),
        ("require:", "difficulty: 4\nrequire:", 5, "<= 3"),
        ("require:", "focus: zero-for-undefned\nrequire:", 5, "Did you mean 'zero-for-undefined'"),
        ("require:", "format: 2\nrequire:", 5, "Upgrade"),
        ("    answer:", "    points: -1\n    answer:", 10, "0 or more"),
        ("    answer:", "    checklist: [a]\n    answer:", 10, "does not go with"),
        ("title", BOMB + "title", 5, "too many values"),
        ("Café losses", "[" * 500 + "]" * 500, 1, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_fault_has_its_file_line_and_fix(write, old, new, line, words):
    assert old in CLEAN
    with pytest.raises(FileError) as error:
        first(write("losses.yaml", CLEAN.replace(old, new, 1)))
    assert str(error.value).startswith(f"losses.yaml:{line}: "), str(error.value)
    assert words in str(error.value)


def test_an_oversized_file_is_refused(write):
    with pytest.raises(FileError, match="limit is 1 MB"):
        first(write("big.yaml", CLEAN + "#" * 1_000_000))


def test_ids_and_topics_come_from_the_path_and_must_differ(write):
    write("mine/ratios/one.yaml", CLEAN)
    write("mine/set.yaml", "problems: [ratios]")
    found = quizgen.load_bank("mine", "mine/ratios/one.yaml", "empty-sample").problems
    assert [(each.id, each.topic) for each in found] == [("one", "ratios"), ("empty-sample", "undefined-metrics")]
    write("mine/two.yaml", CLEAN + "id: one")
    with pytest.raises(FileError, match="'one' also belongs to"):
        quizgen.load_bank("mine")


@pytest.mark.parametrize(("typed", "meant"), [("low-prevalance", "low-prevalence"), ("roc", "roc-curves")])
def test_an_unknown_topic_gets_the_nearest(typed, meant):
    with pytest.raises(QuizgenError, match=f"Did you mean '{meant}'"):
        quizgen.load_bank(typed)


def test_decomposed_accents_give_the_same_problem(write):
    text = CLEAN.replace("losses", "coût")
    clean = first(write("a/café.yaml", text))
    assert first(write(normalize("NFD", "b/a/café.yaml"), normalize("NFD", text))) == clean
    assert (clean.id, clean.title) == ("caf\xe9", "Caf\xe9 co\xfbt")


PIECES = [
    *":-[]{},'\"#&*!|>%\n\t\\$",
    "  ",
    ": ",
    "- ",
    "{{",
    "}}",
    "{%",
    "é",
    "\0",
    "draw",
    "parts",
    "<<",
    "? ",
    "---\n",
]


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 12), st.sampled_from(PIECES)), max_size=3))
def test_any_damaged_file_gives_a_problem_or_a_placed_error(workspace, edits):
    text = textwrap.dedent(CLEAN).replace("require:\n  - losses < premium\n", "")
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    (workspace / "damaged.yaml").write_text(text, encoding="utf-8")
    try:
        assert first("damaged.yaml").parts
    except FileError as error:
        assert error.place.line
