"""Put a part to the student, and keep asking until the reply is an answer or a move."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime
from enum import Enum

from quizgen.drill.dialogue.console import Console, TimeUp
from quizgen.drill.dialogue.feedback import tell_solution
from quizgen.drill.dialogue.tutor import Tutor
from quizgen.drill.dialogue.work import Work
from quizgen.errors import QuizgenError
from quizgen.marking.reading import tidy
from quizgen.model.problem import Part
from quizgen.render.terminal.problems import grid_text, part_text
from quizgen.text.markup import escape, paragraphs, series
from quizgen.text.phrases import counted


class Command(Enum):
    HINT = "hint"
    EXPLAIN = "explain"
    LESSON = "lesson"
    SKIP = "skip"
    NEXT = "next"
    BACK = "back"
    SOLUTION = "solution"
    LAST = "last"
    QUESTION = "question"
    HELP = "help"
    QUIT = "quit"


class Quit(Exception):
    """The student asked to stop."""


_WORDS = {command.value: command for command in Command} | {"?": Command.HINT, "q": Command.QUIT, "exit": Command.QUIT}
_HOW_TO_ANSWER = (
    "Answer with a decimal (0.24), a percentage (24%), a fraction (36/150), arithmetic such as 36/(36+114), "
    "undefined (or u), a letter, or a word if one is asked for."
)
_ONLY_IN_PRACTICE = {
    Command.HINT: "An exam has no hints.",
    Command.EXPLAIN: "An exam has no glossary.",
    Command.SOLUTION: "Solutions come after you hand in.",
}
_ASKING_FOR_A_TERM = re.compile(r"/?(?:explain|define) (.+)|(what(?:'s|s| is| are| does) .+)|(.*[a-z].*)\?")
_LINES_IN_A_WRITTEN_ANSWER = 200


def command_in(typed: str) -> Command | None:
    """The command typed, if any. A slash in front tells it from an option such as "Skip"."""
    return _WORDS.get(tidy(typed).lstrip("/:"))


def _term_in(typed: str) -> str:
    """What "explain recall" or "what is recall?" asks about, or "" for any other line."""
    match = _ASKING_FOR_A_TERM.fullmatch(tidy(typed).replace("’", "'"))
    return match[match.lastindex or 0] if match else ""


class Asker:
    """Shows parts and reads the replies.

    `commands` are those on offer, with their help. `save` is called when the work changes, and `prepare` before each
    prompt. The `tutor` has the lessons. `last` is the problem before the one in hand.
    """

    def __init__(
        self,
        console: Console,
        commands: Mapping[Command, str],
        save: Callable[[Work], None],
        prepare: Callable[[], None],
        clock: Callable[[], datetime],
        deadline: datetime | None = None,
        tutor: Tutor | None = None,
    ) -> None:
        self.console, self._commands, self.save = console, commands, save
        self._prepare, self._clock, self._deadline = prepare, clock, deadline
        self._tutor = tutor
        self.last: Work | None = None

    def _seconds_left(self) -> float | None:
        if self._deadline is None:
            return None
        if (seconds := (self._deadline - self._clock()).total_seconds()) <= 0:
            raise TimeUp
        return seconds

    def line(self, prompt: str = "> ") -> str:
        self._prepare()
        if seconds := self._seconds_left():
            minutes, rest = divmod(round(seconds), 60)
            prompt = f"[{minutes}:{rest:02} left] {prompt}"
        typed = self.console.ask(prompt, seconds)
        self._seconds_left()
        return typed

    def offer(self) -> str:
        """The commands to start with. `help` lists them all."""
        usual = (command for command in self._commands if command not in (Command.LAST, Command.QUESTION))
        return series((f"**{command.value}**" for command in usual), "or")

    def show_question(self, work: Work) -> None:
        self.console.say(work.problem.question, work.problem.figures)

    def show_part(self, work: Work, part: Part, afresh: bool = False, asking: bool = True) -> None:
        """Show a part. A table to fill in comes before its first cell, or `afresh` before any."""
        for grid in work.problem.grids:
            if part.label in grid.boxes and (afresh or part.label == next(iter(grid.boxes))):
                self.console.show(grid_text(work.problem, grid, self.console.writer))
        self.console.show(part_text(work.problem, part, self.console.writer))
        if asking and part.kind == "written" and self.console.interactive:
            self.console.say("End your answer with an empty line.", gap=False)

    def _hint(self, work: Work, part: Part) -> None:
        given = work.hints[part.label]
        if given == len(part.hints):
            self.console.say(f"There {'are no more hints' if given else 'is no hint'} for this part.", gap=False)
            return
        work.hints[part.label] += 1
        hint = f"**Hint {given + 1} of {len(part.hints)}.** {part.hints[given]}"
        self.console.say(hint, work.problem.figures, gap=False)

    def _definition(self, work: Work, name: str) -> str:
        """A glossary entry. Raises QuizgenError, with the nearest names, if there is none."""
        from quizgen.lessons.glossary import explain

        return explain(name, self._tutor.terms(work) if self._tutor else None).markdown

    def _is_term(self, work: Work, name: str) -> bool:
        try:
            return Command.EXPLAIN in self._commands and bool(name and self._definition(work, name))
        except QuizgenError:
            return False

    def _explain(self, work: Work, name: str) -> bool:
        """Say what a term means. False if it is not known."""
        try:
            text = self._definition(work, name) if name else ""
        except QuizgenError as error:
            self.console.say(escape(str(error)), gap=False)
            return False
        self.console.say(text or "Type **explain** and then the word that you want explained.", gap=False)
        return bool(text)

    def _look_up(self, work: Work, part: Part, name: str) -> None:
        """Explain a term, or else what the part asks for. It counts as a hint."""
        if not name and part.metric and self._is_term(work, part.metric):
            name = part.metric
        if self._explain(work, name):
            work.lookups[part.label] += 1
            self.show_part(work, part)

    def _lesson(self, work: Work, part: Part) -> None:
        """Give the lesson, and return to the part. Once the problem is begun, it counts as a hint."""
        if self._tutor and self._tutor.give_lesson(work):
            if work.done:
                work.lookups[part.label] += 1
            self.console.heading("Back to the problem")
            self._ask_again(work, part)

    def _last_solution(self, work: Work, part: Part) -> None:
        if self.last is None:
            self.console.say("This is the first problem.", gap=False)
            return
        self.console.heading("The problem before")
        tell_solution(self.console, self.last)
        self.console.heading("Back to the problem")
        self._ask_again(work, part)

    def _ask_again(self, work: Work, part: Part) -> None:
        self.show_question(work)
        self.show_part(work, part, afresh=True)

    def _would_forfeit(self, command: Command, work: Work) -> bool:
        is_on_offer = command is Command.SOLUTION and command in self._commands
        return is_on_offer and self.console.interactive and bool(work.remaining)

    def _warn_of_forfeit(self, work: Work) -> None:
        other = " For the solution to the problem before, type **last**." if self.last else ""
        parts = counted(len(work.remaining), "part")
        self.console.say(f"That scores 0 for the {parts} left. To go ahead, type **solution** again.{other}", gap=False)

    def _obey(self, command: Command, work: Work, part: Part, term: str = "") -> bool:
        """Carry out a command that stays on this part. False for one that moves on."""
        if command not in self._commands:
            refusal = _ONLY_IN_PRACTICE.get(command, f"**{command.value}** is not on offer here.")
            self.console.say(f"{refusal} Type an answer, or **help**.", gap=False)
        elif command is Command.QUIT:
            raise Quit
        elif command is Command.HINT:
            self._hint(work, part)
        elif command is Command.EXPLAIN:
            self._look_up(work, part, term)
        elif command is Command.LESSON:
            self._lesson(work, part)
        elif command is Command.LAST:
            self._last_solution(work, part)
        elif command is Command.QUESTION:
            self._ask_again(work, part)
        elif command is Command.HELP:
            words = "\n".join(f"- **{each.value}**: {meaning}" for each, meaning in self._commands.items())
            self.console.say(paragraphs(_HOW_TO_ANSWER, words), gap=False)
        else:
            return False
        return True

    def reply(self, work: Work, part: Part, queries: bool = False) -> str | Command:
        """A readable answer, or a command that moves on. With `queries`, a slip of form is asked about once."""
        queried, typed = "", ""
        while True:
            before, typed = typed, self.line()
            if queried and tidy(typed) in ("y", "yes") and work.judge(part, f"{queried}%").status == "right":
                return f"{queried}%"
            verdict = work.judge(part, typed, interactive=queries and typed != queried)
            is_prose = verdict.status == "written" or (part.kind == "text" and verdict.status == "wrong")
            command = command_in(typed) if verdict.status == "unreadable" or is_prose else None
            term = _term_in(typed)
            if command and self._would_forfeit(command, work) and command_in(before) is not command:
                self._warn_of_forfeit(work)
            elif command:
                if not self._obey(command, work, part):
                    return command
            # A written answer may itself begin like a question.
            elif term and (verdict.status == "unreadable" or (is_prose and self._is_term(work, term))):
                self._obey(Command.EXPLAIN, work, part, term)
            elif verdict.status == "query":
                queried = typed
                self.console.say(verdict.feedback, gap=False)
            elif verdict.status == "unreadable" or not tidy(typed):
                advice = verdict.feedback or "Write your answer in a few sentences."
                self.console.say(f"{advice} Or type **help**.", gap=False)
            else:
                return typed

    def take_written(self, work: Work, part: Part, first_line: str) -> None:
        """Take a written answer, saving each line as it comes. At a terminal, it runs on to an empty line."""
        lines, line = [], first_line
        while line:
            lines.append(line)
            work.answer(part, "\n".join(lines[:_LINES_IN_A_WRITTEN_ANSWER]))
            self.save(work)
            line = self._further_line(work, part) if self.console.interactive else ""

    def _further_line(self, work: Work, part: Part) -> str:
        """The next line of a written answer. A student who is stuck halfway may still ask for a hint, or stop."""
        while (command := command_in(line := self.line("| "))) in (Command.HINT, Command.QUIT):
            self._obey(command, work, part)
        return line

    def pause(self, work: Work | None = None) -> None:
        """Wait at a terminal, so that feedback is not scrolled away. Offers the solution to `work`, and its lesson."""
        while self.console.interactive:
            self.console.say("Press Enter to go on" + (", or type **solution**." if work else "."))
            command = command_in(typed := self.console.ask())
            if command is Command.QUIT:
                raise Quit
            if work and command in (Command.SOLUTION, Command.LAST):
                tell_solution(self.console, work)
            elif work and command is Command.LESSON and self._tutor:
                self._tutor.give_lesson(work)
            elif work and (command is Command.EXPLAIN or _term_in(typed)):
                self._explain(work, _term_in(typed))
            else:
                return
