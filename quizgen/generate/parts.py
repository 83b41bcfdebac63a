"""Make a variant's parts from their plans."""

from copy import copy
from fractions import Fraction

from quizgen import limits
from quizgen.bank.plan import ChoicePlan, PartPlan
from quizgen.errors import FileError, FormulaError, nearest
from quizgen.exact import Number, Quantity, formula, value_of
from quizgen.generate.drawing import Reporting, symbol_for
from quizgen.generate.number_parts import NumberParts
from quizgen.language import Blank, Expression, Fillable, Scope
from quizgen.language.wording import shown
from quizgen.markup import capitalised, mathml, paragraphs
from quizgen.problem import Choice, Grid, Part, WrongAnswer, part_label, stored_points
from quizgen.streams import Stream

_WRITING_LINES = 5
_STEPS_FOR_A_PART = 100


def letter(index: int) -> str:
    return chr(ord("A") + index)


def _holds(condition: Expression | bool, scope: Scope) -> bool:
    return condition if isinstance(condition, bool) else condition.holds(scope)


def _may_have_several(plan: PartPlan) -> bool:
    """One option is always right and another sometimes is, so the instruction must not tell the draws apart."""
    always = any(choice.correct is True and choice.when is True for choice in plan.choices)
    return always and sum(choice.correct is not False for choice in plan.choices) > 1


class PartMaker:
    """`places` is the set's default for parts that state none."""

    def __init__(self, scope: Scope, stream: Stream, places: int | None) -> None:
        self._scope, self._stream, self._places = scope, stream, places
        self.numbers = NumberParts()
        self.parts: list[Part] = []
        self.grids: list[Grid] = []

    def add(self, plan: PartPlan) -> None:
        makers = {"number": self._number, "fill": self._fill, "choice": self._choice, "written": self._written}
        with Reporting(self._scope, plan.place):
            makers[plan.kind](plan)
            if len(self.parts) > limits.PARTS:
                raise FormulaError(f"A problem has at most {limits.PARTS} parts, counting the cells to fill in.")

    @property
    def _label(self) -> str:
        return part_label(len(self.parts))

    def _quantity(self, plan: PartPlan) -> Quantity:
        assert plan.answer is not None
        spec, answer = plan.spec, plan.answer(self._scope)
        if isinstance(answer, bool | str):
            raise FormulaError("'answer' must be a number. For yes or no, or for words, use 'choices'.")
        if isinstance(answer, Quantity) and not spec.symbol:
            return answer
        if spec.symbol:
            mathml(spec.symbol)
        symbol = spec.symbol or symbol_for(spec.id or "answer")
        if not isinstance(answer, Quantity):
            return Quantity(spec.id.replace("_", " ") or "answer", formula(answer), symbol)
        renamed = copy(answer)
        renamed.symbol, renamed.operation, renamed.operands = symbol, "=", (answer,)
        return renamed

    def _add_number(self, plan: PartPlan, quantity: Quantity, prompt: str, points: Number, alone: bool) -> None:
        scope = self._scope
        scope.spend(_STEPS_FOR_A_PART)
        inherited = None if type(quantity.value) is int else self._places
        slips = [each.mistake.gives(value_of(each.answer(scope)), each.say(scope)) for each in plan.mistakes]
        places = plan.spec.places if plan.spec.places is not None else inherited
        self.parts.append(
            self.numbers.make(
                quantity,
                self._label,
                prompt,
                points,
                places if alone or type(quantity.value) is not int else None,
                plan.tolerance,
                plan.explain(scope) if alone else "",
                plan.hint(scope),
                slips,
            )
        )

    def _number(self, plan: PartPlan) -> None:
        quantity = self._quantity(plan)
        prompt = plan.ask(self._scope) or capitalised(quantity.name)
        if prompt == "Answer" and not plan.spec.ask:
            raise FormulaError("This part needs 'ask', to tell the student what to find.")
        if plan.spec.id:
            self._scope.names[plan.spec.id] = quantity
        self._add_number(plan, quantity, prompt, 1 if plan.points is None else plan.points, alone=True)

    def _fill(self, plan: PartPlan) -> None:
        assert plan.answer is not None
        table = plan.answer(self._scope)
        table = table.blanks() if hasattr(table, "blanks") else table
        if not isinstance(table, Fillable):
            raise FormulaError("'fill' needs something that makes a table, such as a matrix.")
        blanks = [
            (row, column, cell)
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if isinstance(cell, Blank)
        ]
        boxes = {}
        for row, column, blank in blanks[: limits.PARTS + 1]:
            boxes[self._label] = (row, column)
            points = 1 if plan.points is None else Fraction(plan.points, len(blanks))
            self._add_number(plan, blank.answer, blank.prompt, points, alone=False)
        rows = tuple(tuple(cell if isinstance(cell, str) else "" for cell in cells) for cells in table.rows)
        prompt = plan.ask(self._scope) or table.prompt
        self.grids.append(Grid(prompt, rows, boxes, plan.explain(self._scope)))

    def _right_options(self, plan: PartPlan, options: list[tuple[ChoicePlan, str]]) -> list[bool]:
        texts = [text for _, text in options]
        if len(set(texts)) < len(texts):
            raise FormulaError("Two choices read the same in this draw. Tell them apart, or add a 'require'.")
        key = None if plan.answer is None else shown(plan.answer(self._scope))
        if key is not None and key not in texts:
            raise FormulaError(f"The answer is '{key}', which is none of the choices.{nearest(key, texts)}")
        right = [text == key or _holds(choice.correct, self._scope) for choice, text in options]
        if not any(right):
            raise FileError(plan.place, "No choice is correct in this draw. Mark one with 'correct:'.")
        return right

    def _choice(self, plan: PartPlan) -> None:
        scope = self._scope
        options = [(choice, choice.text(scope)) for choice in plan.choices if _holds(choice.when, scope)]
        if plan.spec.shuffle:
            options = self._stream.child(f"order of {self._label}").shuffled(options)
        right = self._right_options(plan, options)
        choices = [Choice(letter(i), text, choice.say(scope)) for i, (choice, text) in enumerate(options)]
        key = [choice for choice, is_right in zip(choices, right, strict=True) if is_right]
        mistakes = tuple(
            WrongAnswer(option.mistake.id, choice.letter, option.mistake.name, choice.say)
            for (option, _), choice in zip(options, choices, strict=True)
            if option.mistake and choice not in key
        )
        stated = " ".join(f"**{choice.letter}.** {_sentence(choice.text)}" for choice in key)
        self.parts.append(
            Part(
                *(self._label, "choice", plan.ask(scope), self._points(plan), None, None),
                *(",".join(choice.letter for choice in key), None, mistakes),
                choices=tuple(choices),
                several=plan.spec.several or len(key) > 1 or _may_have_several(plan),
                hints=self._hints(plan),
                working=f"{stated} {plan.explain(scope)}".strip(),
            ),
        )

    def _written(self, plan: PartPlan) -> None:
        scope = self._scope
        model, checklist = plan.model(scope), tuple(filter(None, (item(scope) for item in plan.checklist)))
        criteria = "\n".join(f"- {' '.join(item.split())}" for item in checklist)
        self.parts.append(
            Part(
                *(self._label, "written", plan.ask(scope), self._points(plan), None, None, model, None, ()),
                checklist=checklist,
                lines=_WRITING_LINES if plan.spec.lines is None else plan.spec.lines,
                hints=self._hints(plan),
                working=paragraphs(plan.explain(scope), model, criteria and "A full answer:", criteria),
            ),
        )

    @staticmethod
    def _points(plan: PartPlan) -> int | float:
        return 1 if plan.points is None else stored_points(plan.points)

    def _hints(self, plan: PartPlan) -> tuple[str, ...]:
        return (hint,) if (hint := plan.hint(self._scope)) else ()


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", '"', "”")) else f"{text}."
