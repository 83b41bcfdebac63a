title: Choose a split in a regression tree
difficulty: 3

draw:
  settings:
    - {cases: fire claims, x: Building age, y: Loss, unit: thousands of dollars, step: 10}
    - {cases: disability claims, x: Years of service, y: Duration, unit: weeks, step: 4}
    - {cases: delivery vans, x: Age in years, y: Repair cost, unit: hundreds of dollars, step: 2}
  s: pick(settings)
  x: s.step * vector(range(1, 7))
  y: vector(sort(sample(range(4, 26), 6))) + vector(several(6, -2, 2))
  cuts: s.step * vector([2.5, 3.5, 4.5])
  rss: vector([var(y[:2]) + 3 * var(y[2:]), 2 * var(y[:3]) + 2 * var(y[3:]), 3 * var(y[:4]) + var(y[4:])])
  asked: between(0, 2)
  y1: y[:asked + 2]
  y2: y[asked + 2:]
  best: where([0, 1, 2], rss == min(rss))[0]
  jumps: y[2:5] - y[1:4]
  # The largest step between neighbors must often be the wrong place to cut.
  obvious: pick(true, false, false, false, false)

require:
  - sort(rss)[1] - min(rss) > 1 and whole(mean(y) * 2)
  - obvious or jumps[best] < max(jumps)

focus: variances-added

question: |
  A node of a regression tree holds six {{ s.cases }}. The target is {{ s.y | lower }}, in {{ s.unit }}.

  {{ [[s.x ~ ", $x$"] + x, [s.y ~ ", $y$"] + y] | table }}

  The tree splits to minimize the residual sum of squares (RSS), and each leaf must hold at least two records.

parts:
  - ask: The RSS of the node before it is split
    id: before
    symbol: \text{RSS}_\text{before}
    answer: sum((y - mean(y)) ** 2)
    places: 2
    or_undefined: false
    hint: The node predicts the mean of its six values.
    mistakes:
      - {name: Giving the mean square, answer: mean((y - mean(y)) ** 2), say: "Add the squared residuals, and do not divide."}
      - {name: Giving the variance, answer: var(y), say: "That is the variance. Add the squared residuals, and do not divide."}
      - {name: Leaving residuals unsquared, answer: sum(abs(y - mean(y))), say: Square each residual.}
  - ask: The total RSS after the split $x < {{ cuts[asked] }}$
    id: after
    symbol: \text{RSS}_\text{after}
    answer: sum((y1 - mean(y1)) ** 2) + sum((y2 - mean(y2)) ** 2)
    places: 2
    or_undefined: false
    hint: Measure each value from the mean of its own side, and add the squares from both sides.
    mistakes:
      - {id: variances-added, name: Adding the leaves' mean squares, answer: mean((y1 - mean(y1)) ** 2) + mean((y2 - mean(y2)) ** 2), say: Add the sums of squares themselves. Averaging first loses the sizes of the leaves.}
      - {name: Weighting sums of squares, answer: ((asked + 2) * (asked + 1) * var(y1) + (4 - asked) * (3 - asked) * var(y2)) / 6, say: "A sum of squares already reflects its leaf's size, so it needs no weight."}
      - {name: Giving the reduction, answer: "5 * var(y) - rss[asked]", say: "That is the reduction, and not what remains."}
  - ask: The proportion of the node's RSS that the split $x < {{ cuts[asked] }}$ removes
    id: removed
    answer: (before - after) / before
    places: 3
    or_undefined: false
    hint: Compare the fall with the RSS before the split.
    mistakes:
      - {name: Giving the share that remains, answer: after / before, say: That is the proportion that remains.}
      - {name: Dividing by the new value, answer: (before - after) / after, say: Divide by the RSS before the split.}
  - ask: Which split does the tree make?
    points: 2
    hint: Repeat (b) for the other two cuts.
    shuffle: false
    explain: From left to right, the three cuts leave {{ rss | places(2) | series }}.
    choices:
      - {text: "$x < {{ cuts[0] }}$", correct: best == 0, say: &lower Another cut leaves a lower total RSS.}
      - {text: "$x < {{ cuts[1] }}$", correct: best == 1, say: *lower}
      - {text: "$x < {{ cuts[2] }}$", correct: best == 2, say: *lower}

solution:
  method: Each leaf predicts its own mean. Try every allowed cut, and take the one that leaves the least RSS over both leaves.
  check: >
    The fall in RSS is also the product of the leaves' sizes over their total, times the squared gap between their means. For the split in (b),
    $\frac{ {{ asked + 2 }} \times {{ 4 - asked }} }{6} \left(\frac{ {{ sum(y1) }} }{ {{ asked + 2 }} } - \frac{ {{ sum(y2) }} }{ {{ 4 - asked }} }\right)^2$ comes to
    {{ ((asked + 2) * (4 - asked) / 6 * (mean(y1) - mean(y2)) ** 2) | places(2) }}.
  interpretation: >
    The best split predicts {{ mean(y[:best + 2]) | places(2) }} when $x$ is below {{ cuts[best] }}, and {{ mean(y[best + 2:]) | places(2) }} otherwise.
    The search is greedy, since it takes the best split now without looking ahead to later ones.

examples:
  - given: {s: "settings[0]", y: "vector([4, 6, 8, 16, 18, 20])", asked: 0, obvious: true}
    answers: [232, 85, 0.634, "$x < 35$"]
