title: Choose the better split by the Gini index
difficulty: 3

draw:
  s: story(tool="model", common=true)
  scale: pick(1, 2, 3, 5)
  positives: scale * pick(30, 36, 42, 48)
  parent: node(positives, 120 * scale - positives, "parent")
  # One split cuts off a small child that is nearly pure. The other has two large children, both more mixed.
  small: scale * pick(10, 15, 20)
  strays: scale * between(0, 2)
  large: scale * pick(40, 50, 60)
  held: round(positives * between(0.70, 0.90, step=0.05))
  lefts: shuffle([small - strays, strays], [min(held, large), max(large - held, 0)])
  a: parent.split(lefts[0][0], lefts[0][1], "A")
  b: parent.split(lefts[1][0], lefts[1][1], "B")
  third: round(max(a.gain(), b.gain()) + pick(1, -1, -1) * between(0.006, 0.020, step=0.002), 3)
  best: a if a.gain() > b.gain() else b
  purest: a if min(a.children[0].gini, a.children[1].gini) < min(b.children[0].gini, b.children[1].gini) else b

require:
  - held < large and abs(a.gain() - b.gain()) > 0.005 and min(a.gain(), b.gain()) > 0.02
  - min(a.children[0].gini, a.children[1].gini) != min(b.children[0].gini, b.children[1].gini)
  - min(purest.children[0].gini, purest.children[1].gini) == node(small - strays, strays).gini

expect:
  - max(a.after(), b.after()) < parent.gini

focus: children-unweighted

question: |
  {{ s.intro }} The model is a classification tree, grown with the Gini index (1 minus the sum of the squared class
  shares). One node holds {{ s.positives(parent.positives) }} and {{ s.negatives(parent.negatives) }}. Here are two ways to split it.

  | Child node | {{ s.positive_label | capitalize }} | {{ s.negative_label | capitalize }} |
  |:--|:-:|:-:|
  {% for child in a.children + b.children %}
  | Split {{ child.label }} | {{ child.positives }} | {{ child.negatives }} |
  {% endfor %}

parts:
  - ask: Gini index of the parent node
    answer: parent.gini
    or_undefined: false
  - ask: Reduction in the Gini index from split A
    answer: a.gain()
    or_undefined: false
  - ask: Reduction in the Gini index from split B
    answer: b.gain()
    or_undefined: false
  - ask: The only other candidate, split C, reduces the Gini index by {{ third | places(3) }}. Which split does the tree make?
    hint: The tree wants the least impurity left over all the {{ s.cases }}, not in any one child.
    shuffle: false
    choices:
      - text: Split A
        correct: a.gain() > b.gain() and a.gain() > third
        name: &smaller Choosing a split with a smaller gain
        say: The tree takes the largest reduction, and split A's is not the largest.
      - text: Split B
        correct: b.gain() > a.gain() and b.gain() > third
        name: *smaller
        say: The tree takes the largest reduction, and split B's is not the largest.
      - text: Split C
        correct: third > a.gain() and third > b.gain()
        name: *smaller
        say: The tree takes the largest reduction, and split C's is not the largest.
    explain: It gives the largest reduction of the three.

solution:
  method: For each split, average the children's Gini indexes with their sizes as weights. The better split leaves less impurity, and so removes more of the parent's.
  check: |
    With two classes and two children, the reduction is also twice the product of the children's weights, times the squared gap between their values of $p$.
    {% for split in [a, b] %}
    {% set left = split.children[0] %}
    {% set right = split.children[1] %}
    For split {{ "A" if split == a else "B" }}, $2 \times \frac{ {{ left.n }} }{ {{ parent.n }} } \times \frac{ {{ right.n }} }{ {{ parent.n }} } \times \left(\frac{ {{ left.positives }} }{ {{ left.n }} } - \frac{ {{ right.positives }} }{ {{ right.n }} }\right)^2$ comes to {{ split.gain() | places(4) }}.
    {% endfor %}
  interpretation: |
    A tree judges a split by all its children, and not by the purest one.
    Of splits A and B, split {{ "A" if purest == a else "B" }} has the purest child, with {{ small }} of the {{ s.count(parent.n) }}.
    {% if purest == best %}Here that is enough to beat the other, but only the weighted average can show it.
    {% else %}Yet split {{ "A" if best == a else "B" }} reduces the impurity more, because each child counts only in proportion to its size.
    {% endif %}The tree's choice looks only one step ahead, and only at the training data.

examples:
  - given: {scale: 1, positives: 36, small: 20, strays: 2, lefts: "[[18, 2], [24, 16]]", third: 0.130}
    answers: [0.42, 0.144, 0.09, Split A]
