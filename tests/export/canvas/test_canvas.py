"""The package is read back as Canvas reads it: every label under a blank is a right answer."""

import re
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest

from quizgen import QuizgenError, export_bank, load_bank, mark


class Package:
    def __init__(self, exported):
        with ZipFile(BytesIO(exported.content)) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.manifest = fromstring(self.files["imsmanifest.xml"])
        quiz = self.manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        self.quiz = fromstring(self.files[quiz])
        self.groups = self.quiz.findall("{*}assessment/{*}section/{*}section")
        self.items = self.quiz.findall(".//{*}item")


def stem(item):
    return item.findtext("{*}presentation/{*}material/{*}mattext")


def blanks(item):
    return {
        blank.findtext("{*}material/{*}mattext"): [
            text.text for text in blank.findall(".//{*}response_label//{*}mattext")
        ]
        for blank in item.findall(".//{*}response_lid")
    }


def comments(item):
    return {each.get("ident"): each.findtext(".//{*}mattext") for each in item.findall("{*}itemfeedback")}


def setting(group, name):
    return group.findtext(f".//{{*}}{name}")


def test_the_whole_bank_marks_as_quizgen_does_within_the_limits(export, drawn):
    package = Package(export("canvas"))
    groups = {group.get("title"): group for group in package.groups}
    assert package.quiz.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop"
    assert len({item.get("ident") for item in package.items}) == len(package.items)
    for item in package.items:
        assert len(stem(item)) <= 16_384
        assert all(0 < len(text) <= 5_120 for text in comments(item).values()), item.get("title")
    for id, variants in drawn.items():
        assert (f"{id} (written)" in groups) == any(part.kind == "written" for v in variants for part in v.parts)
        marked = [each for each in variants if any(part.kind != "written" for part in each.parts)]
        for problem, item in zip(marked, groups[id].findall("{*}item") if marked else [], strict=True):
            parts = [part for part in problem.parts if part.kind != "written"]
            for part, (name, texts) in zip(parts, blanks(item).items(), strict=True):
                assert re.fullmatch("[a-z0-9_]+", name)
                assert stem(item).count(f"[{name}]") == 1
                assert texts[0] == part.answer
                assert {mark(problem, part.label, {part.label: text}).status for text in texts} == {"right"}


def test_text_stays_text(export, awkward, awkward_text, shown):
    item, _, essay, _ = Package(export("canvas", awkward)).items
    assert shown(stem(item)).count(awkward_text) == 4
    assert re.findall(r"\[([\w.-]+)\]", stem(item)) == list(blanks(item))
    assert [texts[0] for texts in blanks(item).values()][1:] == ["A", "A,C"]
    assert f"Method {awkward_text}" in shown(comments(item)["general_fb"])
    assert essay.findtext(".//{*}fieldentry") == "essay_question"
    assert f"Model {awkward_text}" in shown(comments(essay)["general_fb"])
    assert "Model" not in stem(essay)


def test_figures_are_listed_png_files(export, pictured):
    package = Package(export("canvas", pictured, variants=1))
    (item,) = package.items
    used = {unquote(each) for each in re.findall('src="([^"]+)"', stem(item) + comments(item)["general_fb"])}
    listed = [each.get("href") for each in package.manifest.findall(".//{*}resource[@type='webcontent']")]
    assert used == {f"$IMS-CC-FILEBASE$/{path}" for path in listed}
    assert len(listed) == 3
    assert all(package.files[path].startswith(b"\x89PNG") for path in listed)
    assert {each.get("href") for each in package.manifest.findall(".//{*}file")} == set(package.files) - {
        "imsmanifest.xml"
    }


def test_a_set_gives_its_title_counts_and_points(export, write, problem):
    problem("answer: n", "answer: 2 * n, points: 3")
    entries = "[{from: own.yaml, count: 2, points: 2.5}, {from: low-prevalence, points: 5}]"
    exported = export("canvas", write("set.yaml", f'title: A "<quiz>"\ninstructions: Be *brief*.\nproblems: {entries}'))
    package = Package(exported)
    own, *others = ((setting(each, "selection_number"), setting(each, "points_per_item")) for each in package.groups)
    assert own == ("2", "2.5")
    assert sum(int(picks) * float(points) for picks, points in others) == pytest.approx(5, abs=0.011)
    meta = fromstring(next(content for name, content in package.files.items() if "meta" in name))
    assert (setting(meta, "title"), setting(meta, "description")) == ('A "<quiz>"', "<p>Be <em>brief</em>.</p>")
    assert all(any(words in notice for notice in exported.notices) for words in ("equally", "pool"))


def test_another_seed_overwrites_no_question(export):
    one, two = ({i.get("ident") for i in Package(export("canvas", "empty-sample", seed=s)).items} for s in (1, 2))
    assert one
    assert not one & two


@pytest.mark.parametrize(("paragraphs", "fields", "told"), [(30, 1, False), (80, 3, False), (140, 1, True)])
def test_a_long_solution_is_never_cut(export, problem, paragraphs, fields, told):
    method = "\\n\\n".join(f"Step {number} {'x' * 80}." for number in range(paragraphs))
    exported = export("canvas", problem("answer: n", more=f'solution: {{method: "{method}"}}'))
    said = comments(Package(exported).items[0])
    assert len(said) == fields
    assert said.get("correct_fb") == said.get("general_incorrect_fb")
    steps = re.findall(r"Step (\d+)", said.get("correct_fb", "") + said["general_fb"])
    assert steps == list(map(str, range(paragraphs)))
    assert (max(map(len, said.values())) > 5_120) == told == any("very long" in each for each in exported.notices)


def test_a_question_that_canvas_would_discard_is_refused(export, problem):
    with pytest.raises(QuizgenError, match=r"own\.yaml.*16,384"):
        export("canvas", problem("answer: n", question="word " * 3300))


def test_progress_counts_the_pictures(pictured):
    calls = []
    exported = export_bank(load_bank(pictured), "canvas", 2, seed=1, progress=lambda *call: calls.append(call))
    pictures = [name for name in Package(exported).files if name.endswith(".png")]
    # Each of two variants has a curve, a tree and a strip.
    assert len(pictures) == 6
    assert calls == [(done, 7) for done in range(1, 8)]


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("answer: n, mistakes: [{answer: n + 1, say: No., credit: 50%}]", "part credit"),
        ("part_credit: true, choices: [{text: a, correct: true}, {text: b, correct: true}, c]", "part credit"),
        ("answer: 1 / n, tolerance: 0.1", "no true tolerance"),
    ],
)
def test_what_canvas_cannot_mark_is_said(export, problem, part, words):
    assert any(words in notice for notice in export("canvas", problem(part)).notices)


def test_students_are_told_to_give_exactly_the_digits_asked_for(export, problem):
    exported = export("canvas", problem("answer: 1 / n"))
    assert "exactly" in stem(Package(exported).items[0])
    assert exported.notices == ()
