title: Take logarithms of a skewed variable
difficulty: 2

draw:
  settings:
    - {cases: liability claims, variable: payment}
    - {cases: hospital stays, variable: bill}
    - {cases: commercial fire claims, variable: loss}
  s: pick(settings)
  x: vector(shuffle(between(2, 4), between(5, 8), between(9, 14), between(18, 35), between(90, 240, step=10)))
  others:
    - {name: the number of earlier claims, summary: [0, 0, 0.9, 14], fault: 0}
    - {name: the days spent in the hospital last year, summary: [0, 0, 2.3, 96], fault: 0}
    - {name: the insured value in thousands of dollars, summary: [35, 260, 540, 9800], fault: 1}
    - {name: the number of employees, summary: [1, 12, 68, 4200], fault: 1}
    - {name: the percentage score on a safety audit, summary: [22, 91, 84, 100], fault: 2}
    - {name: the percentage of bills paid on time, summary: [8, 96, 87, 100], fault: 2}
  other: pick(others)

focus: mean-from-logs

question: |
  For five {{ s.cases }}, the {{ s.variable }} in thousands of dollars was {{ x | series }}. An analyst plans to model its natural logarithm.

  One of the predictors is $w$, {{ other.name }}. In the full data it has this summary.

  {{ [["Minimum", "Median", "Mean", "Maximum"], other.summary] | table }}

parts:
  - ask: The mean of the natural logarithms of the five values
    id: m
    answer: mean(ln(x))
    or_undefined: false
    hint: Take each logarithm first, and then average.
    mistakes:
      - {name: Taking the logarithm of the mean, answer: ln(mean(x)), say: That is the logarithm of the mean. Take the logarithms first.}
      - {name: Using logarithms to base 10, answer: mean(log10(x)), say: "Use natural logarithms, to base e."}
  - ask: That mean, transformed back to the original scale
    id: back_transformed
    answer: exp(m)
    unit: thousands of dollars
    places: 2
    hint: The exponential undoes a natural logarithm.
    mistakes:
      - {id: mean-from-logs, name: Expecting the mean back from the logarithms, answer: mean(x), say: "That is the ordinary mean. Undoing the mean logarithm gives the geometric mean, which is smaller."}
      - {name: Undoing a natural logarithm with a power of 10, answer: 10 ** m, say: Raise e to this power.}
  - ask: Would a logarithm make $w$ more symmetric?
    hint: Compare the mean with the median for the direction of the skew. Then look at the minimum.
    choices:
      - {text: "It would help, but only after adding a constant", correct: other.fault == 0, say: A constant is needed only for a right-skewed variable with values of 0 or less.}
      - {text: "Yes, and the values can be used as they are", correct: other.fault == 1, say: That needs a long right tail and a minimum above 0.}
      - {text: "No, since its long tail is on the wrong side", correct: other.fault == 2, say: The mean is above the median and the maximum is far out. That is a right skew.}
  - ask: Give one benefit of taking the logarithm of the {{ s.variable }}, and explain the danger in using your answer to (b) to budget for 100 such {{ s.cases }}.
    points: 2
    lines: 4
    hint: A total is the number of cases times their ordinary mean.
    model: >
      The logarithm pulls in the long right tail, so that the value of {{ max(x) }} no longer dominates a least-squares fit.
      But transforming back gives the geometric mean, {{ exp(mean(ln(x))) | places(1) }} thousand dollars, while the ordinary mean is
      {{ mean(x) | places(1) }} thousand. A total depends on the ordinary mean, so the budget would be far too low.
    checklist:
      - Says that the logarithm reduces the skew, or the pull of large values
      - Says that the back-transformed mean is below the ordinary mean
      - Concludes that the budget would be too low

solution:
  method: Average on the logarithmic scale, and then undo the logarithm. The two steps do not cancel.
  check: The geometric mean is also the fifth root of the product, ${{ x | join(" \\times ") }}$, and that root is {{ ((x[0] * x[1] * x[2] * x[3] * x[4]) ** 0.2) | places(2) }}.
  interpretation: The back-transformed mean is only {{ (exp(mean(ln(x))) / mean(x)) | percent(0) }} of the ordinary one. A GLM with a log link avoids this, because it models the logarithm of the mean and leaves the target as it is.

examples:
  - given: {x: "vector([2, 5, 10, 20, 50])", other: "others[0]"}
    answers: [2.3026, 10, It would help]
