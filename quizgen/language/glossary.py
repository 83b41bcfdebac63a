"""What a subject needs to put the things that it declares, such as its metrics, into the glossary."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from quizgen.language.registry import Scope
from quizgen.model.lesson import Term

Definer: TypeAlias = Callable[[Scope], Iterable[Term]]

DEFINERS: list[Definer] = []


def defines_terms(definer: Definer) -> Definer:
    """Offer the entries that `definer` gives to `explain`, and to lessons. Its scope holds the set's options."""
    DEFINERS.append(definer)
    return definer
