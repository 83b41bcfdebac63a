"""The teaching that is on hand in a drill: each topic's lesson, and the glossary."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from quizgen.bank import Bank
from quizgen.drill.dialogue.console import Console
from quizgen.drill.dialogue.work import Work
from quizgen.lessons.selection import lesson_for

if TYPE_CHECKING:
    from quizgen.lessons.lesson_file import LessonFile
    from quizgen.model.lesson import Term


class Tutor:
    """Offers and gives lessons. `on_lesson` is told the topic of each one that is given.

    An offer is one line and waits for no reply. It never names the topic, which can give the answer away.
    """

    def __init__(self, bank: Bank, console: Console, on_lesson: Callable[[str], None]) -> None:
        self._bank, self._console, self._on_lesson = bank, console, on_lesson
        self._sources = {source.id: source for source in bank.problems}
        self._terms: dict[str, Sequence[Term]] = {}
        self._recurring_topics: set[str] = set()

    def _lesson(self, work: Work) -> "LessonFile | None":
        return lesson_for(self._sources[work.problem.id], self._bank)

    def offer_for_new_topic(self, work: Work) -> None:
        if self._lesson(work):
            self._console.say("**This topic is new to you.** To be taught it first, type **lesson**.")

    def offer_for_mistake(self, work: Work, name: str) -> None:
        """Offer the lesson again, once in a drill for each topic. `name` is Markdown."""
        if work.problem.topic not in self._recurring_topics and self._lesson(work):
            self._recurring_topics.add(work.problem.topic)
            self._console.say(f"**This mistake keeps coming back:** {name}. To go over the topic, type **lesson**.")

    def terms(self, work: Work) -> "Sequence[Term]":
        """The glossary, in the words of the problem's course and with its own lesson's entries."""
        from quizgen.lessons.glossary import glossary

        if work.problem.topic not in self._terms:
            lesson = self._lesson(work)
            entry = self._bank.entry_for(self._sources[work.problem.id])
            self._terms[work.problem.topic] = glossary([lesson] if lesson else [], entry)
        return self._terms[work.problem.topic]

    def give_lesson(self, work: Work) -> bool:
        """False if the problem has none."""
        from quizgen.drill.dialogue.teaching import teach
        from quizgen.lessons.drawing import draw_lesson

        if (lesson := self._lesson(work)) is None:
            self._console.say("This problem has no lesson.", gap=False)
            return False
        teach(draw_lesson(lesson, None), self._console, self.terms(work))
        self._on_lesson(work.problem.topic)
        return True
