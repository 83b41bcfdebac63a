"""The glossary: what the subjects declare, and the terms that lessons define."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from quizgen.bank import Entry
from quizgen.errors import FileError, QuizgenError
from quizgen.generate.drawing import Reporting
from quizgen.language import Scope
from quizgen.language.glossary import DEFINERS
from quizgen.lessons.lesson_file import LessonFile
from quizgen.lessons.schema import TermSpec
from quizgen.lessons.selection import built_in_lessons
from quizgen.lessons.values import draw_values
from quizgen.model.lesson import Term
from quizgen.model.subject import load_subjects, subjects
from quizgen.system.streams import Stream
from quizgen.text.markup import series

_QUESTION = re.compile(r"what does (?:an? |the )?(.*) mean|(?:what(?:'s| is| are) )?(?:an? |the )?(.*)")
_LONGEST_NAME = 100


def _declared(entry: Entry) -> list[Term]:
    load_subjects()
    return [term for definer in DEFINERS for term in definer(Scope(entry.options))]


def _written(source: LessonFile, scope: Scope, index: int, spec: TermSpec) -> Term:
    def text(key: str, around: str = "") -> str:
        written = getattr(spec, key).strip()
        filled = source.template(written and around + written + around, "terms", index, key)(scope)
        return filled.removeprefix(around).removesuffix(around)

    with Reporting(scope, source.place):
        term = Term(
            name=spec.name,
            meaning=text("meaning"),
            other_names=tuple(spec.also),
            # Inside dollar signs, the TeX is checked as any other is.
            formula=text("formula", around="$$"),
            legend=text("legend"),
            undefined=text("undefined").rstrip("."),
            example=text("example"),
        )
    if scope.figures:
        raise FileError(source.document.place("terms", index), "A term cannot hold a chart. Put it in a section.")
    return term


def _defined_in(source: LessonFile) -> dict[int, Term]:
    """A lesson's own entries, by their place in its list. Their examples are the same every time."""
    specs = {index: spec for index, spec in enumerate(source.spec.terms) if isinstance(spec, TermSpec)}
    if not specs:
        return {}
    scope = draw_values(source, Stream("glossary").child(source.id))
    return {index: _written(source, scope, index, spec) for index, spec in specs.items()}


def _reworded(term: Term, entry: Entry) -> Term:
    """The entry in a course's words. Its usual name becomes one of its other names."""
    conventions = entry.conventions
    name = conventions.reword_plain(term.name)
    return Term(
        name=name,
        meaning=conventions.reword(term.meaning),
        other_names=tuple(other for other in _names(term) if other != name),
        formula=term.formula and conventions.reword(f"$${term.formula}$$")[2:-2],
        legend=conventions.reword(term.legend),
        undefined=conventions.reword(term.undefined),
        example=conventions.reword(term.example),
    )


def terms_of(source: LessonFile) -> Iterator[Term]:
    """The entries that a lesson teaches, in its order."""
    own = _defined_in(source)
    declared = _declared(source.entry) if len(own) < len(source.spec.terms) else []
    for index, spec in enumerate(source.spec.terms):
        if isinstance(spec, TermSpec):
            yield _reworded(own[index], source.entry)
            continue
        try:
            # The whole glossary takes every lesson to be read.
            term = explain(spec, declared if _called(spec, declared) else _all_terms([source], source.entry))
        except QuizgenError as error:
            raise FileError(source.document.place("terms", index), f"{error} Or give it a 'meaning'.") from None
        yield _reworded(term, source.entry)


def alphabetical(terms: Iterable[Term]) -> list[Term]:
    """One entry for each name: the last that has it."""
    return [term for _, term in sorted({term.name.casefold(): term for term in terms}.items())]


def _all_terms(lessons: Sequence[LessonFile], entry: Entry) -> list[Term]:
    chosen = {source.path for source in lessons}
    others = [source for source in built_in_lessons(*subjects()) if source.path not in chosen]
    defined = (term for source in (*others, *lessons) for term in _defined_in(source).values())
    return alphabetical([*_declared(entry), *defined])


def glossary(lessons: Sequence[LessonFile] = (), entry: Entry | None = None) -> list[Term]:
    """Every built-in entry, and those of `lessons`, which take the place of any with the same name.

    They are in the words of a set's `entry`, or else of the set that the lessons came from.
    """
    entry = entry or (lessons[0].entry if lessons else Entry(()))
    return alphabetical(_reworded(term, entry) for term in _all_terms(lessons, entry))


def _key(name: str) -> str:
    """A name without what varies in typing it: case, spaces, punctuation and a final s. A final sign stays."""
    name = name.casefold().replace("−", "-").strip()
    return re.sub(r"[^\w+-]|_|-(?!$)", "", name).removesuffix("s")


def _names(term: Term) -> tuple[str, ...]:
    return (term.name, *term.other_names)


def _called(name: str, terms: Sequence[Term]) -> list[Term]:
    """An entry's own name counts before the other names of the rest."""
    key = _key(name)
    return [term for term in terms if _key(term.name) == key] or [
        term for term in terms if key in map(_key, term.other_names)
    ]


def explain(name: str, terms: Sequence[Term] | None = None) -> Term:
    """The entry with this name or other name, among `terms` or else the built-in ones.

    It may be put as a question: "what is recall?". If there is none, the error offers the nearest names.
    """
    terms = glossary() if terms is None else terms
    name = _QUESTION.sub(r"\1\2", " ".join(name[:_LONGEST_NAME].lower().split()).rstrip("?. "))
    found = _called(name, terms)
    if not found and name:
        word = re.compile(rf"\b{re.escape(name)}\b", re.IGNORECASE)
        found = [term for term in terms if any(map(word.search, _names(term)))]
        if len(found) == 1:
            raise QuizgenError(f"There is no term '{name}'. Did you mean '{found[0].name}'?")
    if len(found) == 1:
        return found[0]
    if found:
        raise QuizgenError(f"'{name}' could mean {series((repr(term.name) for term in found), 'or')}.")
    known = {_key(each): each for term in terms for each in _names(term)}
    close = get_close_matches(_key(name), known, n=1, cutoff=0.7)
    advice = f"Did you mean '{known[close[0]]}'?" if close else "`quizgen explain` lists the terms."
    raise QuizgenError(f"There is no term '{name}'. {advice}")
