"""Practice: each answer is marked at once, with hints before it and a second try after it."""

from quizgen.drill.dialogue.asking import Asker, Command
from quizgen.drill.dialogue.feedback import gives_answer_away, tell_solution, tell_verdict, tell_working
from quizgen.drill.dialogue.self_marking import self_mark
from quizgen.drill.dialogue.work import Work
from quizgen.model.problem import Part

COMMANDS = {
    Command.HINT: "a little more help each time (or type ?)",
    Command.EXPLAIN: "with a term, as in `explain odds`: what it means (this counts as a hint)",
    Command.SKIP: "give up this part, and see its answer",
    Command.SOLUTION: "give up the rest of this problem, and see it worked out",
    Command.NEXT: "leave the rest of this problem unscored",
    Command.QUESTION: "show the question again",
    Command.HELP: "this list",
    Command.QUIT: "stop, and see your summary",
}
DRILL_COMMANDS = {
    Command.LESSON: "be taught this problem's topic",
    Command.LAST: "see the solution to the problem before",
    **COMMANDS,
}


def _second_try(asker: Asker, work: Work, part: Part) -> Command | None:
    reply = asker.reply(work, part, queries=True)
    if isinstance(reply, Command):
        if reply is Command.SKIP:
            tell_working(asker.console, work, part)
        return reply
    verdict = work.try_again(part, reply)
    asker.save(work)
    tell_verdict(asker.console, work, part, verdict)
    return None


def _one_part(asker: Asker, work: Work, part: Part) -> Command | None:
    console = asker.console
    reply = asker.reply(work, part, queries=console.interactive)
    if isinstance(reply, Command):
        if reply is Command.SKIP:
            work.skip(part)
            asker.save(work)
            tell_working(console, work, part)
        return reply
    if part.kind == "written":
        asker.take_written(work, part, reply)
        self_mark(asker, work, part)
        return None
    verdict = work.answer(part, reply)
    asker.save(work)
    if verdict.status == "wrong" and console.interactive and not gives_answer_away(part, verdict):
        tell_verdict(console, work, part, verdict, "Try once more.")
        return _second_try(asker, work, part)
    tell_verdict(console, work, part, verdict)
    return None


def practice(asker: Asker, work: Work) -> Command | None:
    """Go through one problem. Returns the command that cut it short, if any."""
    for part in work.remaining:
        asker.show_part(work, part)
        command = _one_part(asker, work, part)
        if command is Command.SOLUTION:
            for rest in work.remaining:
                work.skip(rest)
            asker.save(work)
            tell_solution(asker.console, work)
        if command in (Command.SOLUTION, Command.NEXT):
            return command
    return None
