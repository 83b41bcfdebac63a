"""A condition that can also be had as a formula, so that marking can try it on a student's own numbers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from jinja2 import nodes

from quizgen.errors import Place, QuizgenError
from quizgen.exact import Formula, Undefined, apply, is_numeric
from quizgen.language.parsing.expressions import OPERATION_OF_COMPARISON, Compiler
from quizgen.language.parsing.syntax import parse_formula
from quizgen.language.registry import Scope
from quizgen.language.source import Expression


def _traced(node: nodes.Node, compiler: Compiler) -> Callable[[Scope], Formula]:
    """Comparisons of numbers, and the logic that joins them, keep their operands. All else becomes a plain 1 or 0."""
    if isinstance(node, nodes.Not):
        inner = _traced(node.node, compiler)
        return lambda scope: apply("not", inner(scope))
    if isinstance(node, nodes.And | nodes.Or):
        left, right = _traced(node.left, compiler), _traced(node.right, compiler)

        def joined(scope: Scope) -> Formula:
            first = left(scope)
            # The left side may be there to guard the right, which then has no value.
            with suppress(QuizgenError, TypeError, ValueError):
                return apply(node.operator, first, right(scope))
            return first

        return joined
    holds = compiler.expression(node)
    if not isinstance(node, nodes.Compare) or any(link.op not in OPERATION_OF_COMPARISON for link in node.ops):
        return lambda scope: Formula(int(bool(holds(scope))))
    sides = [compiler.expression(side) for side in (node.expr, *(link.expr for link in node.ops))]

    def compared(scope: Scope) -> Formula:
        with suppress(QuizgenError):
            values = [side(scope) for side in sides]
            if all(map(is_numeric, values)):
                links = zip(node.ops, pairwise(values), strict=True)
                result = apply("and", *(apply(OPERATION_OF_COMPARISON[link.op], a, b) for link, (a, b) in links))
                if not isinstance(result.value, Undefined):
                    return result
        return Formula(int(holds(scope)))

    return compared


class Condition(Expression):
    def __init__(self, text: str, place: Place, known: Sequence[str]) -> None:
        super().__init__(text, place, known)
        self._known = tuple(known)
        self._traced: Callable[[Scope], Formula] | None = None

    def as_formula(self, scope: Scope) -> Formula:
        """A formula that is 1 if the condition holds, and otherwise 0. Call `holds` first, which reports faults."""
        if self._traced is None:
            self._traced = _traced(parse_formula(self.text), Compiler(self._known))
        return self._traced(scope)
