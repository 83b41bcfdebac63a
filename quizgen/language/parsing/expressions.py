"""Turn a parsed expression into a function of the scope. Only what is listed here can happen."""

import operator
from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce
from types import MethodType
from typing import Any, TypeAlias

from jinja2 import nodes

from quizgen import limits
from quizgen.errors import FormulaError, QuizgenError, nearest
from quizgen.exact import Formula, Scenario, Undefined, apply, formula, is_numeric, number
from quizgen.exact.vectors import Vector, apply_to_any, itemwise
from quizgen.language.attributes import attribute
from quizgen.language.registry import FUNCTIONS, Scope
from quizgen.language.vectors import operate
from quizgen.language.wording import joined, shown
from quizgen.model.figure import Figure
from quizgen.model.subject import is_declared
from quizgen.text.markup import EATEN_BACKSLASH

Evaluate: TypeAlias = Callable[[Scope], Any]

_CONSTANTS = {"undefined": Formula(Undefined("it has no value"))}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, collection: item in collection,
    "notin": lambda item, collection: item not in collection,
}
OPERATION_OF_COMPARISON = {"eq": "eq", "ne": "ne", "lt": "lt", "lteq": "le", "gt": "gt", "gteq": "ge"}
# Names from other languages, where the nearest in spelling could give a wrong key.
_INSTEAD = {
    "log": "ln(x), log10(x) or log2(x)",
    "pow": "x ** y",
    "len": "length(values)",
    "int": "floor(x) or round(x)",
    "format": "places(x, 2) or percent(x)",
    "choice": "pick(a, b, c)",
    **dict.fromkeys(("randint", "random", "uniform", "runif"), "between(low, high, step)"),
}
# A step is about the work of one addition.
_CALL_STEPS, _POWER_STEPS, _SCENARIO_STEPS, _CHARACTERS_IN_A_STEP = 10, 40, 50, 20
_ITEMS_IN_A_STEP = 4


def measured(scope: Scope, value: Any, depth: int = 1) -> Any:
    """Charge the scope for a list or text, and refuse one that is too long."""
    if isinstance(value, str):
        if len(value) > limits.TEXT_CHARACTERS:
            raise FormulaError(f"This text is too long: the limit is {limits.TEXT_CHARACTERS:,} characters.")
        if len(value) >= _CHARACTERS_IN_A_STEP:
            scope.spend(len(value) // _CHARACTERS_IN_A_STEP)
    elif isinstance(value, Vector):
        scope.spend(len(value) // _ITEMS_IN_A_STEP)
    elif isinstance(value, (list, tuple, dict)):
        if len(value) > limits.LIST_ITEMS:
            raise FormulaError(f"This list is too long: the limit is {limits.LIST_ITEMS:,} items.")
        if depth > limits.LIST_DEPTH:
            raise FormulaError(f"This list is nested too deeply: the limit is {limits.LIST_DEPTH} levels.")
        scope.spend(len(value))
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            measured(scope, item, depth + 1)
    return value


def _index(value: object) -> int | None:
    if value is not None and number(value).denominator != 1:
        raise FormulaError(f"A position in a list must be a whole number, not {shown(value)}.")
    return None if value is None else int(number(value))


def _item(owner: Any, key: Any) -> Any:
    if isinstance(key, str):
        return attribute(owner, key)
    if not isinstance(owner, list | tuple | str | dict):
        raise FormulaError("Only a list, a mapping or text can be indexed with [ ].")
    if isinstance(owner, Vector) and isinstance(key, slice):
        return Vector(owner[key])
    if isinstance(owner, Vector) and -len(owner) <= (index := _index(key) or 0) < len(owner):
        return owner.item(index % len(owner))
    try:
        return owner[key if isinstance(key, slice) or isinstance(owner, dict) else _index(key)]  # type: ignore[index]
    except LookupError:
        raise FormulaError(f"There is no item {shown(key)} among these {len(owner)}; the first is 0.") from None


def _call(name: str, target: Callable[..., object], arguments: list[Any], keywords: dict[str, Any]) -> Any:
    try:
        return target(*arguments, **keywords)
    except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError) as error:
        import inspect

        parameters = [p for p in inspect.signature(target).parameters.values() if p.name != "scope"]
        usage = ", ".join(str(p.replace(annotation=p.empty)) for p in parameters)
        names = [p.name for p in parameters]
        takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters)
        if not takes_any and (unknown := [keyword for keyword in keywords if keyword not in names]):
            raise FormulaError(f"{name}() takes no '{unknown[0]}'.{nearest(unknown[0], names)}") from None
        raise FormulaError(f"{name}({usage}) cannot use these arguments: {error}.") from None


def _binary(symbol: str, left: Any, right: Any, scope: Scope) -> Any:
    if type(left) is Vector or type(right) is Vector:
        return measured(scope, operate(scope, symbol, left, right))
    if symbol == "+" and type(left) is type(right) and isinstance(left, str | list):
        return measured(scope, left + right)
    return apply(symbol, left, right)


def _conditional(test: Evaluate, then: Evaluate, otherwise: Evaluate, scope: Scope) -> Any:
    chosen, other = (then, otherwise) if test(scope) else (otherwise, then)
    result = chosen(scope)
    if type(result.value if isinstance(result, Formula) else result) is int:
        # `0 if c else a / b` must not turn into a count on some draws: its box would give the answer away.
        drawing, scope.drawing = scope.drawing, None
        with suppress(QuizgenError):
            if type(formula(other(scope)).value) is not int:
                result = Formula(Fraction(number(result)))
        scope.drawing = drawing
    return result


class Compiler:
    """Turns parsed expressions into functions of the scope.

    Checks each name against `known` as it compiles, so a typo is found even in a branch seldom taken.

    `steps` is the cost of running once through all that has been compiled. Lists and text are charged as they arise.
    """

    def __init__(self, known: Collection[str]) -> None:
        self.known = set(known)
        self.used: set[str] = set()
        self.steps = 0

    def expression(self, node: nodes.Node) -> Evaluate:
        self.steps += _POWER_STEPS if isinstance(node, nodes.Pow) else 1
        match node:
            case nodes.Const(value=str(text)) if EATEN_BACKSLASH.search(text):
                raise FormulaError(r"Inside quotes, a backslash starts an escape. Double it: '\\frac'.", node.lineno)
            case nodes.Const(value=value) | nodes.TemplateData(data=value):
                return lambda scope: value
            case nodes.Name():
                return self._name(node)
            case nodes.Getattr(attr=name):
                owner = self.expression(node.node)
                return lambda scope: attribute(owner(scope), name)
            case nodes.Getitem():
                owner, key = self.expression(node.node), self.expression(node.arg)
                if isinstance(node.arg, nodes.Slice):
                    return lambda scope: measured(scope, _item(owner(scope), key(scope)))
                return lambda scope: _item(owner(scope), key(scope))
            case nodes.Slice():
                ends = [self.expression(end or nodes.Const(None)) for end in (node.start, node.stop, node.step)]
                return lambda scope: slice(*(_index(end(scope)) for end in ends))
            case nodes.Call() | nodes.Filter() | nodes.Test():
                return self._call(node)
            case nodes.Compare():
                return self._comparison(node)
            case nodes.BinExpr(operator=symbol):
                left, right = self.expression(node.left), self.expression(node.right)
                if symbol == "and":
                    return lambda scope: left(scope) and right(scope)
                if symbol == "or":
                    return lambda scope: left(scope) or right(scope)
                return lambda scope: _binary(symbol, left(scope), right(scope), scope)
            case nodes.Not():
                operand = self.expression(node.node)
                return lambda scope: not operand(scope)
            case nodes.Neg():
                operand = self.expression(node.node)
                return lambda scope: apply_to_any("neg", operand(scope))
            case nodes.CondExpr():
                test, then, otherwise = map(self.expression, (node.test, node.expr1, node.expr2 or nodes.Const("")))
                return lambda scope: _conditional(test, then, otherwise, scope)
            case nodes.List() | nodes.Tuple():
                members = [self.expression(item) for item in node.items]
                return lambda scope: measured(scope, [member(scope) for member in members])
            case nodes.Dict():
                pairs = [(self.expression(pair.key), self.expression(pair.value)) for pair in node.items]
                return lambda scope: measured(scope, {key(scope): value(scope) for key, value in pairs})
            case nodes.Concat():
                pieces = [self.expression(piece) for piece in node.nodes]
                return lambda scope: measured(scope, joined(shown(piece(scope)) for piece in pieces))
        raise FormulaError(f"Problem files cannot use Jinja's {type(node).__name__}.", node.lineno)

    def _name(self, node: nodes.Name) -> Evaluate:
        name = node.name
        if name not in self.known:
            if name in _CONSTANTS:
                return lambda scope: _CONSTANTS[name]
            advice = " For Euler's number, write exp(1)." if name == "e" else nearest(name, self.known)
            advice = advice or " Name it under 'draw:', or put text in quotes."
            raise FormulaError(f"'{name}' is not defined above this line.{advice}", node.lineno)
        self.used.add(name)

        def look_up(scope: Scope) -> Any:
            try:
                return scope.names[name]
            except KeyError:
                raise FormulaError(f"'{name}' has no value in this draw.") from None

        return look_up

    def _comparison(self, node: nodes.Compare) -> Evaluate:
        first = self.expression(node.expr)
        links = [(link.op, self.expression(link.expr)) for link in node.ops]

        def compare(scope: Scope) -> bool | Vector:
            left, by_item = first(scope), []
            for relation, operand in links:
                right = measured(scope, operand(scope))
                if Vector in (type(left), type(right)) and relation in OPERATION_OF_COMPARISON:
                    by_item.append(itemwise(OPERATION_OF_COMPARISON[relation], left, right))
                elif not _COMPARISONS[relation](
                    formula(left) if type(left) is not int and is_numeric(left) else left, right
                ):
                    return False
                left = right
            return reduce(partial(itemwise, "and"), by_item) if by_item else True

        return compare

    def _call(self, node: nodes.Call | nodes.Filter | nodes.Test) -> Evaluate:
        if node.dyn_args or node.dyn_kwargs or node.node is None:
            raise FormulaError("Give arguments one by one, without * or **.", node.lineno)
        positional = [self.expression(argument) for argument in node.args]
        named = [(str(keyword.key), self.expression(keyword.value)) for keyword in node.kwargs]
        if len(dict(named)) < len(named):
            raise FormulaError("An argument is given twice.", node.lineno)
        self.steps += _CALL_STEPS
        target: Evaluate
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
            name, target = node.node.attr, self._method(node.node)
        else:
            if isinstance(node, nodes.Call):
                name = getattr(node.node, "name", "")
            else:
                name = node.name
                positional.insert(0, self.expression(node.node))
            if not is_declared(name, FUNCTIONS):
                raise FormulaError(f"There is no function or filter '{name}'.{self._instead_of(name)}", node.lineno)
            call, takes_scope = FUNCTIONS[name]
            target = lambda scope: call  # noqa: E731
            if takes_scope:
                positional.insert(0, lambda scope: scope)

        def evaluate(scope: Scope) -> Any:
            arguments = [measured(scope, argument(scope)) for argument in positional]
            keywords = {key: measured(scope, value(scope)) for key, value in named} if named else {}
            result = _call(name, target(scope), arguments, keywords)
            if isinstance(result, (Scenario, Figure)):
                scope.spend(_SCENARIO_STEPS)
            return measured(scope, result)

        return evaluate

    def _instead_of(self, name: str) -> str:
        if name in self.known:
            return f" To multiply, write {name} * (...)."
        if name in _INSTEAD:
            return f" Write {_INSTEAD[name]}."
        return f"{nearest(name, FUNCTIONS)} The manual's Functions page lists them all."

    def _method(self, node: nodes.Getattr) -> Evaluate:
        look_up = self.expression(node)

        def method(scope: Scope) -> Any:
            found = look_up(scope)
            if not isinstance(found, MethodType):
                raise FormulaError(f"'.{node.attr}' is a value, so leave out the brackets after it.")
            return found

        return method
