"""What a wrong answer shows. A mistake is proven only when no other gives the same answer."""

from collections.abc import Iterable

from quizgen.model.problem import Part, WrongAnswer


def by_answer(mistakes: Iterable[WrongAnswer]) -> dict[str, list[WrongAnswer]]:
    """The mistakes that give each wrong answer."""
    groups: dict[str, list[WrongAnswer]] = {}
    for mistake in mistakes:
        groups.setdefault(mistake.answer, []).append(mistake)
    return groups


def distinct(mistakes: Iterable[WrongAnswer]) -> list[WrongAnswer]:
    return list({mistake.id: mistake for mistake in mistakes}.values())


def proven(part: Part, fitted: Iterable[WrongAnswer]) -> list[WrongAnswer]:
    """The mistakes that an answer to `part` proves, of those that it fits. Two wrong options can prove two."""
    found = distinct(fitted)
    groups = by_answer(found).values() if part.kind == "choice" else [found]
    return [group[0] for group in groups if len(group) == 1]


def invites(part: Part, mistake: str) -> bool:
    """Whether some answer would prove the mistake with this id."""
    return any({each.id for each in group} == {mistake} for group in by_answer(part.mistakes).values())
