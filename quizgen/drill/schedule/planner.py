"""Choose each next problem from the history, and draw numbers for it that the student has not seen."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from quizgen.bank import Bank
from quizgen.drill.history.queries import History
from quizgen.drill.schedule.standing import Standing, standing
from quizgen.generate.lineup import DEFAULT_COUNT
from quizgen.generate.variants import Variant, variants
from quizgen.marking.diagnosis import invites
from quizgen.model.problem import Problem
from quizgen.model.subject import first_topics, topic_rank
from quizgen.system.streams import Stream

Reason: TypeAlias = Literal["due", "new", "missed", "habit", "revisit", "ahead", "paper"]

_BETWEEN_A_MISS_AND_ITS_RETURN = 3
_PLACES_FOR_REMEDIES = 3
_PROBLEMS_AFTER_A_LESSON = 3
_DRAWS = 12
_VARIANTS_REMEMBERED = 200
_STORIES_REMEMBERED = 5


class Pick(NamedTuple):
    """A problem, and why it was chosen. `mistake` is the habit that it should bring out."""

    id: str
    reason: Reason
    mistake: str | None = None


class Planner:
    """Chooses due problems first, then new ones. At most every other problem goes to a miss or a habit."""

    def __init__(self, bank: Bank, history: History, stream: Stream, choices: bool = False) -> None:
        self._bank, self._history, self._stream, self._choices = bank, history, stream, choices
        self._sources = {source.id: source for source in stream.child("order").shuffled(bank.problems)}
        self._picks: list[Pick] = []
        self._served: Counter[str] = Counter()
        self._claims: list[str] = []
        self._just_taught = ""

    def follow_lesson(self, topic: str) -> None:
        """Take the next few new problems from a topic whose lesson has just been read."""
        self._just_taught = topic

    def standing(self, today: date) -> Standing:
        return standing(self._history, list(self._sources), today)

    def usual_count(self, today: date) -> int:
        """Ten, or more if that is what it takes to be ready for the exam."""
        now = self.standing(today)
        return max(DEFAULT_COUNT, now.pace.owed + _PLACES_FOR_REMEDIES) if now.pace else DEFAULT_COUNT

    def pick(self, today: date, left: int) -> Pick:
        """Choose the next problem. `left` counts this problem and those still to come."""
        now = self.standing(today)
        pick = self._for_the_exam(now, left) or self._remedy(now) or self._due(now) or self._new(now)
        pick = pick or self._ahead(now)
        self._picks.append(pick)
        self._served[pick.id] += 1
        return pick

    def _unserved(self, ids: Iterable[str]) -> list[str]:
        return [id for id in ids if not self._served[id]]

    def _for_the_exam(self, now: Standing, left: int) -> Pick | None:
        """The last places in a drill are kept for today's share, however much else is due."""
        if now.pace is None or left > now.pace.owed:
            return None
        waiting = self._unserved(now.pace.waiting) if now.pace.revisits else []
        if waiting and (left > now.pace.new or now.pace.revisits > now.pace.new):
            return Pick(min(waiting, key=lambda id: (now.memories[id].due, now.memories[id].last, id)), "revisit")
        return self._new(now) if now.pace.new else None

    def _remedy(self, now: Standing) -> Pick | None:
        """A problem for a miss or a habit: never two in a row, nor the first while any is due."""
        if self._picks and self._picks[-1].reason in ("missed", "habit"):
            return None
        if not self._picks and now.due:
            return None
        if any(pick.reason == "habit" for pick in self._picks[-2:]):
            return self._missed(now) or self._habit(now)
        return self._habit(now) or self._missed(now)

    def _missed(self, now: Standing) -> Pick | None:
        earlier = (pick.id for pick in self._picks[:-_BETWEEN_A_MISS_AND_ITS_RETURN])
        return next((Pick(id, "missed") for id in earlier if self._served[id] == 1 and id in now.due), None)

    def _habit(self, now: Standing) -> Pick | None:
        tried = Counter(pick.mistake for pick in self._picks)
        just_seen = [pick.id for pick in self._picks[-2:]]
        last_met = {id: memory.last.date() for id, memory in now.memories.items()}
        for habit in sorted(now.habits, key=lambda habit: tried[habit.mistake]):
            # Finding each problem's focus reads the whole bank, which the first question should not wait for.
            aimed = {id for id, source in self._sources.items() if self._picks and source.spec.focus == habit.mistake}
            inviting = [id for id in self._sources if (id in aimed or id in habit.problems) and id not in just_seen]
            if inviting:
                # The one left longest, or else the easiest problem would come up day after day.
                inviting.sort(key=lambda id: (last_met.get(id, date.min), self._sources[id].difficulty))
                best = min(inviting, key=lambda id: (self._served[id], id not in now.due))
                return Pick(best, "habit", habit.mistake)
        return None

    def _due(self, now: Standing) -> Pick | None:
        return next((Pick(id, "due") for id in self._unserved(now.due)), None)

    def _new(self, now: Standing) -> Pick | None:
        new = self._in_learning_order(self._unserved(now.new))
        if self._served_by_topic()[self._just_taught] < _PROBLEMS_AFTER_A_LESSON:
            new.sort(key=lambda id: self._sources[id].topic != self._just_taught)
        return Pick(new[0], "new") if new else None

    def _served_by_topic(self) -> Counter[str]:
        return Counter(self._sources[pick.id].topic for pick in self._picks)

    def _in_learning_order(self, ids: list[str]) -> list[str]:
        """A track's own order. Otherwise easy before hard, and from the topic that has come up least."""
        if self._bank.track:
            return [source.id for source in self._bank.problems if source.id in ids]
        served = self._served_by_topic()

        def order(id: str) -> tuple[int, bool, int, int]:
            topic = self._sources[id].topic
            return self._sources[id].difficulty, topic not in first_topics(), served[topic], topic_rank(topic)

        return sorted(ids, key=order)

    def _ahead(self, now: Standing) -> Pick:
        """Nothing is waiting, so take what will be due soonest."""
        last = [pick.id for pick in self._picks[-1:]]
        due = {id: memory.due for id, memory in now.memories.items()}
        best = min(self._sources, key=lambda id: (id in last, self._served[id], due.get(id, date.max)))
        return Pick(best, "missed" if best in now.due else "ahead")

    def draw(self, pick: Pick) -> Problem:
        """A variant not met lately, in which the habit would show. Failing that, the one met longest ago."""
        source = self._sources[pick.id]
        entry = self._bank.entry_for(source)
        entry = replace(entry, choices=entry.choices or self._choices)
        seen = self._history.variants(pick.id, _VARIANTS_REMEMBERED)

        def faults(variant: Variant) -> tuple[int, bool]:
            key = variant.problem.variant
            staleness = len(seen) - seen.index(key) if key in seen else 0
            shows = pick.mistake is None or any(invites(part, pick.mistake) for part in variant.problem.parts)
            return staleness, not shows

        drawn = []
        stream, claims = self._stream.child(len(self._picks)), self._claims[-_STORIES_REMEMBERED:]
        for variant in islice(variants(source, entry, stream, claims), _DRAWS):
            drawn.append(variant)
            if not any(faults(variant)):
                break
        best = min(drawn, key=faults)
        self._claims += best.claims
        return best.problem
