"""One drill, from its first question to its summary."""

from collections.abc import Callable, Collection
from datetime import date, datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank import Bank
from quizgen.drill.dialogue import exam, practice
from quizgen.drill.dialogue.asking import Asker, Command, Quit
from quizgen.drill.dialogue.console import Console, EndOfInput, TimeUp
from quizgen.drill.dialogue.feedback import marks, tally
from quizgen.drill.dialogue.summary import tell_next, tell_readiness, tell_summary
from quizgen.drill.dialogue.tutor import Tutor
from quizgen.drill.dialogue.work import Work
from quizgen.drill.history.attempt import Mock, Mode, Source
from quizgen.drill.history.queries import History
from quizgen.drill.phrases import share_text, when
from quizgen.drill.progress.readiness import readiness
from quizgen.drill.schedule.habits import ATTEMPTS_LOOKED_AT, habits
from quizgen.drill.schedule.memory import local_time, scheduler
from quizgen.drill.schedule.pace import ExamDay
from quizgen.drill.schedule.planner import Pick, Planner
from quizgen.drill.tracks import remember_track
from quizgen.errors import FileError, QuizgenError
from quizgen.generate.papers import PaperMaker
from quizgen.system.streams import Stream, seed_text
from quizgen.text.markup import escape, paragraphs
from quizgen.text.phrases import counted, first_few

# A habit is named only afterwards: naming it first would give the answer away.
_REASONS = {"new": "new", "due": "review", "revisit": "review", "missed": "again, with new numbers"}


def _of_difficulty(bank: Bank, levels: Collection[int]) -> Bank:
    problems = tuple(source for source in bank.problems if source.difficulty in levels)
    if not problems:
        raise QuizgenError("No problem here has that difficulty. See `quizgen list`.")
    entries = (replace(entry, pool=tuple(each for each in entry.pool if each in problems)) for entry in bank.entries)
    return replace(bank, problems=problems, entries=tuple(entry for entry in entries if entry.pool))


class Drill:
    """Puts a bank's problems to a student, marks the answers and saves them.

    A `seed`, an `exam` or a set gives the paper that `worksheet` would. Otherwise the history chooses.
    With `n` or `until`, a set is a pool for the history to choose from. `until` is the exam day, or "none" to
    forget it. `difficulty` keeps to problems of those levels. A track is remembered. `stream` is the source of chance
    where there is no seed. `works` holds each problem as it is shown.
    """

    def __init__(
        self,
        bank: Bank,
        history: History,
        console: Console,
        n: int | None = None,
        *,
        seed: str | None = None,
        choices: bool = False,
        exam: bool = False,
        minutes: float | None = None,
        until: date | Literal["none"] | None = None,
        difficulty: Collection[int] = (),
        clock: Callable[[], datetime] = local_time,
        stream: Stream | None = None,
    ) -> None:
        selected = tuple(source.id for source in bank.problems)
        if difficulty:
            bank = _of_difficulty(bank, difficulty)
        self._bank, self._history, self._console, self._clock = bank, history, console, clock
        self._mode: Mode = "exam" if exam else "practice"
        self._minutes, self._seed = minutes, seed_text(seed)
        self._planner = Planner(bank, history, stream or Stream(self._seed), choices)
        self._tutor = Tutor(bank, console, self._planner.follow_lesson)
        self._paper, self._count = None, n
        if seed is not None or exam or (bank.entries and n is None and until is None):
            maker = PaperMaker(bank, n, self._seed, choices)
            self._paper, self._count = maker.problems(0), len(maker.slots)
        self._set_exam_day(until, selected)
        remember_track(history, bank)
        if self._count is None and minutes is None:
            self._count = self._planner.usual_count(clock().date())
        self.works: list[Work] = []
        self.picks: list[Pick] = []
        self._saved: dict[Work, int] = {}

    def _set_exam_day(self, until: date | Literal["none"] | None, problems: tuple[str, ...]) -> None:
        today = self._clock().date()
        if isinstance(until, date):
            if until < today:
                raise QuizgenError(f"{until} has passed. Give --until the day of your exam, or 'none'.")
            known = self._history.exam_day()
            chosen = known.chosen if known and known.day == until else today
            self._history.set_exam_day(ExamDay(until, chosen, problems))
        elif until:
            self._history.set_exam_day(None)

    def _prepare(self) -> None:
        """Do the slow start of saving while the student reads, so that neither question nor feedback waits."""
        scheduler()
        self._history.check()

    def _save(self, work: Work) -> None:
        problem = work.problem
        file = next(each for each in self._bank.problems if each.id == problem.id)
        path = None if file.built_in else str(file.path.absolute())
        source = Source(id=problem.id, topic=problem.topic, title=problem.title, path=path)
        names = {mistake.id: mistake.name for part in work.done for mistake in work.mistakes(part)}
        self._saved[work] = self._history.save(self._saved.get(work), work.attempt(), source, names)

    def _draw(self) -> None:
        if self._paper is None:
            left = (self._count or limits.PROBLEMS_ON_A_PAPER) - len(self.works)
            # Against the clock, any problem may be the last, so the exam's share goes first.
            pick = self._planner.pick(self._clock().date(), 1 if self._minutes else left)
            problem = self._planner.draw(pick)
        else:
            problem = next(self._paper)
            pick = Pick(problem.id, "paper")
        self.works.append(Work(problem, self._mode, self._clock()))
        self.picks.append(pick)

    def _is_new_topic(self, index: int) -> bool:
        met = {source.topic for source in self._history.sources()}
        met.update(work.problem.topic for work in self.works[:index])
        return self.works[index].problem.topic not in met

    def _open(self, index: int) -> Work:
        if index == len(self.works):
            self._draw()
        problem, reason = self.works[index].problem, _REASONS.get(self.picks[index].reason)
        heading = f"Problem {index + 1} of {self._count}" if self._count else f"Problem {index + 1}"
        self._console.heading(f"{heading}: {reason}" if reason else heading)
        if self._mode == "practice" and self._is_new_topic(index):
            self._tutor.offer_for_new_topic(self.works[index])
        self._console.say(paragraphs(problem.section, problem.question), problem.figures)
        return self.works[index]

    def _introduce(self, asker: Asker) -> None:
        settings, limit = self._bank.settings, f" in {self._minutes:g} min" if self._minutes else ""
        lines = [f"Type an answer, or {asker.offer()}."]
        if self._mode == "exam":
            lines.insert(0, f"**Exam:** {counted(self._count or 0, 'problem')}{limit}. Feedback comes at the end.")
        elif self._paper is None and self._history.exam_day():
            pace = self._planner.standing(self._clock().date()).pace
            lines.append(share_text(pace.days_left, pace.new, pace.revisits) if pace else "")
        if self._bank.track:
            lines.insert(0, f"**Track:** {escape(self._bank.track.title)}")
        heading = [f"**{escape(settings.title)}**", settings.instructions] if self._bank.entries else []
        self._console.say(paragraphs(*heading, *lines), gap=False)

    def _close(self, work: Work, pick: Pick) -> None:
        """Give a problem's marks, next review and takeaway. Its title comes only now: it gives the answer away."""
        notes = [f"**{escape(work.problem.title)}:** {marks(work)}."]
        if self._history.saving and (memory := self._history.memories([pick.id]).get(pick.id)):
            today = self._clock().date()
            notes.append(f"Next review {when(memory.due, today)}." if memory.due > today else "It will come back.")
        names = self._history.mistake_names()
        if pick.mistake and (name := names.get(pick.mistake)):
            notes.append(f"It was chosen to test a mistake that you have been making: {escape(name)}.")
        self._console.say(" ".join(notes))
        if work.problem.takeaway:
            self._console.say(f"**Takeaway.** {work.problem.takeaway}")
        if made := work.attempt().made:
            recurring = [each for each in habits(self._history.recent(ATTEMPTS_LOOKED_AT)) if each.mistake in made]
            if recurring:
                self._tutor.offer_for_mistake(work, escape(names[recurring[0].mistake]))

    def _deadline(self) -> datetime | None:
        return self._clock() + timedelta(minutes=self._minutes) if self._minutes else None

    def _practice(self) -> None:
        asker = Asker(
            self._console,
            practice.DRILL_COMMANDS,
            save=self._save,
            prepare=self._prepare,
            clock=self._clock,
            tutor=self._tutor,
        )
        deadline = self._deadline()
        self._introduce(asker)
        for index in range(self._count or limits.PROBLEMS_ON_A_PAPER):
            work = self._open(index)
            ending = practice.practice(asker, work)
            if ending is not Command.NEXT:
                self._close(work, self.picks[index])
                asker.pause(work)
                asker.last = work
            if deadline and self._clock() >= deadline:
                self._console.say("**Time is up.**")
                return

    def _save_mock(self) -> None:
        score, bank = tally(self.works, whole=True), self._bank
        if score.possible and any(work.done for work in self.works):
            topics = sorted({source.topic for source in bank.problems})
            title = bank.track.name if bank.track else bank.set_name or first_few(topics, 1)
            mock = Mock(self.works[0].started, title, len(self.works), float(score.points), float(score.possible))
            self._history.add_mock(mock)

    def _exam(self) -> None:
        assert self._count is not None
        console = self._console
        deadline = self._deadline()
        asker = Asker(
            console, exam.COMMANDS, save=self._save, prepare=self._prepare, clock=self._clock, deadline=deadline
        )
        self._introduce(asker)
        reviewed = self._count
        try:
            exam.sit(asker, self._count, self.works, self._open)
        except TimeUp:
            console.say("**Time is up.**")
        except Quit:
            pass
        except (EndOfInput, KeyboardInterrupt):
            # The student wants to leave, so what they saw is reviewed without waiting for them.
            console.interactive, reviewed = False, len(self.works)
        while len(self.works) < self._count:
            self._draw()
        self._save_mock()
        if console.interactive:
            console.say(f"**Score: {tally(self.works, whole=True)}.** The review follows.")
        for number, work in enumerate(self.works[:reviewed], 1):
            asker.pause()
            exam.review(asker, work, number)

    def run(self) -> None:
        try:
            if self._mode == "exam":
                self._exam()
            else:
                self._practice()
        except (Quit, EndOfInput, KeyboardInterrupt):
            pass
        except FileError:
            # One faulty problem should not cost the student the score on those before it.
            if self.works:
                self._sum_up()
            raise
        self._sum_up()

    def _sum_up(self) -> None:
        console, today = self._console, self._clock().date()
        tell_summary(console, self.works, self._count, whole=self._mode == "exam")
        now = self._planner.standing(today) if self._history.saving else None
        tell_next(console, self.works, self._bank, now, self._history.mistake_names(), today)
        if now and (now.pace or self._paper is None):
            tell_readiness(console, readiness(self._history, self._bank, now, today), now.pace)
        if self._paper is not None:
            console.say(f"Seed: {escape(self._seed)}")
