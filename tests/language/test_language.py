import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import FileError, Place
from quizgen.language import FUNCTIONS, Expression, Scope, Template
from quizgen.language.wording import shown
from quizgen.model.subject import load_subjects
from quizgen.subjects.classification.matrix.confusion_matrix import ConfusionMatrix

load_subjects()

PLACE = Place("file.yaml", 10)


def scope():
    result = Scope()
    result.names = {"m": ConfusionMatrix(36, 114, 24, 1026), "n": 3, "xs": [1, 2, 3]}
    return result


def evaluate(text):
    return shown(Expression(text, PLACE, ["m", "n", "xs"])(scope()))


def fill(text):
    return Template(text, PLACE, ["m", "n", "xs"])(scope())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-2**2", "-4"),
        ("2**3**2", "512"),
        ("2**-1", "0.5"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("0.70 == 7/10", "true"),
        ("0.12345678901234567890123 * 10**23", "12,345,678,901,234,567,890,123"),
        ("010 + .5", "10.5"),
        ("12% * 50", "6"),
        ("7 % 4", "3"),
        ("1e-3", "0.001"),
        ("1 / 0", "undefined"),
        ("0 / 0 == 0", "false"),
        ("undefined(1 + 0 / 0)", "true"),
        ("(0 / 0) is undefined", "true"),
        ("1 < n <= 3", "true"),
        ("'a' if m.precision < 0.25 else 'b'", "a"),
        ("mean(xs) + sum(1, 2) + min(xs) + max(4, 5) + abs(-1)", "12"),
        ("xs[n - 1] ~ xs[:2] | length", "32"),
        ("round(1 / 32, 4)", "0.0313"),
        ("(1 / 32) | places(4)", "0.0313"),
        ("m.precision | percent", "24%"),
        ("(2 / 3) | percent", "66.7%"),
        ("(29999 / 30001) | percent", "99.99%"),
        ("1234.5 | money", r"\$1,234.50"),
        ("1 | plural('policy', 'policies') ~ ', ' ~ 0 | plural('claim')", "1 policy, 0 claims"),
        ("xs | series", "1, 2 and 3"),
        ("m.recall | fraction", "3/5"),
    ],
)
def test_a_formula_means_the_same_in_a_template(text, expected):
    assert evaluate(text) == fill("{{ " + text + " }}") == expected


def test_tags_on_their_own_lines_leave_no_gaps():
    text = "{% for x in xs if x != 2 %}\n{% set y = x * n %}\n| {{ loop.index }} | {{ y }} |\n{% endfor %}\nEnd"
    assert fill(text) == "| 1 | 3 |\n| 2 | 9 |\nEnd"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("n^2", "Write ** in place of ^"),
        ("2n", "2 * x"),
        ("n = 3", "=="),
        ("max(1,000, 2,000)", "Write 1000"),
        ("m.precison", "Did you mean 'precision'"),
        ("sqr(4)", "Did you mean 'sqrt'"),
        ("round(1, place=2)", "Did you mean 'places'"),
        ("0 / 0 < 1", "cannot be ordered"),
        ("1 / n | percent", "with the brackets"),
        ("xs[3]", "the first is 0"),
        ("9**9**9", "limit is 100 digits"),
        ("exp(10**50)", "limit is 100 digits"),
        ("1e999999999", "limit is 100 digits"),
        ("range(10**9)", "limit is 10,000"),
        ("'a' * 10**9", "not the text"),
        ("(" * 500 + "1" + ")" * 500, "nested too deeply"),
        ("1+" * 2000 + "1", "limit is 2,000 characters"),
        ("between(1, 2)", "only under 'draw:'"),
    ],
)
def test_a_fault_has_its_place_and_its_fix(text, words):
    with pytest.raises(FileError, match=r"^file\.yaml:10: ") as error:
        evaluate(text)
    assert words in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "{{ m.__class__ }}",
        "{{ m['__class__'] }}",
        "{{ ''.join }}",
        "{{ '{0.__class__}'.format(m) }}",
        "{{ m | attr('story') }}",
        "{{ m.table.__globals__ }}",
        "{{ m.table.func }}",
        "{{ m.precision.source }}",
        "{{ self }}",
        "{{ cycler }}",
        "{{ open('secret.txt') }}",
        "{{ __import__('os') }}",
        "{% include 'secret.txt' %}",
        "{% import 'secret.txt' as s %}",
        "{% extends 'secret.txt' %}",
        "{% macro f() %}{{ f() }}{% endmacro %}",
        "{% set m.tp = 1 %}{{ m.tp.x }}",
        r"$\input{secret.txt}$",
    ],
)
def test_a_template_cannot_run_code_or_read_files(text):
    with pytest.raises(FileError):
        fill(text)


@pytest.mark.parametrize(
    "text",
    [
        "{% for a in range(9999) %}" * 3 + "{% endfor %}" * 3,
        "{% set a = 'xxxxxxxxxx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = [1, 1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{% set a = 2 %}" + "{% set a = a * a %}" * 60,
        "{% set a = n %}" + "{% set a = a / 2 + a / 2 %}" * 60,
        "{{ range(9999) | join(range(9999) | join) }}",
    ],
    ids=["loops", "text", "lists", "number", "terms", "join"],
)
def test_runaway_work_is_refused(text):
    with pytest.raises(FileError, match="limit"):
        fill(text)


def test_a_fault_in_a_template_is_on_its_own_line():
    with pytest.raises(FileError, match=r"file\.yaml:13: 'nn' is not defined.*'n'"):
        fill("One\n{% if n %}\nThree\n{{ nn }}\n{% endif %}")


WORDS = ["m", "n", "xs", "0", "1", "0.5", "10**99", "'a'", "none", "true", "undefined", "m.precision", "[]", "{}"]
SIGNS = [*"+-*/%()[],.|~<:", "**", "//", "==", " if ", " else ", " in ", " not ", " is ", "{{", "}}"]
CALLS = st.builds(
    "{}({})".format, st.sampled_from(sorted(FUNCTIONS)), st.lists(st.sampled_from(WORDS), max_size=4).map(", ".join)
)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(WORDS + SIGNS) | CALLS, max_size=7).map("".join))
def test_any_formula_gives_text_or_a_placed_error(text):
    try:
        assert isinstance(fill("{{ " + text + " }}"), str)
    except FileError as error:
        assert error.place.file == "file.yaml"
