"""What a wrong answer shows. A mistake is proven only when no other gives the same answer."""

from collections.abc import Iterable, Sequence

from quizgen.model.problem import Part, WrongAnswer


def by_answer(mistakes: Iterable[WrongAnswer]) -> dict[str, list[WrongAnswer]]:
    """The mistakes that give each wrong answer."""
    groups: dict[str, list[WrongAnswer]] = {}
    for mistake in mistakes:
        groups.setdefault(mistake.answer, []).append(mistake)
    return groups


def explain(mistakes: Sequence[WrongAnswer]) -> str:
    """Feedback on mistakes that give one answer. It does not claim to know which was made."""
    if len(mistakes) == 1:
        return mistakes[0].say
    says = list(dict.fromkeys(mistake.say for mistake in mistakes if mistake.say))
    if len(says) < 2:
        return "".join(says)
    return "More than one mistake gives this answer. " + " ".join(
        f"({index}) {say}" for index, say in enumerate(says, 1)
    )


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
