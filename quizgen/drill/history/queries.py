"""Read and write the history of a student's answers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Any

from msgspec import convert, json
from msgspec.structs import astuple

from quizgen.drill.history import database
from quizgen.drill.history.attempt import Answer, Attempt, Mock, Result, Source
from quizgen.drill.history.connection import HistoryFile, atomic
from quizgen.drill.schedule.habits import ATTEMPTS_LOOKED_AT
from quizgen.drill.schedule.memory import Memory, reviewed
from quizgen.drill.schedule.pace import ExamDay

_IDS = json.Decoder(tuple[str, ...])
_MEMORY = json.Decoder(Memory)


def _json(value: object) -> str:
    return json.encode(value).decode()


def _answer(row: Sequence[Any]) -> Answer:
    """A row holds the attempt's id, and then the answer's fields in order."""
    _, *fields, mistakes = row
    fields.append(_IDS.decode(mistakes))
    return Answer(*fields)


def _attempt(row: Sequence[Any], answers: Iterable[Answer] = ()) -> Attempt:
    _, *plain, made, avoided, memory = row
    values = (*plain, _IDS.decode(made), _IDS.decode(avoided), memory and _MEMORY.decode(memory), tuple(answers))
    return convert(dict(zip(Attempt.__struct_fields__, values, strict=True)), Attempt)


class History(HistoryFile):
    """A student's answers, for a `with` block. Each write is on disk before it returns. Any thread may use it.

    With `warn`, trouble with the file is passed to it once, and the work goes on unsaved. Without, trouble is
    raised, and a history that does not exist reads as empty until the first write creates it.
    """

    def _read_through(self) -> None:
        """Read the latest rows as well: one that does not decode is damage too."""
        super()._read_through()
        self.recent(ATTEMPTS_LOOKED_AT)

    @atomic(writing=True)
    def save(self, id: int | None, attempt: Attempt, source: Source, mistakes: Mapping[str, str]) -> int:
        """Store an attempt so far, and the names of its `mistakes`. Pass the returned id back to store more of it."""
        fields = (attempt.at.isoformat(timespec="seconds"), attempt.problem, attempt.variant, attempt.mode)
        row = (id, *fields, attempt.rating, attempt.score, _json(attempt.made), _json(attempt.avoided))
        id = self._db.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", row).lastrowid
        assert id is not None
        answers = [(id, *astuple(answer)[:-1], _json(answer.mistakes)) for answer in attempt.answers]
        self._db.executemany("REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", answers)
        self._db.execute("REPLACE INTO problems VALUES (?, ?, ?, ?)", astuple(source))
        self._db.executemany("REPLACE INTO mistakes VALUES (?, ?)", mistakes.items())
        self._schedule(attempt.problem, id)
        return id

    def _schedule(self, problem: str, start: int) -> None:
        """Replay from one attempt on. There are later ones after `back` in an exam, or beside a second drill."""
        memory = self._memory(problem, "id < ?", start)
        query = "SELECT * FROM attempts WHERE problem = ? AND id >= ? ORDER BY id"
        for row in self._db.execute(query, (problem, start)).fetchall():
            if (attempt := _attempt(row)).rating:
                memory = reviewed(memory, attempt.rating, attempt.score, attempt.at)
                self._db.execute("UPDATE attempts SET memory = ? WHERE id = ?", (_json(memory), row[0]))

    def _memory(self, problem: str, condition: str, bound: object) -> Memory | None:
        query = f"SELECT memory FROM attempts WHERE problem = ? AND memory NOTNULL AND {condition} ORDER BY id DESC"
        row = self._db.execute(f"{query} LIMIT 1", (problem, bound)).fetchone()
        return _MEMORY.decode(row[0]) if row else None

    @atomic()
    def memories(self, problems: Iterable[str], before: date = date.max) -> dict[str, Memory]:
        """The memories of those `problems` that had been met when the day `before` began."""
        return {id: memory for id in problems if (memory := self._memory(id, "at < ?", before.isoformat()))}

    @atomic()
    def recent(self, count: int) -> list[Attempt]:
        """The latest attempts first, without their answers."""
        rows = self._db.execute("SELECT * FROM attempts ORDER BY id DESC LIMIT ?", (count,))
        return list(map(_attempt, rows.fetchall()))

    @atomic()
    def variants(self, problem: str, count: int) -> list[str]:
        """The latest variants of a problem that were answered, latest first."""
        query = "SELECT variant FROM attempts WHERE problem = ? ORDER BY id DESC LIMIT ?"
        return [variant for (variant,) in self._db.execute(query, (problem, count))]

    @atomic()
    def attempts(self) -> list[Attempt]:
        """Every attempt, in order, with its answers."""
        rows = self._db.execute("SELECT * FROM answers ORDER BY attempt, length(part), part")
        answers = {id: [_answer(row) for row in own] for id, own in groupby(rows, key=lambda row: row[0])}
        attempts = self._db.execute("SELECT * FROM attempts ORDER BY id")
        return [_attempt(row, answers.get(row[0], ())) for row in attempts]

    @atomic()
    def days(self, count: int) -> list[tuple[date, int, float, float]]:
        """The last days of practice, in order: the answers that quizgen marked, their points and those possible."""
        query = """SELECT substr(at, 1, 10) AS day, count(*), total(points), total(possible)
            FROM attempts JOIN answers ON attempt = id
            WHERE key != '' AND at >= (SELECT min(day) FROM
                (SELECT DISTINCT substr(at, 1, 10) AS day FROM attempts ORDER BY day DESC LIMIT ?))
            GROUP BY day ORDER BY day"""
        return convert(self._db.execute(query, (count,)).fetchall(), list[tuple[date, int, float, float]])

    @atomic()
    def results(self, count: int) -> list[Result]:
        """The latest attempts, in order. One with only written answers is worth no points."""
        query = """SELECT problem, substr(at, 1, 10), total(points * (key != '' AND hints = 0)),
                total(possible * (key != ''))
            FROM attempts JOIN answers ON attempt = id GROUP BY id ORDER BY id DESC LIMIT ?"""
        rows = convert(self._db.execute(query, (count,)).fetchall(), list[tuple[str, date, float, float]])
        return [Result(*row) for row in reversed(rows)]

    @atomic()
    def size(self) -> int:
        """The number of answers."""
        return int(self._db.execute("SELECT count(*) FROM answers").fetchone()[0])

    @atomic()
    def mistakes_made(self) -> dict[str, int]:
        """In how many attempts each mistake was proven, most frequent first."""
        counts: Counter[str] = Counter()
        for made, times in self._db.execute("SELECT made, count(*) FROM attempts WHERE made != '[]' GROUP BY made"):
            counts.update(dict.fromkeys(_IDS.decode(made), times))
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    @atomic()
    def mistake_names(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT id, name FROM mistakes"))

    @atomic()
    def sources(self) -> list[Source]:
        return [Source(*row) for row in self._db.execute("SELECT * FROM problems")]

    def _setting(self, name: str) -> str:
        """A setting's JSON, which is null until it is set."""
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else "null"

    def _set(self, name: str, value: object) -> None:
        self._db.execute("REPLACE INTO settings VALUES (?, ?)", (name, _json(value)))

    def _mocks(self) -> list[Mock]:
        return json.decode(self._setting("mocks"), type=list[Mock] | None) or []

    @atomic()
    def exam_day(self) -> ExamDay | None:
        exam: ExamDay | None = json.decode(self._setting("exam"), type=ExamDay | None)
        return exam

    @atomic(writing=True)
    def set_exam_day(self, exam: ExamDay | None) -> None:
        self._set("exam", exam)

    @atomic()
    def track(self) -> str | None:
        """The chosen track: a built-in one's name, or a file's path."""
        track: str | None = json.decode(self._setting("track"), type=str | None)
        return track

    @atomic(writing=True)
    def set_track(self, track: str | None) -> None:
        self._set("track", track)

    @atomic()
    def mocks(self) -> list[Mock]:
        """The mock exams, in order."""
        return self._mocks()

    @atomic(writing=True)
    def add_mock(self, mock: Mock) -> None:
        self._set("mocks", [*self._mocks(), mock])

    @atomic(writing=True)
    def reset(self) -> None:
        for table in database.TABLES:
            self._db.execute(f"DELETE FROM {table}")
