title: What does the penalty charge?
difficulty: 2

draw:
  settings:
    - {firm: A health plan, target: yearly cost, predictors: [Age, Weight, Exercise], sign: -1}
    - {firm: A home insurer, target: claim size, predictors: [Floor area, Rooms, Roof age], sign: 1}
    - {firm: A lender, target: loss on default, predictors: [Balance, Term, Collateral], sign: -1}
  s: pick(settings)
  method: pick("ridge regression", "the lasso")
  b_0: between(8, 15)
  a: vector([between(2.5, 4, step=0.5), 0, s.sign * between(0.5, 2, step=0.5)])
  b: vector([between(1.5, 2.5, step=0.5), between(1, 2.5, step=0.5), s.sign * between(0.5, 2, step=0.5)])
  lambda: pick(2, 4, 6, 8, 10)
  RSS_A: between(180, 260)
  RSS_B: RSS_A + pick(-1, 1) * between(2, 14)
  ridge: method == "ridge regression"
  size_A: sum(a ** 2) if ridge else sum(abs(a))
  size_B: sum(b ** 2) if ridge else sum(abs(b))

require:
  - size_A != size_B and RSS_A + lambda * size_A != RSS_B + lambda * size_B
  - (RSS_A - RSS_B) * (size_A - size_B) < 0

question: |
  {{ s.firm }} models {{ s.target }} by **{{ method }}**, on standardized predictors. The fit minimizes the residual sum of squares (RSS) plus
  $\lambda$ times the method's penalty, with no other constants. Here $\lambda = {{ lambda }}$. Compare two candidate sets of coefficients.

  | Candidate | Intercept | {{ s.predictors | join(" | ") }} | RSS |
  |:--|--:|--:|--:|--:|--:|
  | A | {{ b_0 }} | {{ a | places(1) | join(" | ") }} | {{ RSS_A }} |
  | B | {{ b_0 }} | {{ b | places(1) | join(" | ") }} | {{ RSS_B }} |

parts:
  - ask: The quantity to be minimized, for candidate A
    id: A
    answer: RSS_A + lambda * sum(a ** 2) if ridge else RSS_A + lambda * sum(abs(a))
    places: 1
    or_undefined: false
    hint: Ridge adds up the squares of the slopes, and the lasso their absolute values. Neither charges for the intercept.
    mistakes:
      - {name: &swap Mixing up ridge and lasso, answer: RSS_A + lambda * (sum(abs(a)) if ridge else sum(a ** 2)), say: &other That is the other method's penalty.}
      - {name: &intercept Penalizing the intercept, answer: RSS_A + lambda * (size_A + (b_0 ** 2 if ridge else b_0)), say: &free The intercept is not penalized.}
      - {name: &signs Letting coefficients cancel, answer: RSS_A + lambda * sum(a), say: &plain That adds the slopes as they stand. The penalty is on their absolute values or their squares.}
      - {name: &alone Giving the penalty alone, answer: lambda * size_A, say: &add That is the penalty. Add the RSS.}
  - ask: The quantity to be minimized, for candidate B
    id: B
    answer: RSS_B + lambda * sum(b ** 2) if ridge else RSS_B + lambda * sum(abs(b))
    places: 1
    or_undefined: false
    mistakes:
      - {name: *swap, answer: RSS_B + lambda * (sum(abs(b)) if ridge else sum(b ** 2)), say: *other}
      - {name: *intercept, answer: RSS_B + lambda * (size_B + (b_0 ** 2 if ridge else b_0)), say: *free}
      - {name: *signs, answer: RSS_B + lambda * sum(b), say: *plain}
      - {name: *alone, answer: lambda * size_B, say: *add}
  - ask: Which candidate does the method prefer?
    hint: Compare the totals, not the RSS alone.
    shuffle: false
    choices:
      - {text: Candidate A, correct: A < B, name: &name Not choosing the lower penalized total, say: &say The other candidate has the lower total.}
      - {text: Candidate B, correct: B < A, name: *name, say: *say}
    explain: It has the lower total.
  - ask: Explain why the predictors were standardized first.
    points: 2
    lines: 4
    hint: What happens to a coefficient if its predictor is measured in units a thousand times as large?
    model: |
      The penalty depends on the sizes of the coefficients, and those depend on units. Measuring a predictor in thousands makes its coefficient a
      thousand times as large, and so much more heavily penalized, though its information is the same. Giving every predictor a standard deviation of 1 makes
      the penalty treat them alike.
    checklist:
      - Says that a coefficient's size depends on its predictor's units
      - Says that the penalty would otherwise shrink predictors unequally for that reason alone

solution:
  method: '{{ method | capitalize }} charges $\lambda$ times the sum of the {{ "squares" if ridge else "absolute values" }} of the slopes. Add that to each RSS.'
  interpretation: |
    Candidate {{ "A" if RSS_A < RSS_B else "B" }} fits the training data better, but pays the larger penalty.
    {% if (A < B) == (RSS_A < RSS_B) %}At this $\lambda$ the better fit is worth its price.{% else %}At this $\lambda$ the better fit is not worth its price.{% endif %}
    The two would tie at a $\lambda$ of about {{ ((RSS_A - RSS_B) / (size_B - size_A)) | places(1) }}, and above that the smaller penalty wins.

examples:
  - given: {method: '"ridge regression"', a: "vector([3, 0, -1])", b: "vector([2, 1, -1])", lambda: 4, RSS_A: 200, RSS_B: 210}
    answers: [240, 234, Candidate B]
