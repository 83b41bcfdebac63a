"""The page's topics, with their lessons and the glossary."""

from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.bank import Bank
from quizgen.export.web.lookup import Table
from quizgen.export.web.variants import variant_data
from quizgen.export.web.writer import PageWriter, packed
from quizgen.lessons.chapters import passages
from quizgen.lessons.drawing import draw_sections
from quizgen.lessons.glossary import terms_of
from quizgen.lessons.lesson_file import LessonFile
from quizgen.lessons.selection import lesson_for, prerequisites
from quizgen.model.lesson import Section, Term
from quizgen.model.subject import subjects, topic_name
from quizgen.text.markup import capitalised

# A lesson keeps its numbers when the page is exported again, and so a student's work in it.
_SEED = "practice page"


def topics_of(bank: Bank) -> list[str]:
    """In the order to learn them. An author's own come last."""
    own = dict.fromkeys(problem.topic for problem in bank.problems)
    built_in = [topic for subject in subjects().values() for topic in subject.topics if topic in own]
    return list(dict.fromkeys([*built_in, *own]))


def _section(section: Section, writer: PageWriter) -> Table:
    text = "".join(writer.block(passage.text, passage.figures) for passage in passages(section))
    data: Table = {"heading": section.heading, "text": text}
    if (example := section.example) and example.left:
        rest = replace(example.problem, question="", section="")
        data["example"] = variant_data(rest, writer, asked=example.left)
    return data


def _term(term: Term, topic: str, writer: PageWriter) -> Table:
    """Of its other names, a single everyday word such as "power" would be `linked` where it means something else."""
    plain = [name for name in term.other_names if " " in name or name.isupper()]
    return {
        "name": capitalised(term.name),
        "otherNames": term.other_names,
        "linked": [name for name in (term.name, *plain) if len(name) > 1],
        "entry": writer.block(term.markdown),
        "topic": topic,
    }


def _glossary(taught: Sequence[tuple[str, Term]], sources: Sequence[LessonFile], writer: PageWriter) -> list[Table]:
    """The terms that the lessons teach, and those of the lessons that they build on."""
    paths = {source.path for source in sources}
    earlier = {each.path: each for source in sources for each in prerequisites(source) if each.path not in paths}
    assumed = [("", term) for source in earlier.values() for term in terms_of(source)]
    # The first lesson to teach a term is the one that its entry leads to.
    by_name = {term.name.casefold(): (topic, term) for topic, term in [*assumed, *reversed(taught)]}
    return [_term(term, topic, writer) for _, (topic, term) in sorted(by_name.items())]


def teaching(bank: Bank, writer: PageWriter) -> Table:
    """The page's `topics` and `terms`."""
    topics: list[Table] = []
    sources: list[LessonFile] = []
    taught: list[tuple[str, Term]] = []
    for topic in topics_of(bank):
        topics.append({"id": topic, "name": topic_name(topic)})
        found = (lesson_for(problem, bank) for problem in bank.problems if problem.topic == topic)
        if source := next(filter(None, found), None):
            sections = [_section(section, writer) for section in draw_sections(source, _SEED)]
            topics[-1]["lesson"] = {"title": source.title, "packed": packed(sections)}
            sources.append(source)
            taught += [(topic, term) for term in terms_of(source)]
    return {"topics": topics, "terms": _glossary(taught, sources, writer)}
