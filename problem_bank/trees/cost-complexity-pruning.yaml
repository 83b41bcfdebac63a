title: Prune by cost and complexity
difficulty: 2

draw:
  target: pick("claim severity", "length of hospital stay", "annual customer spending")
  # Each further leaf gains less than the one before, as in a sequence of pruned trees.
  gains: '[between(200, 300, step=10), between(110, 170, step=10), between(60, 90, step=2), between(24, 44, step=2), between(6, 14, step=2)]'
  root: between(900, 1400, step=50)
  leaves: vector(range(1, 7))
  rss: root - vector([0, gains[0], sum(gains[:2]), sum(gains[:3]), sum(gains[:4]), sum(gains)])
  best: between(2, 5)
  alpha: between(gains[best - 1] + 3, gains[best - 2] - 3)
  costs: rss + alpha * leaves
  size: between(2, 6)
  change: pick("raised", "lowered")

focus: splits-for-leaves

question: |
  A regression tree for {{ target }} was grown to six leaves, and pruned back one split at a time.

  {{ [["Leaves"] + leaves, ["Training RSS"] + rss] | table }}

  Cost-complexity pruning chooses the tree with the least $\text{RSS} + \alpha \times \text{leaves}$. Take $\alpha = {{ alpha }}$.

parts:
  - ask: The penalized cost of the tree with {{ size }} leaves
    id: cost
    answer: rss[size - 1] + alpha * size
    hint: Charge $\alpha$ for every leaf.
    mistakes:
      - {id: splits-for-leaves, name: Counting splits for leaves, answer: "rss[size - 1] + alpha * (size - 1)", say: "This penalty counts leaves, of which there is one more than there are splits."}
      - {name: Subtracting the penalty, answer: "rss[size - 1] - alpha * size", say: The penalty is added.}
      - {name: Charging the penalty once, answer: "rss[size - 1] + alpha", say: Multiply the penalty by the number of leaves.}
  - ask: How many leaves does the chosen tree have?
    hint: A leaf is worth keeping if it lowers the RSS by more than $\alpha$.
    shuffle: false
    explain: From one leaf to six, the penalized costs are {{ costs | series }}.
    choices:
      - {text: 2 leaves, correct: best == 2, say: &cheaper Another tree has a lower penalized cost.}
      - {text: 3 leaves, correct: best == 3, say: *cheaper}
      - {text: 4 leaves, correct: best == 4, say: *cheaper}
      - {text: 5 leaves, correct: best == 5, say: *cheaper}
      - {text: 6 leaves, name: Ignoring the penalty, say: That has the least RSS. Add the penalty.}
  - ask: If $\alpha$ is gradually {{ change }}, the value at which another tree first ties with the chosen one
    id: tie
    symbol: \alpha
    answer: rss[best - 2] - rss[best - 1] if change == "raised" else rss[best - 1] - rss[best]
    hint: Two trees that differ by one leaf tie when the penalty equals the difference in their RSS.
    explain: The next tree to be chosen has {{ (best - 1 if change == "raised" else best + 1) | plural("leaf", "leaves") }}.
    mistakes:
      - {name: Moving the penalty the wrong way, answer: 'gains[best - 1] if change == "raised" else gains[best - 2]', say: "A higher penalty favors a smaller tree, and a lower one a larger tree."}
      - {name: Giving the change for the value, answer: 'gains[best - 2] - alpha if change == "raised" else alpha - gains[best - 1]', say: That is how far the penalty moves. Give the value that it reaches.}
  - ask: Explain why the tree with the least training RSS is not simply used, and how $\alpha$ should be chosen.
    points: 2
    lines: 4
    hint: Can a split ever raise the training RSS?
    model: >
      No split can raise the training RSS, so it always favors the largest tree, whose last splits may only fit noise. Pruning accepts a little more bias for less variance.
      Choose $\alpha$ by cross-validation on the training data, taking the value with the least error on the held-out folds, or a larger one that does almost as well.
    checklist:
      - Says that the training RSS always favors the largest tree, which may overfit
      - Says that pruning trades bias for lower variance
      - Chooses the penalty by cross-validation, and not on the test set

solution:
  method: Add the penalty to each tree's RSS, and take the lowest total.
  interpretation: The last leaf kept lowers the RSS by {{ gains[best - 2] }}, which is more than its price of {{ alpha }}. The next would lower it by only {{ gains[best - 1] }}. R's `rpart` gives the penalty as `cp`, a share of the root's RSS, which here is {{ alpha }}/{{ root }}, or {{ (alpha / root) | places(4) }}.

examples:
  - given: {gains: [300, 150, 80, 30, 10], root: 1000, best: 4, alpha: 50, size: 3, change: '"raised"'}
    answers: [700, 4 leaves, 80]
