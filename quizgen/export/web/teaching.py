"""The page's topics, with their lessons and the glossary."""

from collections import defaultdict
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
    """In the order to learn them, which a track sets itself. Otherwise an author's own come last."""
    own = dict.fromkeys(problem.topic for problem in bank.problems)
    if bank.track:
        return list(own)
    built_in = [topic for subject in subjects().values() for topic in subject.topics if topic in own]
    return list(dict.fromkeys([*built_in, *own]))


def _section(section: Section, writer: PageWriter) -> Table:
    text = "".join(writer.block(passage.text, passage.figures) for passage in passages(section))
    data: Table = {"heading": section.heading, "text": text}
    if (example := section.example) and example.left:
        rest = replace(example.problem, question="", section="")
        data["example"] = variant_data(rest, writer, asked=example.left)
    return data


def _term(term: Term, topic: str, topics_using: Sequence[str], writer: PageWriter) -> Table:
    """An everyday word, such as "power" or "score", may mean something else where it stands.

    So of the other names only phrases and abbreviations are `linked`, and a single word only in `topicsUsing`.
    """
    plain = [name for name in term.other_names if " " in name or name.isupper()]
    return {
        "name": capitalised(term.name),
        "otherNames": term.other_names,
        "linked": [name for name in (term.name, *plain) if len(name) > 1],
        "entry": writer.block(term.markdown),
        "topic": topic,
        "topicsUsing": topics_using,
    }


def _with_groundwork(lesson: LessonFile) -> list[LessonFile]:
    """The lesson, and all that it builds on, however indirectly."""
    found = [lesson]
    for each in found:
        found += [earlier for earlier in prerequisites(each) if all(earlier.path != seen.path for seen in found)]
    return found


def _glossary(lessons: dict[str, LessonFile], writer: PageWriter) -> list[Table]:
    """The terms that the topics' lessons teach, and those of the lessons that they build on."""
    terms = {lesson.path: list(terms_of(lesson)) for lesson in lessons.values()}
    # The first lesson to teach a term is the one that its entry leads to.
    taught = [(topic, term) for topic, lesson in reversed(lessons.items()) for term in terms[lesson.path]]
    by_name = {term.name.casefold(): (topic, term) for topic, term in taught}
    using: defaultdict[str, list[str]] = defaultdict(list)
    for topic, lesson in lessons.items():
        for source in _with_groundwork(lesson):
            if source.path not in terms:
                terms[source.path] = list(terms_of(source))
            for term in terms[source.path]:
                by_name.setdefault(term.name.casefold(), ("", term))
                using[term.name.casefold()].append(topic)
    return [_term(term, topic, using[name], writer) for name, (topic, term) in sorted(by_name.items())]


def teaching(bank: Bank, writer: PageWriter) -> Table:
    """The page's `topics` and `terms`."""
    topics: list[Table] = []
    lessons: dict[str, LessonFile] = {}
    for topic in topics_of(bank):
        topics.append({"id": topic, "name": topic_name(topic)})
        found = (lesson_for(problem, bank) for problem in bank.problems if problem.topic == topic)
        if source := next(filter(None, found), None):
            sections = [_section(section, writer) for section in draw_sections(source, _SEED)]
            topics[-1]["lesson"] = {"title": source.title, "packed": packed(sections)}
            lessons[topic] = source
    return {"topics": topics, "terms": _glossary(lessons, writer)}
