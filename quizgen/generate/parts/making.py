"""Make a variant's parts from their plans."""

from typing import Literal

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank.problems.plan import PartPlan
from quizgen.bank.problems.schema import PartSpec
from quizgen.errors import FormulaError
from quizgen.exact import Number, Numeric, Quantity, formula, number
from quizgen.generate.drawing import Reporting
from quizgen.generate.parts.choices import choice_part
from quizgen.generate.parts.numbers import Form, NumberParts
from quizgen.generate.parts.texts import text_part
from quizgen.generate.points import shared_out
from quizgen.language import Blank, Scope
from quizgen.language.own_tables import fillable
from quizgen.language.symbols import symbol_for
from quizgen.model.figure import Axis
from quizgen.model.problem import PERCENT, RATE, Grid, Part, Plot, part_label, stored_points
from quizgen.system.streams import Stream
from quizgen.text.markup import capitalised, mathml, paragraphs

_WRITING_LINES = 5
_STEPS_FOR_A_PART = 100
_NAMES_FOR_PERCENT = ("%", "percent", "per cent", "percentage")


class PartMaker:
    """Makes one variant's parts in order. `places` is the set's default for parts that state none."""

    def __init__(self, scope: Scope, stream: Stream, places: int | None) -> None:
        self._scope, self._stream, self._places = scope, stream, places
        self.numbers = NumberParts()
        self.parts: list[Part] = []
        self.grids: list[Grid] = []
        self._picked: list[Quantity] = []

    def add(self, plan: PartPlan) -> None:
        makers = {"number": self._number, "fill": self._fill, "choice": self._choice, "written": self._written}
        with Reporting(self._scope, plan.place):
            makers[plan.kind](plan)
            if len(self.parts) > limits.PARTS:
                raise FormulaError(f"A problem has at most {limits.PARTS} parts, counting the cells to fill in.")

    @property
    def _label(self) -> str:
        return part_label(len(self.parts))

    def _quantity(self, spec: PartSpec, answer: object) -> Quantity:
        if isinstance(answer, bool):
            raise FormulaError("'answer' must be a number or text. For yes or no, use 'choices'.")
        if isinstance(answer, Quantity) and not spec.symbol:
            return answer
        if spec.symbol:
            mathml(spec.symbol)
        symbol = spec.symbol or symbol_for(spec.id or "answer")
        if not isinstance(answer, Quantity):
            return Quantity(spec.id.replace("_", " ") or "answer", formula(answer), symbol)
        return answer.restated(symbol)

    def _form(self, plan: PartPlan, quantity: Quantity) -> Form:
        spec, scope = plan.spec, self._scope
        unit = PERCENT if spec.unit.lower() in _NAMES_FOR_PERCENT else spec.unit or quantity.unit
        is_count = type(quantity.value) is int
        places = None if is_count and plan.kind == "fill" else spec.places
        if places is not None and unit == PERCENT:
            places = min(places + 2, limits.PLACES)
        if unit == RATE:
            unit = PERCENT if scope.options.get("rates") == PERCENT and not is_count else ""
        among = plan.among(scope) if plan.among else ()
        if not isinstance(among, list | tuple):
            raise FormulaError("'among' must give a list of numbers.")
        return Form(
            places=self._places if places is None and not is_count else places,
            significant=spec.significant,
            tolerance=plan.tolerance,
            relative=spec.tolerance.strip().endswith("%"),
            unit=unit,
            or_undefined=spec.or_undefined,
            also=[number(each(scope)) for each in plan.accept],
            low=number(plan.at_least(scope)) if plan.at_least else None,
            high=number(plan.at_most(scope)) if plan.at_most else None,
            among=among,
        )

    def _add_number(self, plan: PartPlan, quantity: Quantity, prompt: str, points: Number, explanation: str) -> None:
        scope = self._scope
        scope.spend(_STEPS_FOR_A_PART)
        wrong_values = [each.mistake.gives(each.answer(scope), each.say(scope), each.credit) for each in plan.mistakes]
        self.parts.append(
            self.numbers.make(
                quantity,
                self._label,
                prompt,
                points=points,
                form=self._form(plan, quantity),
                explanation=explanation,
                first_hints=self._hints(plan),
                wrong_values=wrong_values,
            )
        )

    def _number(self, plan: PartPlan) -> None:
        assert plan.answer is not None
        answer = plan.answer(self._scope)
        if isinstance(answer, str):
            self.parts.append(text_part(self._bare(plan, "text"), plan, answer, self._scope))
            return
        quantity = self._quantity(plan.spec, answer)
        has_name = bool(plan.spec.id) or isinstance(answer, Quantity)
        prompt = plan.ask(self._scope) or capitalised(quantity.name)
        # The name of a quantity that an earlier part picks would give that part away.
        if not plan.spec.ask and (not has_name or any(quantity is each for each in self._picked)):
            raise FormulaError("This part needs 'ask', to tell the student what to find.")
        if plan.spec.id:
            self._scope.names[plan.spec.id] = quantity
        self._add_number(plan, quantity, prompt, _worth(plan), plan.explain(self._scope))

    def _fill(self, plan: PartPlan) -> None:
        assert plan.answer is not None
        table = fillable(plan.answer(self._scope))
        blanks = [
            (row, column, cell)
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if isinstance(cell, Blank)
        ]
        boxes = {}
        blanks = blanks[: limits.PARTS + 1]
        worths = shared_out(len(blanks) if plan.points is None else plan.points, [1] * len(blanks))
        for (row, column, blank), worth in zip(blanks, worths, strict=True):
            boxes[self._label] = (row, column)
            self._add_number(plan, blank.answer, blank.prompt, worth, explanation="")
        rows = tuple(tuple(cell if isinstance(cell, str) else "" for cell in cells) for cells in table.rows)
        prompt = plan.ask(self._scope) or table.prompt
        self.grids.append(Grid(prompt, rows, boxes, plan.explain(self._scope)))

    def _choice(self, plan: PartPlan) -> None:
        stream = self._stream.child(f"order of {self._label}")
        part, picked = choice_part(self._bare(plan, "choice"), plan, self._scope, stream, self.numbers.asked)
        if picked is not None:
            self._picked.append(picked)
        self.parts.append(part)

    def _written(self, plan: PartPlan) -> None:
        scope = self._scope
        model, checklist = plan.model(scope), tuple(filter(None, (item(scope) for item in plan.checklist)))
        criteria = "\n".join(f"- {' '.join(item.split())}" for item in checklist)
        self.parts.append(
            replace(
                self._bare(plan, "written"),
                answer=model,
                checklist=checklist,
                plot=None if plan.plot is None else self._plot(plan.plot(scope)),
                lines=_WRITING_LINES if plan.spec.lines is None else plan.spec.lines,
                working=paragraphs(plan.explain(scope), model, criteria and "A full answer:", criteria),
            ),
        )

    def _plot(self, points: object) -> Plot:
        grids = [index for index, figure in enumerate(self._scope.figures) if figure.is_blank_grid]
        pairs = points if isinstance(points, list) else []
        if not grids or not pairs or not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
            raise FormulaError("'plot' needs a list of [x, y] points, and a blank_grid() in the question or in 'ask'.")
        grid = self._scope.figures[grids[-1]]
        return Plot(grids[-1], tuple(dict.fromkeys((_gridline(grid.x, x), _gridline(grid.y, y)) for x, y in pairs)))

    def _bare(self, plan: PartPlan, kind: Literal["choice", "text", "written"]) -> Part:
        """The next part, as yet with no key."""
        return Part(
            label=self._label,
            kind=kind,
            prompt=plan.ask(self._scope),
            points=stored_points(_worth(plan)),
            metric=None,
            counts=None,
            answer="",
            exact=None,
            mistakes=(),
            hints=self._hints(plan),
        )

    def _hints(self, plan: PartPlan) -> tuple[str, ...]:
        return tuple(filter(None, (hint(self._scope) for hint in plan.hints)))


def _gridline(axis: Axis, value: Numeric) -> int:
    cells = (float(number(value)) - axis.low) / (axis.high - axis.low) * axis.cells
    if abs(cells - round(cells)) > 1e-9 or not 0 <= round(cells) <= axis.cells:
        raise FormulaError(
            "Each point of 'plot' must lie where two gridlines cross. Change the grid's cells or ranges."
        )
    return round(cells)


def _worth(plan: PartPlan) -> Number:
    return 1 if plan.points is None else plan.points
