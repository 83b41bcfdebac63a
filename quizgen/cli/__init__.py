"""The `quizgen` command. Each module in `commands` is one subcommand, imported only when it is run."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from quizgen.cli.stand_ins import SPELL_OUT
from quizgen.errors import QuizgenError, nearest
from quizgen.version import VERSION


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in (Path(__file__).parent / "commands").glob("[!_]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (names := self.list_commands(ctx)):
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"There is no command '{cmd_name}'.{nearest(cmd_name, names)}")
        command: click.Command = import_module(f"quizgen.cli.commands.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take `quizgen help drill` as `quizgen drill --help`."""
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except QuizgenError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="quizgen")
@click.pass_context
def cli(context: click.Context) -> None:
    """Randomized problems on classifier evaluation and statistics, with exact keys.

    \b
    To start:
      quizgen worksheet              a PDF of 10 problems, and its key
      quizgen learn                  the lessons, for someone new to the subject
      quizgen drill                  practice here, marked as you go
      quizgen list                   the topics and problems
      quizgen new quiz.yaml --set    a quiz for a class
      quizgen new mine.yaml          a problem of your own
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def _reason(error: OSError | MemoryError) -> str:
    if isinstance(error, MemoryError):
        return "There is not enough memory. Ask for less at a time"
    reason = str(error.strerror or error)
    return f"{error.filename}: {reason}" if error.filename else reason


def main() -> None:
    # A command is short and makes few cycles; collecting as often as usual would add a tenth to its time.
    gc.set_threshold(200_000, 20, 100)
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=SPELL_OUT)
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # Windows 10's console prints the codes for bold and color as they are, until it is asked to obey them.
        just_fix_windows_console()
    try:
        cli(prog_name="quizgen")
    except (OSError, MemoryError) as error:
        # What is still buffered would fail again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(f"Error: {_reason(error)}.")
    finally:
        # The interpreter would otherwise walk every object once more on its way out.
        gc.freeze()
