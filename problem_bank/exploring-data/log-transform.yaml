title: Take logarithms of a skewed variable
difficulty: 2

draw:
  settings:
    - cases: liability claims
      variable: payment
      predictors: [the insured's number of earlier claims, the insured's number of employees, the insured's percentage score on a safety audit]
    - cases: hospital stays
      variable: bill
      predictors: [the patient's number of earlier stays, the patient's distance from home in miles, the percentage of prescriptions that the patient filled on time]
    - cases: commercial fire claims
      variable: loss
      predictors: [the building's number of earlier claims, the insured value in tens of thousands of dollars, the building's percentage score on a fire inspection]
  s: pick(settings)
  x: vector(shuffle(between(2, 4), between(5, 8), between(9, 14), between(18, 35), between(90, 240, step=10)))
  # The predictors and their summaries are, in order, right-skewed from 0, right-skewed and positive, and left-skewed.
  kind: between(0, 2)
  summaries:
    - "[0, 0, between(0.6, 1.4, step=0.1), between(11, 19)]"
    - "[between(1, 3), between(11, 24), between(48, 75), between(1800, 2900, step=100)]"
    - "[between(8, 25), between(91, 96), between(82, 87), 100]"

focus: mean-from-logs

question: |
  For five {{ s.cases }}, the {{ s.variable }} in thousands of dollars was {{ x | series }}. An analyst plans to model its natural logarithm.

  One of the predictors is $w$, {{ s.predictors[kind] }}. In the full data it has this summary.

  {{ [["Minimum", "Median", "Mean", "Maximum"], summaries[kind]] | table(align="rrrr") }}

parts:
  - ask: The mean of the natural logarithms of the five values
    id: m
    answer: mean(ln(x))
    or_undefined: false
    hint: Take each logarithm first, and then average.
    mistakes:
      - {name: Taking the logarithm of the mean, answer: ln(mean(x)), say: That is the logarithm of the mean. Take the logarithms first.}
      - {name: Using logarithms to base 10, answer: mean(log10(x)), say: "Use natural logarithms, to base e."}
  - ask: The mean of the five natural logarithms, transformed back to the original scale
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
    explain: >
      {% if kind == 2 %}The mean is below the median, so the long tail is on the left. A logarithm would stretch it further.
      {% else %}The mean is above the median, so the long tail is on the right. The minimum is {{ "0, which has no logarithm" if kind == 0 else "above 0" }}.
      {% endif %}
    choices:
      - {text: "It would help, but only after adding a constant", correct: kind == 0, say: A constant is needed only for a right-skewed variable with values of 0 or less.}
      - {text: "Yes, and the values can be used as they are", correct: kind == 1, say: That needs a long right tail and a minimum above 0.}
      - {text: "No, since its long tail is on the wrong side", correct: kind == 2, say: The mean is above the median and the maximum is far out. That is a right skew.}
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
  - given: {x: "vector([2, 5, 10, 20, 50])", kind: 0}
    answers: [2.3026, 10, It would help]
