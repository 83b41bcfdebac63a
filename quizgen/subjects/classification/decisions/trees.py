"""The impurity of a classification tree's node, and what a split gains."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from quizgen.errors import FormulaError, nearest
from quizgen.exact import Formula, Numeric, Quantity, Scenario, apply, count, declare_mistake, formula, total
from quizgen.language import Scope, function, readable
from quizgen.subjects.classification.explained import Wrong, explained, subscripted
from quizgen.subjects.classification.story import Story, current_story
from quizgen.text import markup

PURITY_FOR_IMPURITY = declare_mistake("purity-for-impurity", "Leaving out the “1 minus” of an impurity")
HALF_GINI = declare_mistake("half-gini", "Counting only one class in the Gini index")
LOG_BASE = declare_mistake("log-base", "Using the wrong base of logarithm")
UNWEIGHTED = declare_mistake("children-unweighted", "Averaging a split's children without their sizes")
AFTER_FOR_GAIN = declare_mistake("impurity-for-gain", "Confusing the impurity before a split, after it, and its gain")
OTHER_MEASURE = declare_mistake("other-impurity", "Giving one measure of impurity for another")
ENTROPY_SIGN = declare_mistake("entropy-sign", "Leaving the minus sign off the entropy")
ENTROPY_TERMS = declare_mistake("entropy-terms", "Leaving a class or a weight out of the entropy")
ODDS_FOR_SHARE = declare_mistake("odds-for-share", "Dividing one class by the other, not by the whole")
CHILDREN_ADDED = declare_mistake("children-added", "Adding up the impurities of a split's children")
ONE_CHILD = declare_mistake("one-child-only", "Judging a split by one of its children")
GAIN_REVERSED = declare_mistake("gain-reversed", "Subtracting the parent's impurity from the children's")

MEASURES = {"gini": ("Gini index", "G"), "entropy": ("entropy", "H"), "error": ("classification error", "E")}


def _rescaled(measure: str, impurity: Formula) -> list[Wrong]:
    """The mistakes that multiply every node's impurity by the same amount."""
    if measure == "gini":
        return [(HALF_GINI, impurity / 2, "That uses $p(1 - p)$ for one class. The index adds it over both classes.")]
    if measure != "entropy":
        return []
    return [
        (LOG_BASE, impurity * units, f"That uses {name} logarithms. Entropy in bits needs base 2.")
        for name, units in (("natural", apply("ln", 2)), ("base-10", apply("log10", 2)))
    ]


def _table(nodes: Iterable[Node], story: Story, shares: bool) -> str:
    header = ["Node", *map(markup.capitalised, (story.positive_label, story.negative_label))]
    rows = [[*header, *(["Total", "$p$", "$q$"] if shares else [])]]
    for node in nodes:
        sizes = [str(node.positives), str(node.negatives)]
        extra = [str(node.n), *(f"{size}/{node.n}" for size in sizes)] if shares else []
        rows.append([markup.capitalised(node.label) or "This node", *sizes, *extra])
    return markup.table(rows, "lc")


@readable(
    "A tree node",
    label="Its name",
    n="The number of cases",
    positives="The number of actual positives",
    negatives="The number of actual negatives",
    p="The share of positives",
    q="The share of negatives",
    gini="1 − p² − q²",
    entropy="In bits",
    error="The share in the smaller class",
    split="A split that sends this many of each class left, and the rest right",
)
class Node(Scenario):
    heading = "Counts."

    def __init__(self, positives: Numeric, negatives: Numeric, story: Story, label: str = "") -> None:
        self.positives, self.negatives = count(positives, "The positives"), count(negatives, "The negatives")
        self.n, self.label, self._story = self.positives + self.negatives, label, story
        if not self.n:
            raise FormulaError("A node needs at least one case.")
        self.p = Quantity("share positive", formula(self.positives) / self.n, "p")
        self.q = Quantity("share negative", formula(self.negatives) / self.n, "q")

    def __str__(self) -> str:
        return f"node({self.positives}, {self.negatives})"

    def _impurity(self, measure: str, definition: Formula, why: str, *wrong: Wrong) -> Quantity:
        name, letter = MEASURES[measure]
        others: list[Wrong] = [
            (OTHER_MEASURE, partial(getattr, self, id), f"That is the {other}, not the {name}.")
            for id, (other, _) in MEASURES.items()
            if id != measure
        ]
        symbol = subscripted(letter, self.label)
        return explained(name, symbol, definition, why, *wrong, *_rescaled(measure, definition), *others, source=self)

    @cached_property
    def gini(self) -> Quantity:
        squares = self.p**2 + self.q**2
        return self._impurity(
            "gini",
            1 - squares,
            "The Gini index is the chance that two cases, drawn from the node with replacement, differ in class.",
            (PURITY_FOR_IMPURITY, squares, "That is the sum of the squared shares. Subtract it from 1."),
            (HALF_GINI, 1 - self.p**2, "That subtracts only $p^2$. Subtract the other class's squared share too."),
            (HALF_GINI, 1 - self.q**2, "That subtracts only $q^2$. Subtract the other class's squared share too."),
        )

    @cached_property
    def entropy(self) -> Quantity:
        # A class that is absent adds nothing, since x log x tends to 0.
        logs = [(share, apply("log2", share)) for share in (self.p, self.q) if share]
        terms = [share * log for share, log in logs]
        bits = -total(terms)
        why = r"Weight the logarithm of each share by that share. On a calculator, $\log_2 x = \ln x / \ln 2$."
        return self._impurity(
            "entropy",
            bits,
            why,
            (ENTROPY_SIGN, -bits, "That leaves off the minus sign. The logarithm of a share is below 0."),
            *((ENTROPY_TERMS, -term, "That is one class's term. Add the other's.") for term in terms),
            (
                ENTROPY_TERMS,
                -total(log for _, log in logs),
                "That adds the logarithms without weighting them by the shares.",
            ),
        )

    @cached_property
    def error(self) -> Quantity:
        larger = apply("max", self.p, self.q)
        why = "The node predicts its larger class, so it is wrong about the smaller one."
        say = "That is the share that the node gets right. Subtract it from 1."
        return self._impurity(
            "error",
            1 - larger,
            why,
            (PURITY_FOR_IMPURITY, larger, say),
            (
                ODDS_FOR_SHARE,
                (1 - larger) / larger,
                "That divides the smaller class by the larger. Divide by the whole node.",
            ),
        )

    def split(self, positives: Numeric, negatives: Numeric, name: str = "") -> Split:
        """Send this many of each class to the left, and the rest to the right."""
        rest = self.positives - formula(positives), self.negatives - formula(negatives)
        left = Node(positives, negatives, self._story, f"{name} left".strip())
        return Split(self, [left, Node(*rest, self._story, f"{name} right".strip())], self._story, name)

    def derived(self) -> Iterable[Quantity]:
        return self.p, self.q

    def method(self) -> str:
        return "Every measure of impurity depends only on the shares of the classes in the node."

    def working(self) -> str:
        story = self._story
        opening = f"Write $p$ for a node's share of {story.positive_cases}, and $q$ for its share of the others."
        return markup.paragraphs(opening, _table([self], story, shares=True))


@readable(
    "A split of a node",
    parent="The node that is split",
    children="A list of nodes",
    after='The children\'s weighted `"gini"`, `"entropy"` or `"error"`',
    gain="The parent's impurity less `after`",
    table="The counts in each node",
)
class Split(Scenario):
    heading = "Counts."

    def __init__(self, parent: Node, children: Sequence[Node], story: Story, name: str = "") -> None:
        self.parent, self.children, self._story, self._name = parent, list(children), story, name
        # Kept, so that a solution knows which values it has already worked out.
        self._asked: dict[tuple[str, str], Quantity] = {}

    def __str__(self) -> str:
        return f"split({', '.join(map(str, self.children))})"

    def table(self) -> str:
        return _table(self.children, self._story, shares=False)

    def _plain_sum(self, measure: str) -> Formula:
        return total(getattr(child, measure) for child in self.children)

    def _plain_mean(self, measure: str) -> Formula:
        return self._plain_sum(measure) / len(self.children)

    def after(self, measure: str = "gini") -> Quantity:
        """The impurity of the children, weighted by their sizes."""
        if measure not in MEASURES:
            raise FormulaError(f"There is no measure '{measure}'.{nearest(measure, MEASURES)}")
        if ("after", measure) not in self._asked:
            name, letter = MEASURES[measure]
            before = getattr(self.parent, measure)
            weighted = total(formula(child.n) / self.parent.n * getattr(child, measure) for child in self.children)
            self._asked["after", measure] = explained(
                f"{name} after the split",
                subscripted(letter, f"after {self._name}".strip()),
                weighted,
                f"Find the {name} of each child, and weight it by the child's share of the {self._story.cases}.",
                (UNWEIGHTED, self._plain_mean(measure), self._unweighted),
                (CHILDREN_ADDED, self._plain_sum(measure), self._added),
                (
                    AFTER_FOR_GAIN,
                    before - weighted,
                    "That is what the split removes. Give what is left in the children.",
                ),
                (
                    AFTER_FOR_GAIN,
                    before,
                    f"That is the parent's {name}, which pools the children. Find each child's own.",
                ),
                *_rescaled(measure, weighted),
                source=self,
            )
        return self._asked["after", measure]

    def gain(self, measure: str = "gini") -> Quantity:
        """The parent's impurity minus `after`."""
        after = self.after(measure)
        if ("gain", measure) not in self._asked:
            before = getattr(self.parent, measure)
            self._asked["gain", measure] = explained(
                "information gain" if measure == "entropy" else f"reduction in the {before.name}",
                subscripted(r"\text{gain}", self._name),
                before - after,
                f"Weight each child's {before.name} by its share of the {self._story.cases}, "
                "and subtract the result from the parent's.",
                (UNWEIGHTED, before - self._plain_mean(measure), self._unweighted),
                (AFTER_FOR_GAIN, after, "That is the impurity left after the split. Subtract it from the parent's."),
                (CHILDREN_ADDED, before - self._plain_sum(measure), self._added),
                (GAIN_REVERSED, after - before, "That subtracts the wrong way. Take the children's from the parent's."),
                *(
                    (
                        ONE_CHILD,
                        before - getattr(child, measure),
                        "That uses one child alone. Average over them all, by size.",
                    )
                    for child in self.children
                ),
                (AFTER_FOR_GAIN, 1 - after, f"That subtracts from 1. Subtract from the parent's {before.name}."),
                *_rescaled(measure, before - after),
                source=self,
            )
        return self._asked["gain", measure]

    @property
    def _unweighted(self) -> str:
        sizes = markup.series(str(child.n) for child in self.children)
        return f"That gives the children equal weight, but they hold {sizes} {self._story.cases}."

    @property
    def _added(self) -> str:
        return f"That adds the children's impurities in full. Weight each by its share of the {self._story.cases}."

    def derived(self) -> Iterable[Quantity]:
        return [share for node in (self.parent, *self.children) for share in node.derived()]

    def method(self) -> str:
        return "Compare the parent's impurity with the average of its children's, weighted by their sizes."

    def opening(self) -> str:
        return "Write $p$ and $q$ for the shares of the two classes in a node."

    def working(self) -> str:
        return _table(self.children, self._story, shares=True)


@function
def node(scope: Scope, positives: Numeric, negatives: Numeric, label: str = "") -> Node:
    """A node of a tree."""
    return Node(positives, negatives, current_story(scope), label)


@function
def split_into(scope: Scope, children: list[list[Numeric]], labels: list[str] | None = None) -> Split:
    """A split from its children, each a pair [positives, negatives]."""
    story = current_story(scope)
    names = labels or [f"child {index}" for index in range(1, len(children) + 1)]
    nodes = [
        Node(positives, negatives, story, name) for (positives, negatives), name in zip(children, names, strict=True)
    ]
    parent = Node(sum(each.positives for each in nodes), sum(each.negatives for each in nodes), story, "parent")
    return Split(parent, nodes, story)
