"""The file is read back by the rules of Moodle's cloze importer, and answered by those of its short answers."""

import re
from base64 import b64decode
from html import unescape
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

import pytest

from quizgen import mark

BLANK = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"(?:(=)|%(-?[\d.]+)%)?(.+?)(?:(?<!\\)#(.*))?", re.DOTALL)


def matches(pattern, typed):
    pieces = (re.escape(piece.replace(r"\*", "*")) for piece in re.split(r"(?<!\\)\*", pattern))
    return re.fullmatch(".*".join(pieces), typed, re.IGNORECASE)


class Blank(NamedTuple):
    weight: int
    kind: str
    alternatives: list

    def answered(self, typed):
        """The percentage earned, and the feedback."""
        matching = (each for each in self.alternatives if matches(each[1], typed))
        return next(matching, (0, "", ""))[::2]


def decoded(text):
    return unescape(text or "").replace(r"\}", "}").replace(r"\#", "#")


def blanks(question):
    found = []
    for weight, kind, body in BLANK.findall(question.findtext("questiontext/text")):
        parsed = map(ALTERNATIVE.fullmatch, body.split("~"))
        alternatives = [(100 if m[1] else float(m[2] or 0), decoded(m[3]), decoded(m[4])) for m in parsed]
        found.append(Blank(int(weight), kind, alternatives))
    return found


def categories(exported):
    found = {}
    for question in fromstring(exported.content):
        if question.get("type") == "category":
            members = found.setdefault(question.findtext("category/text").removeprefix("$course$/top/"), [])
        else:
            members.append(question)
    return found


def first(exported, kind="cloze"):
    return fromstring(exported.content).find(f"question[@type='{kind}']")


def test_the_whole_bank_marks_as_quizgen_does(export, drawn):
    found = categories(export("moodle"))
    for variants in drawn.values():
        name = f"quizgen/{variants[0].topic}/{variants[0].id}"
        written = [each for each in variants if any(part.kind == "written" for part in each.parts)]
        marked = [each for each in variants if any(part.kind != "written" for part in each.parts)]
        assert len(found.get(f"quizgen/{variants[0].topic} (written)/{variants[0].id}", [])) == len(written)
        for problem, question in zip(marked, found.get(name, []), strict=True):
            parts = [part for part in problem.parts if part.kind != "written"]
            assert question.findtext("generalfeedback/text")
            for part, blank in zip(parts, blanks(question), strict=True):
                if blank.kind == "SHORTANSWER":
                    assert blank.alternatives[0][:2] == (100, part.answer)
                    for credit, text, _ in blank.alternatives:
                        if credit or "*" not in text:
                            typed = {part.label: text.replace("*", "9999")}
                            earned = mark(problem, part.label, typed).points
                            assert earned == pytest.approx(part.worth * credit / 100), (problem.id, typed)
                    assert all(blank.answered(each.answer)[1] for each in part.mistakes if each.say)
                elif part.kind == "choice":
                    earning = [
                        c.letter for c, each in zip(part.choices, blank.alternatives, strict=True) if each[0] == 100
                    ]
                    assert ",".join(earning) == part.answer


def test_a_mistake_is_named(export, write):
    path = write(
        "p.yaml", "title: T\ndraw: {m: 'matrix(tp=36, fp=114, fn=24, tn=1026)'}\nquestion: Q\nparts: [m.precision]"
    )
    (blank,) = blanks(first(export("moodle", path)))
    assert [blank.answered(typed)[0] for typed in ("0.24", "24%", "0.25", "undefined")] == [100, 100, 0, 0]
    for typed in ("0.6000", "0.6", ".6"):
        assert "That is the sensitivity" in blank.answered(typed)[1]
    assert "150 flagged" in blank.answered("Undefined")[1]


def test_a_blank_does_not_show_whether_its_key_is_undefined(export):
    (questions,) = categories(export("moodle", "zero-or-undefined", variants=30)).values()
    typed = [blank for each in questions for blank in blanks(each) if not blank.kind.startswith("MULTI")]
    assert {blank.alternatives[0][1] == "undefined" for blank in typed} == {True, False}
    assert len({(blank.kind, max(len(each[1]) for each in blank.alternatives)) for blank in typed}) == 1
    assert len({each.findtext("questiontext/text") for each in questions}) == 30
    assert len({each.findtext("idnumber") for each in questions}) == 30


def test_text_stays_text(export, awkward, awkward_text, shown):
    exported = export("moodle", awkward)
    question = first(exported)
    number, one, several = blanks(question)
    stem = BLANK.sub("", question.findtext("questiontext/text"))
    assert shown(stem).count(awkward_text) == 3
    assert not re.search(r"\{#|@@|<script|<b>|\$\$", stem)
    assert stem.count(r"\(") == 2
    feedback = next(said for _, _, said in number.alternatives if "Feedback" in said)
    assert shown(feedback) == f"Feedback {awkward_text} and 1/2 " + "\\"
    assert [(credit, shown(text), shown(said)) for credit, text, said in one.alternatives] == [
        (100, f"A. =Right {awkward_text}", ""),
        (0, "B. %50%Wrong &", f"Said {awkward_text}"),
    ]
    assert [several.answered(typed)[0] for typed in ("a, c", "A", "A,B,C")] == [100, 0, 0]
    assert several.answered("A,B")[1] == "Not the second."
    assert f"Method {awkward_text}" in shown(question.findtext("generalfeedback/text"))


def test_a_written_part_is_an_essay_that_stands_alone(export, awkward, awkward_text, shown):
    exported = export("moodle", awkward)
    essay = first(exported, "essay")
    stem = shown(essay.findtext("questiontext/text"))
    assert all(
        text in stem for text in (f"Question {awkward_text}", "Answer only (d)", "(a) Prompt", "Write about (a)")
    )
    assert "Model" not in stem + first(exported).findtext("generalfeedback/text")
    assert essay.findtext("defaultgrade") == "3"
    assert all(text in shown(essay.findtext("graderinfo/text")) for text in ("Model a}b", "Says another"))
    assert any("essay" in notice and "awkward" in notice for notice in exported.notices)


@pytest.mark.parametrize(
    ("points", "expected", "told"),
    [(("2", "4"), [2, 4], False), (("0.5", "1.5"), [1, 3], True), (("0", "0.25"), [0, 1], True)],
)
def test_weights_are_whole_and_in_proportion(export, problem, points, expected, told):
    exported = export("moodle", problem(*(f"answer: n, points: {each}" for each in points)))
    assert [blank.weight for blank in blanks(first(exported))] == expected
    assert any("scaled" in notice for notice in exported.notices) == told


@pytest.mark.parametrize(
    ("part", "earned"),
    [
        ("answer: 2 / 3", {100: "0.66666667|.666666666666667|66.667%|66.67 %|0.66665", 0: "0.6666|0.66676|0.66664"}),
        ("answer: 2 / 3", {0: "0.66667%|0.66667 or 1|0.66667/2|0.66667e2|0.66667-1|0.66667*2|66.667|10.66667"}),
        ("answer: -13 / 20", {100: "-0.65000|-.65004|-65 %|-13 / 20", 0: "0.65000|-0.65006"}),
        ("answer: 0 / 7", {100: "0|0.00000000|0.00004|-0.00004|0/7", 0: "0.0001|undefined|0/0"}),
        ("answer: 164100", {100: "$164100|164 100|164100.00", 0: "1641000|164100.4"}),
        ("answer: 100 / 8, places: 2, tolerance: 2", {100: "25/2|100/8|10.5|11|14.499|14.50", 0: "10.49|14.51|110"}),
        ("answer: 200.0, places: 1, tolerance: 1%", {100: "198|201.97|202", 0: "197.9|202.1"}),
        ("answer: 731 / 10000, unit: percent", {100: "7.31%|7.31|7.3104|7.312%|0.07312", 0: "7.32|0.0731%|731"}),
        ("answer: 1 / 81, significant: 3", {100: "0.0123|0.012345679", 0: "0.012|0.0124"}),
        ("answer: 1 / 3, accept: [2 / 3]", {100: "0.333333|0.666667|2/3", 0: "0.5"}),
        ("answer: 1 / 3, mistakes: [{answer: 2 / 3, say: No., credit: 25%}]", {25: "0.6667|66.67%|0.666667"}),
    ],
)
def test_a_typed_number_earns_what_it_does_in_quizgen(export, problem, part, earned):
    (blank,) = blanks(first(export("moodle", problem(part))))
    expected = {typed: credit for credit, texts in earned.items() for typed in texts.split("|")}
    assert {typed: blank.answered(typed)[0] for typed in expected} == expected


def test_options_earn_their_part_credit(export, problem):
    one = "choices: [{text: a, correct: true}, {text: b, credit: 50%}, c]"
    some = "part_credit: true, choices: [{text: a, correct: true}, {text: b, correct: true}, c, d]"
    found = blanks(first(export("moodle", problem(f"shuffle: false, {one}", f"shuffle: false, {some}"))))
    assert [[each[0] for each in blank.alternatives] for blank in found] == [[100, 50, 0], [100, 100, -50, -50]]


def test_a_tolerance_of_hundreds_is_numerical_unless_the_key_can_be_undefined(export, problem):
    exported = export("moodle", problem("answer: 100000 / 8, places: 2, tolerance: 200"))
    (blank,) = blanks(first(exported))
    assert [text for credit, text, _ in blank.alternatives if credit] == ["12500:0.005", "12500:200"]
    assert any("no fraction" in notice for notice in exported.notices)
    exported = export("moodle", problem("answer: 1 / (n - 3), tolerance: 200"), variants=7)
    assert b"NUMERICAL" not in exported.content
    assert any("tolerance" in notice for notice in exported.notices)


def test_each_figure_is_attached_where_it_is_shown(export, pictured):
    question = first(export("moodle", pictured))
    for field in ("questiontext", "generalfeedback"):
        used = re.findall(r'src="@@PLUGINFILE@@/([^"]+)" alt="[^"]', BLANK.sub("", question.findtext(f"{field}/text")))
        files = {file.get("name"): b64decode(file.text) for file in question.findall(f"{field}/file")}
        assert len(used) == 2
        assert set(used) == set(files)
        assert all(fromstring(content).tag.endswith("svg") for content in files.values())


def test_a_set_keeps_its_entries_pools_and_sections(export, write, problem):
    problem("answer: n", name="one"), problem("answer: n", name="two")
    entries = "[{section: Warm up}, {from: [one.yaml, two.yaml]}, {from: one.yaml, points: 7}]"
    found = categories(export("moodle", write("set.yaml", f'title: "A/B <3"\nproblems: {entries}')))
    names = [name.partition("/Entry ")[2] for name, questions in found.items() if questions]
    assert names == ["01/one", "01/two", "02/one"]
    assert all(name.startswith("A//B <3") for name in found)
    last = list(found.values())[-1][0]
    assert blanks(last)[0].weight == 7
    assert "Warm up" in last.findtext("questiontext/text")


def test_a_random_question_is_never_an_essay_in_place_of_blanks(export, write, problem):
    for name in ("one", "two"):
        problem("answer: n", "model: Words", name=name)
    problem("answer: n", name="short")
    entries = "[{from: [one.yaml, two.yaml], points: 6}, short.yaml]"
    exported = export("moodle", write("set.yaml", f"title: S\nproblems: {entries}"))
    kinds = {name: {each.get("type") for each in questions} for name, questions in categories(exported).items()}
    chosen = "one" if "S/Entry 01 one" in kinds else "two"
    assert {name: found for name, found in kinds.items() if found} == {
        f"S/Entry 01 {chosen}": {"cloze"},
        f"S/Entry 01 {chosen} (written)": {"essay"},
        "S/Entry 02/short": {"cloze"},
    }
    assert any("the seed has chosen" in notice for notice in exported.notices)


def test_a_set_brings_its_instructions_and_formulas(export, write, problem, shown):
    problem("answer: n")
    path = write("set.yaml", "title: S\ninstructions: Be brief.\nformula_sheet: Use $x$.\nproblems: [own.yaml]")
    text = first(export("moodle", path), "description").findtext("questiontext/text")
    assert shown(text) == r"Be brief.Formula sheetUse \(x\)."


def test_nothing_is_left_for_the_emoticon_filter(export, problem, shown):
    exported = export("moodle", problem(*["answer: n"] * 8, "model: Words", question="Say yes (y) or 8-) no (n)."))
    assert not re.search(rb"\([hyn]\)|8-\)", exported.content)
    assert all(text in shown(first(exported).findtext("questiontext/text")) for text in ("(h)", "(y) or 8-) no (n)"))
