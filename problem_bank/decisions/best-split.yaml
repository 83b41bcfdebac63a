title: Choose the better split by the Gini index
difficulty: 3

draw:
  s: story(tool="model", common=true)
  scale: pick(1, 2, 3, 5)
  positives: scale * pick(30, 36, 42, 48)
  parent: node(positives, 120 * scale - positives, "parent")
  narrow: scale * between(10, 18)
  wide: scale * between(18, 30)
  lefts: shuffle([narrow, 20 * scale - narrow], [wide, 40 * scale - wide])
  a: parent.split(lefts[0][0], lefts[0][1], "A")
  b: parent.split(lefts[1][0], lefts[1][1], "B")
  best: a if a.gain() > b.gain() else b

require:
  - wide < positives
  - abs(a.gain() - b.gain()) > 0.005 and min(a.gain(), b.gain()) > 0.005

expect:
  - max(a.after(), b.after()) < parent.gini

focus: children-unweighted

question: |
  {{ s.intro }} The model is a classification tree, grown with the Gini index (1 minus the sum of the squared class
  shares). One node holds {{ s.positives(parent.positives) }} and {{ s.negatives(parent.negatives) }}. There are two ways to split it.

  | Child node | {{ s.positive_label | capitalize }} | {{ s.negative_label | capitalize }} |
  |:--|:-:|:-:|
  {% for child in a.children + b.children %}
  | Split {{ child.label }} | {{ child.positives }} | {{ child.negatives }} |
  {% endfor %}

parts:
  - ask: Gini index of the parent node
    answer: parent.gini
  - ask: Reduction in the Gini index from split A
    answer: a.gain()
  - ask: Reduction in the Gini index from split B
    answer: b.gain()
  - ask: Which split does the tree make?
    shuffle: false
    choices:
      - text: Split A
        correct: best == a
        say: The tree takes the larger reduction, and split A gives the smaller one.
      - text: Split B
        correct: best == b
        say: The tree takes the larger reduction, and split B gives the smaller one.
    explain: It gives the larger reduction.

solution:
  method: For each split, average the children's Gini indexes with their sizes as weights. The better split leaves less impurity, and so removes more of the parent's.
  check: Both reductions are above 0, as they must be whenever the children differ in their mix.
  interpretation: |
    Split {{ "A" if best == a else "B" }} takes the Gini index from {{ parent.gini | places(3) }} to {{ best.after() | places(3) }}. A small child counts
    for little, however pure it is, because few {{ s.cases }} reach it. The choice looks only one step ahead, and only at the training data.

examples:
  - given: {scale: 1, positives: 36, wide: 24, lefts: "[[16, 4], [24, 16]]"}
    answers: [0.42, 0.1, 0.09, Split A]
