title: The information gain of a three-way split
difficulty: 2

draw:
  s: story(tool="model", common=true)
  sizes: shuffle(pick(10, 20), pick(30, 40), 50)
  shares: shuffle(pick(0, 0, 0.1), pick(0.2, 0.3), pick(0.5, 0.6, 0.8))
  found: products(sizes, shares)
  split: split_into([[found[0], sizes[0] - found[0]], [found[1], sizes[1] - found[1]], [found[2], sizes[2] - found[2]]], ["north", "central", "south"])

require:
  - split.parent.positives != split.parent.negatives

expect:
  - 0 < split.gain("entropy") < split.parent.entropy

focus: children-unweighted

question: |
  {{ s.intro }} The model is a classification tree. It splits a node of {{ s.count(split.parent.n) }} by region, into the three
  children below. Measure impurity by the entropy, with logarithms to base 2, and take $0 \log_2 0$ to be 0.

  {{ split | table }}

parts:
  - ask: Entropy of the parent node
    answer: split.parent.entropy
    places: 3
    hint:
      - Add up the three children, class by class, to get the parent and its shares $p$ and $q$.
      - The entropy is $-p \log_2 p - q \log_2 q$. On a calculator, $\log_2 x = \ln x / \ln 2$.
    or_undefined: false
  - ask: Entropy after the split, over the three children together
    answer: split.after("entropy")
    places: 3
    or_undefined: false
  - ask: Information gain
    answer: split.gain("entropy")
    places: 3
    or_undefined: false

solution:
  method: Add up the children to get the parent. The information gain is the parent's entropy minus the average of the children's, weighted by their sizes.
  interpretation: |
    Knowing the region removes about {{ (split.gain("entropy") / split.parent.entropy) | percent(0) }} of the uncertainty about the class of these
    {{ s.cases }}. A split can never raise the entropy of the training data, and one with many children tends to gain by chance alone, so
    confirm it on other data.

examples:
  - given: {sizes: [20, 30, 50], shares: [0, 0.2, 0.6]}
    answers: [0.943, 0.702, 0.241]
