"""Put text into a course's own terms, with the articles, capitals and plurals to match."""

import re
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from quizgen.text.markup import capitalised

_STARTS_WITH_VOWEL_SOUND = re.compile(r"(?!eu|one|uni[tvfoq]|us[eu])[aeiou]|hour|honest")
# An abbreviation is read letter by letter: an NPV, a PPV.
_SPELLED_FROM_A_VOWEL = re.compile(r"[AEFHILMNORSX](?![a-z])")
_SENTENCE_START = re.compile(r"(?:^|[.?!|\n])[\s*#-]*\Z")
_TEX_WORDS = re.compile(r"(?<=\\text\{)[^{}]*")
_LOOK_BACK = 8


class Vocabulary(NamedTuple):
    """The words of a subject that a course may call otherwise.

    `names` has, by id, all that problems call one thing, and `aliases` gives other ids for it. `abbreviations`, by
    name, stand for long names in formulas. `phrases` is a pattern for uses of a name that must stay as they are.
    `headings` are ids of words that the subject prints itself, from `scope.options["terms"]`.
    """

    names: Mapping[str, tuple[str, ...]]
    aliases: Mapping[str, str] = {}
    abbreviations: Mapping[str, str] = {}
    phrases: str = ""
    headings: tuple[str, ...] = ()


def article_for(noun: str) -> str:
    return "an" if _STARTS_WITH_VOWEL_SOUND.match(noun) or _SPELLED_FROM_A_VOWEL.match(noun) else "a"


def _plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


class _Replacement(NamedTuple):
    word: str
    in_formulas: str


class Terms:
    """Replaces each name of a thing with the one that is `chosen` for it, by its id in the vocabulary.

    A word in italics or quotation marks is spoken about rather than used, and stays.
    """

    def __init__(self, chosen: Mapping[str, str], vocabulary: Vocabulary) -> None:
        self._replacements: dict[str, _Replacement] = {}
        for id, term in chosen.items():
            short = vocabulary.abbreviations.get(term, term)
            for name in vocabulary.names[id]:
                if name not in (term, short):
                    self._replacements[name] = _Replacement(term, short)
                    self._replacements[_plural(name)] = _Replacement(_plural(term), _plural(short))
        spellings = {spelling for name in self._replacements for spelling in (name, capitalised(name))}
        names = "|".join(re.escape(each).replace(r"\ ", r"\s") for each in sorted(spellings, key=len, reverse=True))
        self._any = re.compile(names or "(?!)")
        # Balanced accuracy is no kind of accuracy, and "overall accuracy" may be the chosen term itself.
        known = chain(chosen.values(), *vocabulary.names.values())
        longer = [re.escape(each) for each in known if each not in self._replacements and self._any.search(each)]
        kept = "|".join(filter(None, [vocabulary.phrases, *longer])) or "(?!)"
        self._uses = re.compile(
            rf"""(?i:{kept})|(?:(?<!\*)\*|[“"])(?:{names})[.,]?[*”"]"""
            rf"|\b(?:(?P<article>[Aa]n?)(?P<gap>\s\**))?(?!(?i:{kept}))(?P<name>{self._any.pattern})\b"
        )
        terms = "|".join(map(re.escape, chosen.values()))
        self._said_twice = re.compile(rf"\b({terms})(\**)(?: \((?:or )?\1\)|, or \1,|,? or \1\b)", re.IGNORECASE)

    def _replacement(self, found: str) -> tuple[str, _Replacement]:
        """The name as the vocabulary spells it, and what replaces it."""
        name = " ".join(found.split())
        if name not in self._replacements:
            name = name[0].lower() + name[1:]
        return name, self._replacements[name]

    def _in_sentence(self, match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        name, (word, _) = self._replacement(match["name"])
        if name[0].islower():
            has_capital = match["name"][0].isupper()
        else:
            before = match.string[max(match.start("name") - _LOOK_BACK, 0) : match.start("name")]
            has_capital = _SENTENCE_START.search(before) is not None
        shown = capitalised(word) if has_capital else word
        # The A of "model A precision" is a name.
        if not match["article"] or (
            match["article"] == "A" and match.string[: match.start()].rstrip(" ")[-1:].isalpha()
        ):
            return match.string[match.start() : match.start("name")] + shown
        return match["article"][0] + article_for(word)[1:] + match["gap"] + shown

    def _in_formula(self, match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        name, (_, symbol) = self._replacement(match["name"])
        has_capital = name[0].islower() and match["name"][0].isupper()
        return match.string[match.start() : match.start("name")] + (capitalised(symbol) if has_capital else symbol)

    def in_prose(self, text: str) -> str:
        if not self._any.search(text):
            return text
        return self._said_twice.sub(r"\1\2", self._uses.sub(self._in_sentence, text))

    def in_tex(self, tex: str) -> str:
        if not self._any.search(tex):
            return tex
        return _TEX_WORDS.sub(lambda words: self._uses.sub(self._in_formula, words[0]), tex)
