title: Three measures of a node's impurity
difficulty: 1

draw:
  s: story(tool="model")
  n: pick(20, 25, 40, 50, 80, 100, 200)
  positives: between(n // 10, n * 9 // 10)
  negatives: n - positives
  leaf: node(positives, negatives)

require:
  - positives != negatives

expect:
  - 0 < leaf.error < leaf.gini < leaf.entropy < 1

focus: log-base

question: |
  {{ s.intro }} The model is a classification tree. One of its nodes holds {{ s.positives(positives) }} and
  {{ s.negatives(negatives) }} from the training data.

parts:
  - ask: Classification error of the node
    answer: leaf.error
    or_undefined: false
  - ask: Gini index of the node, summed over both classes
    answer: leaf.gini
    or_undefined: false
  - ask: Entropy of the node, with logarithms to base 2
    answer: leaf.entropy
    places: 3
    or_undefined: false

solution:
  check: |
    With two classes, the Gini index is also $2pq$, and $2 \times {{ leaf.p }} \times {{ leaf.q }} = {{ leaf.gini }}$.
  interpretation: |
    As a leaf, this node would predict *{{ s.positive_label if positives > negatives else s.negative_label }}*, and be wrong about
    {{ min(positives, negatives) }} of its {{ s.count(n) }}. The three measures have different scales, so compare nodes on one of them at a
    time. Trees are usually grown on the Gini index or the entropy, which can reward a split for purer nodes even when no prediction changes.

examples:
  - given: {n: 40, positives: 10}
    answers: [0.25, 0.375, 0.811]
