"""An exam: nothing is given away until it is handed in, and then every problem is reviewed."""

from collections.abc import Callable, Sequence

from quizgen.drill.dialogue.asking import Asker, Command, command_in
from quizgen.drill.dialogue.console import Console
from quizgen.drill.dialogue.feedback import key_text, marks, tell_solution, tell_verdict
from quizgen.drill.dialogue.self_marking import self_mark
from quizgen.drill.dialogue.work import Work
from quizgen.model.problem import Part
from quizgen.text.markup import escape, series

COMMANDS = {
    Command.SKIP: "go on to the next part, leaving this one as it is",
    Command.NEXT: "go on to the next problem",
    Command.BACK: "return to the part before, to change its answer",
    Command.QUESTION: "show the question again",
    Command.HELP: "this list",
    Command.QUIT: "hand in now",
}


def _put(asker: Asker, work: Work, part: Part) -> Command | None:
    if part.label in work.typed:
        kept = f"You answered: {escape(work.typed[part.label])}\\\nType another answer, or **skip** to keep it."
        asker.console.say(kept, gap=False)
    reply = asker.reply(work, part)
    if isinstance(reply, str) and part.kind == "written":
        asker.take_written(work, part, reply)
    elif isinstance(reply, str):
        work.answer(part, reply)
        asker.save(work)
    elif reply is not Command.BACK:
        for each in [part] if reply is Command.SKIP else work.remaining:
            work.skip(each)
        asker.save(work)
    return reply if isinstance(reply, Command) else None


def _one_problem(asker: Asker, work: Work, from_its_end: bool, is_first: bool) -> bool:
    """Go through the parts in turn. True if the student went back past the first of them."""
    parts, afresh = work.problem.parts, True
    position = len(parts) - 1 if from_its_end else 0
    while 0 <= position < len(parts):
        asker.show_part(work, parts[position], afresh)
        command = _put(asker, work, parts[position])
        afresh = command is Command.BACK
        if command is Command.BACK:
            position = max(position - 1, 0 if is_first else -1)
        else:
            position = len(parts) if command is Command.NEXT else position + 1
    return position < 0


def _last_look(asker: Asker, works: Sequence[Work]) -> int | Command:
    """The index of a problem to return to, or BACK, or QUIT to hand in."""
    blank = [str(number) for number, work in enumerate(works, 1) if work.skipped]
    noun = "problems" if len(blank) > 1 else "problem"
    note = f"Parts are unanswered in {noun} {series(blank)}. " if blank else ""
    numbers = {str(index + 1): index for index in range(len(works))}
    while asker.console.interactive:
        asker.console.say(f"{note}Press Enter to hand in, or type a problem's number to return to it.")
        if (typed := asker.line()) in numbers:
            return numbers[typed]
        if (command := command_in(typed) if typed else Command.QUIT) in (Command.BACK, Command.QUIT):
            return command
    return Command.QUIT


def sit(asker: Asker, count: int, works: Sequence[Work], open_problem: Callable[[int], Work]) -> None:
    """Go through the exam until it is handed in.

    `open_problem` shows the problem with that index, and adds it to `works` the first time.
    """
    index, went_back, looked_over = 0, False, False
    while True:
        went_back = _one_problem(asker, open_problem(index), from_its_end=went_back, is_first=index == 0)
        if went_back:
            index -= 1
        elif index + 1 < count and not looked_over:
            index += 1
        elif (wanted := _last_look(asker, works)) is Command.QUIT:
            return
        else:
            looked_over, went_back = True, wanted is Command.BACK
            index = wanted if isinstance(wanted, int) else index


def _review_part(console: Console, work: Work, part: Part) -> None:
    if part.label not in work.typed:
        key = "" if part.kind == "written" else f"The answer is {key_text(part)}."
        console.verdict("Not answered.", "red", key, work.problem.figures)
        return
    console.say(f"You answered: {escape(work.typed[part.label])}", gap=False)
    if part.kind != "written":
        tell_verdict(console, work, part, work.verdicts[part.label], f"The answer is {key_text(part)}.")


def review(asker: Asker, work: Work, number: int) -> None:
    """The question, each answer with its feedback, and the solution."""
    console = asker.console
    console.heading(f"Review of problem {number}")
    console.say(f"**{escape(work.problem.title)}:** {marks(work, whole=True)}")
    asker.show_question(work)
    for part in work.problem.parts:
        asker.show_part(work, part, asking=False)
        _review_part(console, work, part)
        if work.status(part) == "written" and console.interactive:
            self_mark(asker, work, part)
    tell_solution(console, work)
