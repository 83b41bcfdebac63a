"""Read a set's `terms` and `labels`. Each adds to those of its defaults, word by word."""

import re
from collections.abc import Iterable

from quizgen.bank.problems.index import index_key
from quizgen.bank.sets.defaults import SetKeys
from quizgen.errors import FileError, Place, nearest
from quizgen.model.subject import subjects
from quizgen.text.conventions import Conventions
from quizgen.text.labels import LABELS, Labels
from quizgen.text.terms import Terms, Vocabulary

_LONGEST_TERM = 60
_LONGEST_LABEL = 200
# A term goes into Markdown, TeX and figures alike, so it holds nothing that any of them would act on.
_TERM = re.compile(r"[^\W_](?:[^\W_]|[ '’,./()+−-])*")


def vocabulary_of_all_subjects() -> Vocabulary:
    each = [subject.vocabulary() for subject in subjects().values() if subject.vocabulary]
    return Vocabulary(
        names={id: names for one in each for id, names in one.names.items()},
        aliases={alias: id for one in each for alias, id in one.aliases.items()},
        abbreviations={name: short for one in each for name, short in one.abbreviations.items()},
        phrases="|".join(one.phrases for one in each if one.phrases),
        headings=tuple(heading for one in each for heading in one.headings),
    )


def term_ids(vocabulary: Vocabulary) -> dict[str, str]:
    """The id for each way to write a key of `terms`."""
    ids = {name: id for id, names in vocabulary.names.items() for name in (id, *names)}
    ids |= {**vocabulary.aliases, **{heading: heading for heading in vocabulary.headings}}
    return {index_key(name): id for name, id in ids.items()}


def _spelled(term: str, known: Iterable[str]) -> str:
    """A known name as problems spell it, so that "Recall" has no capital in the middle of a sentence."""
    return next((name for name in known if name.lower() == term.lower()), term)


def _checked_term(term: str, place: Place) -> str:
    term = " ".join(term.split())
    if len(term) > _LONGEST_TERM or not _TERM.fullmatch(term):
        raise FileError(place, f"A term is plain words, with at most {_LONGEST_TERM} characters and no markup.")
    return term


def _chosen_terms(keys: SetKeys, vocabulary: Vocabulary) -> dict[str, str]:
    ids, chosen = term_ids(vocabulary), dict[str, str]()
    for spec, document in keys.layers:
        for key, written in spec.terms.items():
            place = document.place("terms", key, key=True)
            if not (id := ids.get(index_key(key))):
                usual = [*vocabulary.names, *vocabulary.headings]
                advice = nearest(key, [*usual, *vocabulary.aliases]) or f" Choose from: {', '.join(usual)}."
                raise FileError(place, f"There is no term '{key}'.{advice}")
            term = _checked_term(written, place)
            if id in vocabulary.names:
                others = [each for each, word in chosen.items() if word.lower() == term.lower() and each != id]
                if (meaning := ids.get(index_key(term), next(iter(others), id))) != id:
                    raise FileError(place, f"'{term}' already means {meaning}, which is not the same as {key}.")
                term = _spelled(term, [*vocabulary.names[id], *vocabulary.abbreviations])
            chosen[id] = term
    return chosen


def read_conventions(keys: SetKeys) -> tuple[Conventions, dict[str, str]]:
    """How the course writes, and the headings that it gives a subject, by id."""
    has_comma = keys.spec.decimal == "comma"
    if not any(spec.terms for spec, _ in keys.layers):
        return Conventions(decimal_comma=has_comma), {}
    vocabulary = vocabulary_of_all_subjects()
    chosen = _chosen_terms(keys, vocabulary)
    headings = {id: chosen.pop(id) for id in vocabulary.headings if id in chosen}
    return Conventions(Terms(chosen, vocabulary) if chosen else None, has_comma), headings


def read_labels(keys: SetKeys) -> Labels:
    labels = {}
    for spec, document in keys.layers:
        for key, written in spec.labels.items():
            place, name = document.place("labels", key, key=True), key.lower().replace(" ", "_")
            if name not in Labels.__struct_fields__:
                known = Labels.__struct_fields__
                advice = nearest(name, known) or f" Choose from: {', '.join(known)}."
                raise FileError(place, f"A page has no label '{key}'.{advice}")
            text, usual = " ".join(written.split()), getattr(LABELS, name)
            if len(text) > _LONGEST_LABEL:
                raise FileError(place, f"A label has at most {_LONGEST_LABEL} characters.")
            # `points: Punkte` can only mean "{} Punkte".
            if usual.count("{}") == 1 and "{}" not in text:
                text = f"{{}} {text}" if usual.startswith("{}") else f"{text} {{}}"
            if text.count("{}") != usual.count("{}"):
                raise FileError(place, f"Write this with as many {{}} as there are in '{usual}'.")
            labels[name] = text
    return Labels(**labels)
