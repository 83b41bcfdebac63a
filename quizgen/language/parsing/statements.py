"""Turn a parsed template into a function of the scope: text, `{{ }}`, `if`, `for` and `set`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from jinja2 import nodes

from quizgen.errors import FormulaError
from quizgen.language.parsing.expressions import Compiler, measured
from quizgen.language.registry import Scope
from quizgen.language.wording import shown
from quizgen.model.figure import Figure
from quizgen.text.markup import escape

Write: TypeAlias = Callable[[Scope], str]

_FIGURE_STEPS = 200


def placed(scope: Scope, figure: Figure) -> str:
    """Add a figure to the problem, and give the Markdown that shows it."""
    scope.spend(_FIGURE_STEPS + sum(len(series.points) for series in figure.series))
    if figure not in scope.figures:
        scope.figures.append(figure)
    return f"![{escape(figure.alt)}](figure:{scope.figures.index(figure)})"


@contextmanager
def _local_names(scope: Scope) -> Iterator[None]:
    outer = scope.names
    scope.names = dict(outer)
    try:
        yield
    finally:
        scope.names = outer


class TemplateCompiler(Compiler):
    """Compiles text with Jinja's tags.

    `printed` collects the names that the text states, as opposed to those it only tests.
    """

    def __init__(self, known: Sequence[str]) -> None:
        super().__init__(known)
        self.printed: set[str] = set()
        self._assigns = False

    def template(self, tree: nodes.Node) -> Write:
        body = self._body(list(tree.iter_child_nodes()))
        if not self._assigns:
            return body

        def write(scope: Scope) -> str:
            with _local_names(scope):
                return body(scope)

        return write

    def _body(self, statements: Sequence[nodes.Node]) -> Write:
        pieces: list[str | Write] = []
        for statement in statements:
            match statement:
                case nodes.Output():
                    pieces += map(self._output, statement.nodes)
                case nodes.If():
                    pieces.append(self._if(statement))
                case nodes.For(recursive=False):
                    pieces.append(self._for(statement))
                case nodes.Assign():
                    pieces.append(self._set(statement))
                case _:
                    raise FormulaError("Only the tags if, for, set and raw can be used here.", statement.lineno)

        def write(scope: Scope) -> str:
            scope.spend(len(pieces))
            text = "".join([piece if isinstance(piece, str) else piece(scope) for piece in pieces])
            measured(scope, text)
            return text

        return write

    def _output(self, node: nodes.Expr) -> str | Write:
        if isinstance(node, nodes.TemplateData):
            return node.data
        self.used = set()
        evaluate = self.expression(node)
        self.printed |= self.used

        def write(scope: Scope) -> str:
            try:
                value = evaluate(scope)
                return placed(scope, value) if type(value) is Figure else measured(scope, shown(value))
            except FormulaError as error:
                error.line = error.line or node.lineno
                raise

        return write

    def _if(self, node: nodes.If) -> Write:
        branches = [(self.expression(branch.test), self._body(branch.body)) for branch in (node, *node.elif_)]
        otherwise = self._body(node.else_)
        return lambda scope: next((body for test, body in branches if test(scope)), otherwise)(scope)

    def _target(self, node: nodes.Node) -> Callable[[Scope, Any], None]:
        names = [each.name for each in (node, *node.iter_child_nodes()) if isinstance(each, nodes.Name)]
        self.known.update(names)
        self.steps += len(names)
        self._assigns = True

        def bind(scope: Scope, value: Any) -> None:
            values = [value] if isinstance(node, nodes.Name) else value
            if not isinstance(values, list | tuple) or len(values) != len(names):
                raise FormulaError(f"{', '.join(names)} need {len(names)} values each time.", node.lineno)
            scope.names.update(zip(names, values, strict=True))

        return bind

    def _set(self, node: nodes.Assign) -> Write:
        evaluate, bind = self.expression(node.node), self._target(node.target)
        return lambda scope: bind(scope, evaluate(scope)) or ""

    def _for(self, node: nodes.For) -> Write:
        sequence, bind = self.expression(node.iter), self._target(node.target)
        self.known.add("loop")
        before = self.steps
        test = self.expression(node.test or nodes.Const(True))
        body, otherwise = self._body(node.body), self._body(node.else_)
        steps_each = self.steps - before

        def write(scope: Scope) -> str:
            members = sequence(scope)
            if not isinstance(members, list | tuple | dict):
                raise FormulaError("'for' needs a list to go through.", node.lineno)
            scope.spend(len(members) * steps_each)
            with _local_names(scope):
                kept = [member for member in members if bind(scope, member) or test(scope)]
                texts, length = [], len(kept)
                for index, member in enumerate(kept):
                    bind(scope, member)
                    position = {"index": index + 1, "index0": index, "length": length}
                    scope.names["loop"] = position | {"first": index == 0, "last": index == length - 1}
                    texts.append(body(scope))
            return "".join(texts) if kept else otherwise(scope)

        return write
