"""Put a part to the student, and keep asking until the reply is an answer or a move."""

from collections.abc import Callable, Mapping
from datetime import datetime
from enum import Enum

from quizgen.drill.dialogue.console import Console, TimeUp
from quizgen.drill.dialogue.feedback import tell_solution
from quizgen.drill.dialogue.work import Work
from quizgen.marking.reading import tidy
from quizgen.model.problem import Part
from quizgen.render.terminal.problems import grid_text, part_text
from quizgen.text.markup import paragraphs, series


class Command(Enum):
    HINT = "hint"
    SKIP = "skip"
    NEXT = "next"
    BACK = "back"
    SOLUTION = "solution"
    QUESTION = "question"
    HELP = "help"
    QUIT = "quit"


class Quit(Exception):
    """The student asked to stop."""


_WORDS = {command.value: command for command in Command} | {"?": Command.HINT, "q": Command.QUIT, "exit": Command.QUIT}
_HOW_TO_ANSWER = (
    "Answer with a decimal (0.24), a percentage (24%), a fraction (36/150), arithmetic such as 36/(36+114), "
    "undefined (or u), or a letter."
)
_ONLY_IN_PRACTICE = {Command.HINT: "An exam has no hints.", Command.SOLUTION: "Solutions come after you hand in."}
_LINES_IN_A_WRITTEN_ANSWER = 200


def command_in(typed: str) -> Command | None:
    """The command typed, if any. A slash in front tells it from an option such as "Skip"."""
    return _WORDS.get(tidy(typed).lstrip("/:"))


class Asker:
    """Shows parts and reads the replies.

    `commands` are those on offer, with their help. `save` is called when the work changes, and `prepare` before each
    prompt.
    """

    def __init__(
        self,
        console: Console,
        commands: Mapping[Command, str],
        save: Callable[[Work], None],
        prepare: Callable[[], None],
        clock: Callable[[], datetime],
        deadline: datetime | None = None,
    ) -> None:
        self.console, self._commands, self.save = console, commands, save
        self._prepare, self._clock, self._deadline = prepare, clock, deadline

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
        return series((f"**{command.value}**" for command in self._commands), "or")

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

    def _obey(self, command: Command, work: Work, part: Part) -> bool:
        """Carry out a command that stays on this part. False for one that moves on."""
        if command not in self._commands:
            refusal = _ONLY_IN_PRACTICE.get(command, f"**{command.value}** is not on offer here.")
            self.console.say(f"{refusal} Type an answer, or **help**.", gap=False)
        elif command is Command.QUIT:
            raise Quit
        elif command is Command.HINT:
            self._hint(work, part)
        elif command is Command.QUESTION:
            self.show_question(work)
            self.show_part(work, part, afresh=True)
        elif command is Command.HELP:
            words = "\n".join(f"- **{each.value}**: {meaning}" for each, meaning in self._commands.items())
            self.console.say(paragraphs(_HOW_TO_ANSWER, words), gap=False)
        else:
            return False
        return True

    def reply(self, work: Work, part: Part, queries: bool = False) -> str | Command:
        """A readable answer, or a command that moves on. With `queries`, a slip of form is asked about once."""
        queried = ""
        while True:
            typed = self.line()
            if queried and tidy(typed) in ("y", "yes") and work.judge(part, f"{queried}%").status == "right":
                return f"{queried}%"
            verdict = work.judge(part, typed, interactive=queries and typed != queried)
            if verdict.status in ("unreadable", "written") and (command := command_in(typed)):
                if not self._obey(command, work, part):
                    return command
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
        """Wait at a terminal, so that feedback is not scrolled away. Offers the solution to `work`."""
        while self.console.interactive:
            self.console.say("Press Enter to go on" + (", or type **solution**." if work else "."))
            command = command_in(self.console.ask())
            if command is Command.QUIT:
                raise Quit
            if work is None or command is not Command.SOLUTION:
                return
            tell_solution(self.console, work)
            work = None
