"""A formula or a template from a file: compiled once, and any fault in it reported with its line."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from quizgen.errors import FileError, FormulaError, Place
from quizgen.exact import Formula
from quizgen.language.images import ReadPicture, check_images, with_images
from quizgen.language.parsing.expressions import Compiler, measured
from quizgen.language.parsing.statements import TemplateCompiler, placed
from quizgen.language.parsing.syntax import parse_formula, parse_template
from quizgen.language.registry import Scope
from quizgen.text.markup import formulas_in, mathml

_FAULTS = (FormulaError, RecursionError, TypeError, ValueError)
_STEPS_TO_START = 5
_JINJA = re.compile(r"\{[{%#]")
_SPARE_BLANK_LINES = re.compile(r"\n{3,}")


def _located(error: Exception, place: Place) -> FileError:
    if isinstance(error, RecursionError):
        return FileError(place, "This is nested too deeply. Split it over several lines of 'draw'.")
    if not isinstance(error, FormulaError):
        return FileError(place, f"These values do not go together: {error}.")
    if place.line and error.line:
        place = Place(place.file, place.line + error.line - 1)
    return FileError(place, str(error))


def bounded(build: Callable[[Scope], Any], place: Place) -> Callable[[Scope], Any]:
    """Hold a list or mapping that is built outside any formula to the same limits."""

    def evaluate(scope: Scope) -> Any:
        try:
            return measured(scope, build(scope))
        except FormulaError as error:
            raise _located(error, place) from None

    return evaluate


class Expression:
    def __init__(self, text: str, place: Place, known: Sequence[str]) -> None:
        self.text, self.place = text, place
        compiler = Compiler(known)
        try:
            self._evaluate = compiler.expression(parse_formula(text))
        except _FAULTS as error:
            raise _located(error, place) from None
        self._steps = compiler.steps + _STEPS_TO_START

    def __call__(self, scope: Scope) -> Any:
        try:
            scope.spend(self._steps)
            value = self._evaluate(scope)
            if isinstance(value, Formula):
                # Worked steps and early rounding go through every term, those of earlier lines included.
                scope.spend(value.terms)
                return value
            return measured(scope, value)
        except _FAULTS as error:
            raise _located(error, self.place) from None

    def holds(self, scope: Scope) -> bool:
        result = self(scope)
        if not isinstance(result, bool):
            raise FileError(self.place, f"'{self.text}' must be true or false. Compare it with something.")
        return result


class Template:
    """Markdown with TeX, filled in by Jinja's tags. `printed` holds the names whose values it states.

    With `read_picture`, its images become figures.
    """

    def __init__(self, text: str, place: Place, known: Sequence[str], read_picture: ReadPicture | None = None) -> None:
        self.text, self.place, self._read_picture = text, place, read_picture
        compiler = TemplateCompiler(known)
        try:
            self._write = compiler.template(parse_template(text)) if _JINJA.search(text) else None
            if read_picture:
                check_images(text, read_picture)
        except _FAULTS as error:
            raise _located(error, place) from None
        self.printed, self._steps = compiler.printed, compiler.steps

    def __call__(self, scope: Scope) -> str:
        if not self.text:
            return ""
        try:
            scope.spend(self._steps)
            text = (self._write(scope) if self._write else measured(scope, self.text)).strip()
            if "$" in self.text:
                self._check_math(text)
            if self._read_picture:
                text = with_images(text, self._read_picture, partial(placed, scope))
        except _FAULTS as error:
            raise _located(error, self.place) from None
        return _SPARE_BLANK_LINES.sub("\n\n", text) if "\n\n\n" in text else text

    def _check_math(self, text: str) -> None:
        for tex in formulas_in(text):
            try:
                mathml(tex)
            except FormulaError as error:
                error.line = self.text.count("\n", 0, max(self.text.find(tex[:6]), 0)) + 1
                raise
