title: Coefficients as the penalty grows
difficulty: 2

draw:
  settings:
    - {firm: A disability insurer, target: a claim's length, unit: days, predictors: [Age, Wage, Tenure], signs: [1, 1, -1], base: 60}
    - {firm: An auto insurer, target: a repair's cost, unit: hundreds of dollars, predictors: [Value, Speed, Mileage], signs: [1, 1, -1], base: 45}
    - {firm: A utility, target: a monthly bill, unit: dollars, predictors: [Area, Insulation, Residents], signs: [1, -1, 1], base: 120}
  s: pick(settings)
  lasso: pick(true, false)
  start: s.signs * vector(shuffle(between(9, 12, step=0.1), between(5, 7.5, step=0.1), between(2.2, 3.6, step=0.1)))
  penalty: vector([0, 2, 4, 6, 8])
  # These are the exact paths when the predictors are uncorrelated.
  u: round(start[0] / abs(start[0]) * (abs(start[0]) - penalty) * (penalty < abs(start[0])) if lasso else start[0] / (1 + penalty / 2), 1)
  v: round(start[1] / abs(start[1]) * (abs(start[1]) - penalty) * (penalty < abs(start[1])) if lasso else start[1] / (1 + penalty / 2), 1)
  w: round(start[2] / abs(start[2]) * (abs(start[2]) - penalty) * (penalty < abs(start[2])) if lasso else start[2] / (1 + penalty / 2), 1)
  at: between(1, 3)
  z: sample([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 3)
  up: pick(true, false)
  asked: pick("bias", "variance", "training error", "test error")
  moves: '"either" if asked == "test error" else ("rises" if (asked != "variance") == up else "falls")'

question: |
  {{ s.firm }} predicts {{ s.target }}, in {{ s.unit }}, by penalized linear regression on three standardized predictors. The intercept is {{ s.base }} at every
  value of the penalty parameter $\lambda$, and the other coefficients are as follows.

  {{ [["$\\lambda$"] + penalty, [s.predictors[0]] + (u | places(1)), [s.predictors[1]] + (v | places(1)), [s.predictors[2]] + (w | places(1))] | table }}

  For one case, the standardized values of {{ s.predictors | series }} are {{ z | series }}.

parts:
  - ask: Which method gave these coefficients?
    hint: Follow the smallest coefficient as the penalty grows.
    shuffle: false
    choices:
      - {text: Ridge regression, correct: not lasso, name: &swap Mixing up ridge and lasso, say: "Ridge shrinks coefficients toward 0, but does not hold them at exactly 0."}
      - {text: The lasso, correct: lasso, name: *swap, say: "With this much shrinkage, the lasso would have set the smallest coefficient to 0."}
    explain: '{{ "Coefficients reach exactly 0, and stay there." if lasso else "Every coefficient shrinks by about the same proportion, and none reaches 0." }}'
  - ask: The prediction for that case at $\lambda = {{ penalty[at] }}$, in {{ s.unit }}
    id: yhat
    answer: s.base + u[at] * z[0] + v[at] * z[1] + w[at] * z[2]
    places: 2
    or_undefined: false
    hint: Use that column's coefficients as in any linear model. The penalty plays no further part.
    mistakes:
      - {name: Using the unpenalized coefficients, answer: "s.base + u[0] * z[0] + v[0] * z[1] + w[0] * z[2]", say: "That uses the first column, which is ordinary least squares."}
      - {name: Predicting without the intercept, answer: "u[at] * z[0] + v[at] * z[1] + w[at] * z[2]", say: That leaves out the intercept.}
  - ask: If $\lambda$ is {{ "raised" if up else "lowered" }} from {{ penalty[at] }}, what should you expect of the model's {{ "squared bias" if asked == "bias" else asked }}?
    hint: A larger penalty makes the model less flexible.
    shuffle: false
    choices:
      - {text: It rises, correct: moves == "rises", name: &name Misjudging what the penalty does, say: &say "A larger penalty trades a closer fit to the training data for a steadier one. Test error depends on the balance."}
      - {text: It falls, correct: moves == "falls", name: *name, say: *say}
      - {text: It could well go either way, correct: moves == "either", name: *name, say: This one moves steadily with the model's flexibility.}
    explain: A larger penalty raises squared bias and training error, and lowers variance. Test error typically falls and then rises.
  - ask: The full data have 80 candidate predictors, and managers want a model that uses only a few. Does this method suit them? Explain.
    points: 2
    lines: 3
    hint: A predictor leaves the model only when its coefficient is exactly 0.
    model: |
      {% if lasso %}
      Yes. The lasso's penalty on absolute values sets weak coefficients to exactly 0, so it selects predictors as it shrinks them. A larger $\lambda$ tends to give a
      shorter list, and cross-validation shows how much accuracy that costs.
      {% else %}
      No. Ridge's penalty on squares shrinks coefficients but leaves them all in the model, so all 80 predictors would still be needed. The lasso, or an elastic net, can set
      weak coefficients to exactly 0, and would suit them better.
      {% endif %}
    checklist:
      - Says whether this method sets coefficients to exactly 0
      - Recommends the lasso or an elastic net for a short list

solution:
  method: Read along each row to see how a coefficient shrinks, and down a column to get one model.
  interpretation: |
    At $\lambda = 0$ the fit is ordinary least squares. As $\lambda$ grows without limit, every prediction approaches the intercept, {{ s.base }}.
    The table cannot say which $\lambda$ predicts best; that takes cross-validation.
  mistake: Reading a larger $\lambda$ as a more complex model. It charges more for large coefficients, so the model gets simpler.

examples:
  - given: {s: "settings[0]", lasso: true, start: "vector([10, -6, 3])", at: 2, z: "[1, -0.5, 2]", up: true, asked: '"variance"'}
    answers: [The lasso, 67, It falls]
