"""Make a choice part from the options that an author wrote."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.bank.problems.plan import ChoicePlan, PartPlan
from quizgen.errors import FileError, FormulaError, nearest
from quizgen.exact import Formula, Quantity, apply, formula
from quizgen.exact.recipe import Asked, Recipe, constant
from quizgen.language import Scope
from quizgen.language.conditions import Condition
from quizgen.language.symbols import symbol_for
from quizgen.language.wording import shown
from quizgen.model.problem import Choice, Part, WrongAnswer, stored_credit
from quizgen.system.streams import Stream

NONE_OF_THESE = "None of these"
_ABOUT_THE_OTHERS = re.compile(r"(none|all|neither|both) of (the above|these|them|the others)\W*", re.IGNORECASE)


class _Option(NamedTuple):
    """`truth` is 1 if the option is right, and remembers the numbers that this rests on."""

    plan: ChoicePlan
    text: str
    truth: Formula

    @property
    def stays_last(self) -> bool:
        return self.plan.last or _ABOUT_THE_OTHERS.fullmatch(self.text) is not None


def _holds(condition: Condition | bool, scope: Scope) -> bool:
    return condition if isinstance(condition, bool) else condition.holds(scope)


def _may_have_several(plan: PartPlan) -> bool:
    """One option is always right and another sometimes is, so the instruction must not tell the draws apart."""
    always = any(choice.correct is True and choice.when is True for choice in plan.choices)
    return always and sum(choice.correct is not False for choice in plan.choices) > 1


def _options(plan: PartPlan, scope: Scope, stream: Stream, asked: Asked) -> list[_Option]:
    """The options on offer, in their order on the page."""
    offered = [(choice, choice.text(scope)) for choice in plan.choices if _holds(choice.when, scope)]
    texts = [text for _, text in offered]
    if len(set(texts)) < len(texts) or (plan.spec.or_none and NONE_OF_THESE in texts):
        raise FormulaError("Two choices read the same in this draw. Tell them apart, or add a 'require'.")
    key = None if plan.answer is None else shown(plan.answer(scope))
    if key is not None and key not in texts:
        raise FormulaError(f"The answer is '{key}', which is none of the choices.{nearest(key, texts)}")
    options = []
    for choice, text in offered:
        truth = Formula(int(text == key or _holds(choice.correct, scope)))
        if asked and text != key and isinstance(choice.correct, Condition):
            truth = choice.correct.as_formula(scope)
        options.append(_Option(choice, text, truth))
    if not plan.spec.shuffle:
        return options
    return sorted(stream.shuffled(options), key=lambda each: texts.index(each.text) if each.stays_last else -1)


def _passed_on(option: _Option, scope: Scope, asked: Asked) -> Recipe | None:
    if option.plan.value is None:
        return None
    value = formula(option.plan.value(scope))
    return asked.recipe(value) or constant(value)


def _picked(plan: PartPlan, right: list[_Option], scope: Scope) -> Quantity:
    """The value of the right option, as a quantity of its own, so that only its uses follow the student's pick."""
    if len(right) > 1:
        raise FormulaError("Several choices are correct in this draw, so its 'id' has no one value.")
    assert right[0].plan.value is not None
    value = formula(right[0].plan.value(scope))
    if isinstance(value, Quantity):
        return value.restated(value.symbol)
    return Quantity(plan.spec.id.replace("_", " "), value, symbol_for(plan.spec.id))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", '"', "”")) else f"{text}."


def choice_part(bare: Part, plan: PartPlan, scope: Scope, stream: Stream, asked: Asked) -> tuple[Part, Quantity | None]:
    """The `bare` part with its options and key, and what its `id` now stands for, which is added to `asked`."""
    options = _options(plan, scope, stream, asked)
    choices, key, mistakes = [], [], []
    for letter, option in zip(ascii_uppercase, options, strict=False):
        choice = Choice(
            letter=letter,
            text=option.text,
            say=option.plan.say(scope),
            credit=stored_credit(option.plan.credit),
            follows=asked.recipe(option.truth),
            value=_passed_on(option, scope, asked),
        )
        choices.append(choice)
        if option.truth:
            key.append(choice)
        elif mistake := option.plan.mistake:
            mistakes.append(WrongAnswer(mistake.id, letter, mistake.name, choice.say))
    if plan.spec.or_none:
        no_other = apply("not", apply("or", *(option.truth for option in options)))
        choices.append(Choice(ascii_uppercase[len(options)], NONE_OF_THESE, follows=asked.recipe(no_other)))
        key = key or choices[-1:]
    if not key:
        raise FileError(
            plan.place, "No choice is correct in this draw. Mark one with 'correct:', or add 'or_none: true'."
        )
    picked = None
    if plan.spec.id:
        picked = scope.names[plan.spec.id] = _picked(plan, [option for option in options if option.truth], scope)
        asked.add([picked], bare.label)
    stated = " ".join(f"**{choice.letter}.** {_sentence(choice.text)}" for choice in key)
    part = replace(
        bare,
        answer=",".join(choice.letter for choice in key),
        mistakes=tuple(mistakes),
        choices=tuple(choices),
        several=plan.spec.several or plan.spec.part_credit or len(key) > 1 or _may_have_several(plan),
        part_credit=plan.spec.part_credit,
        working=f"{stated} {plan.explain(scope)}".strip(),
    )
    return part, picked
