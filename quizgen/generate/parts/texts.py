"""Make a part whose answer is a word or a short phrase."""

import re
import unicodedata

from msgspec.structs import replace

from quizgen import limits
from quizgen.bank.problems.plan import PartPlan
from quizgen.errors import FormulaError
from quizgen.language import Scope
from quizgen.language.charts import unescaped
from quizgen.marking.words import is_right
from quizgen.model.problem import UNDEFINED, Part, WrongAnswer, stored_credit
from quizgen.text.markup import escape, series

# Other signs mean something in a blank of Moodle's or Canvas's, or have no one way to be typed.
_SIGNS = " -'’.,/&+()_"
_MEANS_NO_ANSWER = ("blank", "no answer")
_NUMBER_KEYS = ("symbol", "places", "significant", "tolerance", "unit", "or_undefined", "at_least", "at_most", "among")
_FORMATTED_NUMBER = re.compile(r"[^\w]*\d[\d\W]*")


def _phrase(value: object) -> str:
    if not isinstance(value, str):
        raise FormulaError("The answer is text, so its other answers and mistakes must be text too, in quotes.")
    text = " ".join(unicodedata.normalize("NFC", unescaped(value)).split())
    if text == UNDEFINED or _FORMATTED_NUMBER.fullmatch(text):
        raise FormulaError(f"'{text}' is a number written as text. Give the number itself, with no quotes or filter.")
    if text.lower() in _MEANS_NO_ANSWER:
        raise FormulaError(f"In a responses sheet, '{text}' means that the box was left empty. Use 'choices' for it.")
    kinds = {unicodedata.category(each)[0] for each in text if each not in _SIGNS}
    if "L" not in kinds or kinds - set("LMN") or len(text) > limits.TEXT_ANSWER_CHARACTERS:
        raise FormulaError(
            f"'{text[:80]}' will not do as a text answer, which has up to {limits.TEXT_ANSWER_CHARACTERS} letters, "
            f"digits and the signs{' '.join(_SIGNS)[1:]}. For anything else, use 'choices' or 'model'."
        )
    return text


def text_part(bare: Part, plan: PartPlan, key: str, scope: Scope) -> Part:
    """The `bare` part with its key, its other right answers and its mistakes."""
    if not plan.spec.ask:
        raise FormulaError("This part needs 'ask', to tell the student what to name.")
    if stray := [name for name in _NUMBER_KEYS if getattr(plan.spec, name) not in (None, "")]:
        raise FormulaError(f"The answer is the text '{key}', but '{stray[0]}' goes with a number.")
    accepted = (each(scope) for each in plan.accept)
    others = [text for value in accepted for text in (value if isinstance(value, list) else [value])]
    answer, *also = dict.fromkeys(map(_phrase, [key, *others]))
    part = replace(bare, answer=answer, also=tuple(also))
    if plan.spec.id:
        scope.names[plan.spec.id] = key
    mistakes = (
        WrongAnswer(
            each.mistake.id, _phrase(each.answer(scope)), each.mistake.name, each.say(scope), stored_credit(each.credit)
        )
        for each in plan.mistakes
    )
    stated = f"*{escape(answer)}*" + (f" (or {series(map(escape, also), 'or')})" if also else "")
    return replace(
        part,
        mistakes=tuple(each for each in mistakes if not is_right(part, each.answer)),
        working=f"{stated}. {plan.explain(scope)}".strip(),
    )
