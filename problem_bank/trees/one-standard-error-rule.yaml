title: Choose a tree from a complexity table
difficulty: 2

draw:
  target: pick("claim severity", "days to settle a claim", "monthly customer spending")
  splits: '[0, 1, 2] + pick([3, 4, 6, 7], [4, 5, 6, 8], [3, 5, 7, 8], [4, 6, 7, 9])'
  cp: vector([between(200001, 259999), between(90001, 119999), between(40001, 49999), between(28001, 34999), between(18001, 24999), between(11001, 14999), 10000]) / 1000000
  # A row's CP is the fall in relative error for each split that the next row adds.
  falls: cp[:6] * (vector(splits[1:]) - vector(splits[:6]))
  relative: 1 - vector([0, falls[0], sum(falls[:2]), sum(falls[:3]), sum(falls[:4]), sum(falls[:5]), sum(falls)])
  lowest: between(4, 5)
  chosen: lowest - between(1, lowest - 2)
  least: relative[2] + between(0.002, 0.012, step=0.00001) - (0 if chosen == 2 else 0.03)
  row: vector(range(7))
  # The rows before the chosen one are more than a standard error above the minimum, and the rest are within it.
  above: (row < chosen) * (0.05 + 0.03 * (chosen - 1 - row)) + (row >= chosen) * 0.009 * abs(row - lowest)
  held_out: least + above + (row != lowest) * vector(several(7, 1, 300)) / 100000
  stump: max(relative[1] + between(0.015, 0.03, step=0.00001), held_out[1])
  xerror: round((row == 0) * between(1.001, 1.006, step=0.00001) + (row == 1) * stump + (row > 1) * held_out, 5)
  xstd: round(xerror * between(0.055, 0.065, step=0.001) + vector(several(7, 0, 999)) / 1000000, 6)
  xerror_min: xerror[lowest]
  xstd_min: xstd[lowest]

expect:
  - xerror_min == min(xerror) and min(xerror - relative) > 0
  - sum(xerror[:lowest] > xerror_min + xstd_min) == chosen

focus: wrong-standard-error

question: |
  A regression tree for {{ target }} was fitted with R's `rpart`. This is the table from `printcp`.

  ```
          CP nsplit rel error  xerror     xstd
  {% for i in range(7) %}
  {{ i + 1 }} {{ cp[i] | places(6) }}      {{ splits[i] }}   {{ relative[i] | places(5) }} {{ xerror[i] | places(5) }} {{ xstd[i] | places(6) }}
  {% endfor %}
  ```

parts:
  - ask: The number of leaves in the tree with the least cross-validation error
    id: leaves_at_minimum
    answer: splits[lowest] + 1
    hint: The cross-validation error is `xerror`. A tree has one more leaf than it has splits.
    explain: The least `xerror` is in row {{ lowest + 1 }}.
    mistakes:
      - {name: Counting splits for leaves, answer: "splits[lowest]", say: That is the number of splits. Add 1.}
      - {name: Choosing by training error, answer: "splits[6] + 1", say: "That tree has the least `rel error`, which is measured on the training data."}
  - ask: The highest cross-validation error that the one-standard-error rule will accept
    id: limit
    answer: xerror_min + xstd_min
    or_undefined: false
    hint: Both numbers come from the row with the least `xerror`.
    mistakes:
      - {id: wrong-standard-error, name: Taking the standard error from another row, answer: "xerror_min + xstd[0]", say: Use the standard error in the row of the minimum.}
      - {name: Subtracting the standard error, answer: xerror_min - xstd_min, say: "The rule accepts a little more error, so add."}
      - {name: Starting from the training error, answer: "round(relative[lowest], 5) + xstd_min", say: "Start from `xerror`, and not from `rel error`."}
  - ask: The number of leaves in the tree that the rule chooses
    id: leaves_by_rule
    answer: splits[chosen] + 1
    hint: Go down the table, and stop at the first row whose `xerror` is within the limit.
    explain: The first row within the limit is row {{ chosen + 1 }}.
    mistakes:
      - {name: Counting splits for leaves, answer: "splits[chosen]", say: That is the number of splits. Add 1.}
      - {name: Keeping the minimum, answer: "splits[lowest] + 1", say: A smaller tree is also within the limit.}
      - {name: Taking the largest tree within the limit, answer: "splits[6] + 1", say: The rule takes the smallest tree within the limit.}
  - ask: Explain why `rel error` keeps falling while `xerror` does not, and why the rule's tree might be preferred to the one in (a).
    points: 2
    lines: 4
    hint: On which data is each error measured? And how precisely is `xerror` known?
    model: >
      `rel error` is measured on the training data, where every split helps. `xerror` is measured on held-out folds, so it turns up when splits begin to fit noise.
      The tree with {{ splits[chosen] + 1 }} leaves is worse than the best by only {{ (xerror[chosen] - xerror_min) | places(3) }}, less than the standard error of {{ xstd_min | places(3) }}.
      It predicts about as well, and is more stable and easier to explain.
    checklist:
      - Says that one error is on training data, and the other on held-out data
      - Links the rise in the cross-validation error to overfitting
      - Says that the smaller tree is simpler, and worse only by an amount within the noise

solution:
  method: Find the least cross-validation error, add its standard error, and take the smallest tree that is within that limit.
  interpretation: >
    Both errors are relative to the training error of a tree with no splits, so the chosen tree leaves about {{ xerror[chosen] | percent(0) }} of that squared error on new data.
    To get it, prune with a `cp` between {{ cp[chosen] | places(6) }} and {{ cp[chosen - 1] | places(6) }}.

examples:
  - given:
      splits: [0, 1, 2, 4, 5, 6, 8]
      cp: vector([0.25, 0.1, 0.04, 0.03, 0.02, 0.012, 0.01])
      lowest: 5
      chosen: 3
      xerror: vector([1.002, 0.77, 0.69, 0.65, 0.64, 0.63, 0.645])
      xstd: vector([0.06, 0.047, 0.042, 0.04, 0.039, 0.038, 0.039])
    answers: [7, 0.668, 5]
