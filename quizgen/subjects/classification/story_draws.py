"""Ways for a problem file to draw a story, and costs that suit it."""

from collections.abc import Mapping
from typing import Any

from quizgen.errors import FormulaError, QuizgenError, nearest
from quizgen.exact import Number, Numeric, number
from quizgen.exact.numbers import in_order
from quizgen.language import Scope, function
from quizgen.subjects.classification.stories_file import built_in_stories, stories_for_fields
from quizgen.subjects.classification.story import Story

# A cost is plausible within this factor of the typical one.
COST_SPREAD = 2
_ROUND_AMOUNTS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)


def _is_near(cost: Number, typical: Number) -> bool:
    return typical <= cost * COST_SPREAD and cost <= typical * COST_SPREAD


@function
def cost_near(scope: Scope, typical: Numeric) -> int:
    """A round number of dollars from half to twice `typical`, such as a story's `miss_cost`. It is at least 1."""
    amount = max(number(typical), 1)
    digits = len(str(int(amount)))
    amounts: set[int] = {each * 10**power // 100 for each in _ROUND_AMOUNTS for power in range(digits - 1, digits + 3)}
    return scope.stream.choice(sorted(each for each in amounts if _is_near(each, amount)))


def _stories(options: Mapping[str, Any]) -> Mapping[str, Story]:
    stories: Mapping[str, Story] = options.get("stories", {})
    return stories or (stories_for_fields() if options.get("field") else built_in_stories())


def check_field(options: Mapping[str, Any]) -> None:
    """Refuse a set's `field` if no story is in it."""
    fields = sorted({each.field.lower() for each in _stories(options).values()} - {""})
    if options["field"].lower() not in fields:
        advice = f"The fields are: {', '.join(fields)}." if fields else "Give your stories a 'field'."
        raise QuizgenError(f"No story has the field '{options['field']}'. {advice}")


@function
def story(
    scope: Scope,
    id: str = "",
    prevalence: Numeric | None = None,
    rare: bool = False,
    common: bool = False,
    field: str = "",
    tool: str = "",
    cost_ratio: Numeric | None = None,
) -> Story:
    """A setting. It can be named, or must suit a `prevalence`, a `rare` event (5% or less), a `common` one
    (25% or more), a `field`, a `tool`, or a `cost_ratio` of a miss to a false alarm."""
    stories = _stories(scope.options)
    if id and id not in stories:
        raise FormulaError(f"There is no story '{id}'.{nearest(id, stories)}")
    # The course's field overrules the problem's, though not a story that is asked for by name.
    course_field = "" if id else scope.options.get("field", "").lower()
    allowed = [each for each in stories.values() if not course_field or course_field == each.field.lower()]
    share = None if prevalence is None else number(prevalence)
    suitable = [
        each
        for each in allowed
        if id in ("", each.id)
        and (course_field or field in ("", each.field))
        and tool in ("", each.tool)
        and (share is None or (in_order(each.lowest, share) and in_order(share, each.highest)))
        and (not rare or each.can_be_rare)
        and (not common or each.can_be_common)
        and (cost_ratio is None or _is_near(number(cost_ratio) * each.false_alarm_cost, each.miss_cost))
    ]
    if not suitable and "stories" not in scope.options and not course_field:
        raise FormulaError("No story suits these conditions.")
    # An instructor's own stories, or those of their field, are used even where the numbers do not suit them.
    suitable = suitable or [each for each in allowed if course_field and each.tool == tool] or allowed
    fresh = [each for each in suitable if each.id not in scope.earlier_claims]
    chosen = scope.memory["story"] = scope.stream.choice(fresh or suitable)
    scope.claims.append(chosen.id)
    return chosen
