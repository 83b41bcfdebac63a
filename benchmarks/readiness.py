"""Check `progress`'s prediction and verdicts on simulated students.

    python benchmarks/readiness.py [--students 60] [--seed report]

Each student drills toward an exam with the real planner, marking and history. What they know follows rules that
neither FSRS nor the prediction uses: it grows by a share of what is left to learn, and fades along one of four curves.
"""

import argparse
import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice
from math import exp
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

import quizgen
from quizgen.drill.dialogue.feedback import tally
from quizgen.drill.dialogue.work import Work
from quizgen.drill.history.attempt import Source
from quizgen.drill.progress.readiness import TARGET, readiness
from quizgen.drill.schedule.pace import ExamDay
from quizgen.drill.schedule.planner import Planner
from quizgen.generate.lineup import lineup
from quizgen.generate.variants import variants
from quizgen.system.streams import Stream

START = datetime(2031, 3, 3, 19, tzinfo=UTC)
FAILING = 0.6
MOCKS = 20
# The share of what was learned that is left, after a time in units of the student's span of memory.
CURVES = {
    "exponential": lambda time: exp(-time),
    "hyperbolic": lambda time: 1 / (1 + time),
    "linear": lambda time: max(1 - time / 2, 0),
    "cliff": lambda time: 1 / (1 + time**4),
}
# The share of parts that are right before any practice, and the share of the rest that one attempt teaches.
ABILITIES = {"lost": (0.05, 0.05), "weak": (0.25, 0.25), "middling": (0.5, 0.45), "strong": (0.8, 0.7)}


@cache
def problem_bank(what):
    """The bank, and a few variants of each problem. Drawing new ones would be most of the time taken."""
    bank = quizgen.load_bank(*what)
    drawn = {
        source.id: [
            each.problem for each in islice(variants(source, bank.entry_for(source), Stream("variants"), []), 3)
        ]
        for source in bank.problems
    }
    return bank, drawn


class Student:
    def __init__(self, ability, curve, chance):
        self.chance, self.curve = chance, CURVES[curve]
        self.start, self.gain = (value * chance.uniform(0.85, 1.15) for value in ABILITIES[ability])
        self.span, self.spacing = chance.choice([3, 8, 20, 60]), chance.uniform(1.2, 2.2)
        self.carelessness, self.transfer = chance.uniform(0.01, 0.08), chance.uniform(0, 0.15)
        # How often the parts of a problem stand or fall together.
        self.togetherness = chance.uniform(0.1, 0.6)
        self.leanings, self.learned, self.topic_practice = {}, {}, Counter()

    def leaning(self, name):
        return self.leanings.setdefault(name, self.chance.gauss(0, 0.1))

    def retained(self, problem, day):
        level, last, span = self.learned.get(problem.id, (0, day, 1))
        return level * self.curve((day - last) / span)

    def knows(self, problem, day):
        """The chance of getting a part right."""
        known = self.start + self.leaning(problem.topic) + self.leaning(problem.id) - 0.1 * (problem.difficulty - 2)
        known = min(max(known, 0), 1)
        known += (1 - known) * self.transfer * self.gain * min(self.topic_practice[problem.topic] / 5, 2)
        return (known + (1 - known) * self.retained(problem, day)) * (1 - self.carelessness)

    def learn(self, problem, day):
        level = self.retained(problem, day)
        _, last, span = self.learned.get(problem.id, (0, day, self.span))
        self.learned[problem.id] = (level + (1 - level) * self.gain, day, span * self.spacing if day > last else span)
        self.topic_practice[problem.topic] += 1

    def wrong_answer(self, part):
        if part.kind == "choice":
            return self.chance.choice([choice.letter for choice in part.choices])
        return self.chance.choice([mistake.answer for mistake in part.mistakes] + ["987654"])

    def work(self, problem, day):
        work, knows, luck = (
            Work(problem, "practice", START + timedelta(days=day)),
            self.knows(problem, day),
            self.chance.random(),
        )
        for part in problem.parts:
            is_right = (luck if self.chance.random() < self.togetherness else self.chance.random()) < knows
            work.answer(part, part.answer if is_right or part.kind == "written" else self.wrong_answer(part))
        return work


@dataclass
class Outcome:
    """`verdicts` has each evening's verdict, with the student's true score and backlog at that time."""

    ability: str
    curve: str
    does_the_share: bool
    verdicts: list = field(default_factory=list)
    drills: list = field(default_factory=list)
    readiness: object = None
    mocks: list = field(default_factory=list)

    @property
    def score(self):
        return fmean(self.mocks)


def mock_scores(student, what, day, count):
    """Scores on fresh mocks, from which the student learns nothing."""
    bank, drawn = problem_bank(what)
    for _ in range(count):
        slots = lineup(bank, None, Stream(str(student.chance.random())))
        score = tally([student.work(student.chance.choice(drawn[slot.problem.id]), day) for slot in slots])
        yield float(score.points / score.possible)


def drill(student, history, what, day, count):
    """One day's drill, of `count` problems or else the day's share. Returns its length."""
    bank, drawn = problem_bank(what)
    planner, today = Planner(bank, history, Stream(str(student.chance.random()))), START.date() + timedelta(days=day)
    count = count or planner.usual_count(today)
    for left in range(count, 0, -1):
        problem = student.chance.choice(drawn[planner.pick(today, left).id])
        source = Source(problem.id, problem.topic, problem.title, None)
        history.save(None, student.work(problem, day).attempt(), source, {})
        student.learn(problem, day)
    return count


def assess(history, what, day):
    bank, today = problem_bank(what)[0], START.date() + timedelta(days=day)
    return readiness(history, bank, Planner(bank, history, Stream("")).standing(today), today)


def simulate(number, seed, what=(), days=(7, 14, 28)):
    """Take one student to the morning of their exam. Abilities and curves take turns."""
    chance = random.Random(f"{seed} {number}")
    ability, curve = list(ABILITIES)[number % 4], list(CURVES)[number // 4 % 4]
    student, length = Student(ability, curve, chance), chance.choice(days)
    # Few who are lost would sit through a share that holds every problem.
    count = chance.choice([5, 10, 15] if ability == "lost" else [5, 10, 15, None])
    outcome, days_off = Outcome(ability, curve, count is None), chance.choice([0, 0, 0.3])
    with TemporaryDirectory() as folder, quizgen.History(Path(folder, "history.sqlite3")) as history:
        history.set_exam_day(ExamDay(START.date() + timedelta(days=length), START.date()))
        for day in range(length):
            if chance.random() >= days_off:
                outcome.drills.append(drill(student, history, what, day, count))
            if (length - day) % 3 == 1:
                found = assess(history, what, day)
                score = fmean(mock_scores(student, what, day, 5)) if found.on_track else None
                outcome.verdicts.append((found.on_track, score, found.backlog))
        outcome.readiness = assess(history, what, length)
    outcome.mocks = list(mock_scores(student, what, length, MOCKS))
    return outcome


def accuracy(outcomes):
    """Shares of the students who were given a prediction."""
    known = [(each, each.readiness) for each in outcomes if each.readiness.predicted is not None]
    mocks = [(score, each, found) for each, found in known for score in each.mocks]
    return {
        "within 10 of the mean mock": fmean(abs(found.predicted - each.score) <= 0.1 for each, found in known),
        "mean error": fmean(found.predicted - each.score for each, found in known),
        "within 10 of one mock": fmean(abs(found.predicted - score) <= 0.1 for score, _, found in mocks),
        "the same, knowing the mean": fmean(abs(each.score - score) <= 0.1 for score, each, _ in mocks),
        "mocks in the range": fmean(found.low <= score <= found.high for score, _, found in mocks),
    }


def report(outcomes):
    groups = {"all": outcomes}
    for name in (*ABILITIES, *CURVES):
        groups[name] = [each for each in outcomes if name in (each.ability, each.curve)]
    print("| Students | Predicted |", " | ".join(accuracy(outcomes)), "|")
    for name, group in groups.items():
        if known := sum(each.readiness.predicted is not None for each in group):
            shares = " | ".join(f"{share:.0%}" for share in accuracy(group).values())
            print(f"| {name} | {known} of {len(group)} | {shares} |")
    told = [(each, score, backlog) for each in outcomes for on_track, score, backlog in each.verdicts if on_track]
    print(f"\nTold 'on pace' {len(told)} times in {sum(len(each.verdicts) for each in outcomes)} verdicts.")
    if told:
        print(f"Lowest score at such a time: {min(score for _, score, _ in told):.0%}")
        print(f"Lowest score on exam day after being told so: {min(each.score for each, _, _ in told):.0%}")
        print(f"Largest backlog at such a time: {max(backlog for _, _, backlog in told)}")
    for name, group in {
        f"under {FAILING:.0%}": [each for each in outcomes if each.score < FAILING],
        f"over {TARGET + 0.1:.0%}": [each for each in outcomes if each.score > TARGET + 0.1],
    }.items():
        print(f"Last verdicts of those {name}: {dict(Counter(each.verdicts[-1][0] for each in group))}")
    for name in ABILITIES:
        if sharers := [each for each in groups[name] if each.does_the_share]:
            length = median(count for each in sharers for count in each.drills)
            backlog = median(each.verdicts[-1][2] for each in sharers)
            print(f"{len(sharers)} {name} doing the share: median drill {length:g}, last backlog {backlog:g}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", nargs="*", help="a track, or topics")
    parser.add_argument("--students", type=int, default=64)
    parser.add_argument("--seed", default="report")
    options = parser.parse_args()
    report([simulate(number, options.seed, tuple(options.what)) for number in range(options.students)])


if __name__ == "__main__":
    main()
