title: Choosing the penalty by cross-validation
difficulty: 2

draw:
  settings:
    - {firm: A health plan, target: the length of a hospital stay}
    - {firm: A home insurer, target: the time to settle a claim}
    - {firm: A distributor, target: weekly demand}
  s: pick(settings)
  alpha: pick(0.25, 0.5, 0.75, 1)
  penalties: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2]
  position: vector(range(8))
  best: between(1, 3)
  floor_error: between(20, 45, step=0.1)
  steep: between(0.12, 0.5, step=0.02)
  error: round(floor_error + steep * (position - best) ** 2 * (position > best) + 0.3 * (best - position) * (position < best) + vector(several(8, 0, 0.08, step=0.01)), 2)
  SE: vector(several(8, -0.1, 0.1, step=0.01)) + between(0.7, 1.6, step=0.1)
  kept: sort(sample(range(3, 31), 8), reverse=true)
  chosen: sum(error <= error[best] + SE[best]) + sum((error > error[best] + SE[best]) * (position < best)) - 1
  about: pick("ridge", "lasso", "mix")

require:
  - chosen > best and min(abs(error - error[best] - SE[best])) >= 0.03

expect:
  - error[best] == min(error) and chosen < 7

focus: lowest-error-taken

question: |
  {{ s.firm }} predicts {{ s.target }} from 30 candidate predictors with an elastic net, using `glmnet` with `alpha = {{ alpha }}`.
  The table gives the cross-validation mean squared error (MSE) at each $\lambda$, with its standard error.

  {{ zip(penalties, error | places(2), SE | places(2), kept) | table(header=["$\\lambda$", "MSE", "Standard error", "Nonzero coefficients"]) }}

parts:
  - ask: The highest MSE that the one-standard-error rule would accept
    id: limit
    answer: error[best] + SE[best]
    places: 2
    or_undefined: false
    hint: Start from the row with the lowest MSE.
    explain: The lowest MSE is at $\lambda = {{ penalties[best] }}$. Add that row's standard error.
    mistakes:
      - {name: Subtracting the standard error, answer: "error[best] - SE[best]", say: No model does that well. The rule allows an error somewhat above the lowest.}
      - {name: Giving the lowest error, answer: "error[best]", say: That is the lowest MSE. Add its standard error.}
  - ask: The $\lambda$ that the one-standard-error rule chooses
    id: chosen_penalty
    symbol: \lambda
    answer: max(where(vector(penalties), error <= limit))
    among: penalties
    places: 2
    or_undefined: false
    hint: Of the rows within the limit, take the simplest model.
    explain: Take the largest $\lambda$ whose MSE is within the limit, since it gives the simplest model.
    mistakes:
      - {id: lowest-error-taken, name: Taking the lowest error for the one-standard-error rule, answer: "penalties[best]", say: That has the lowest MSE. The rule looks for a simpler model that is nearly as good.}
      - {name: Taking a smaller penalty for a simpler model, answer: "min(where(vector(penalties), error <= error[best] + SE[best]))", say: A smaller penalty gives a more complex model.}
      - {name: Going one step past the limit, answer: "penalties[chosen + 1]", say: That row's MSE is above the limit.}
  - ask: >
      Which value of `alpha` would give
      {{ "a penalty that shrinks coefficients but removes no predictor" if about == "ridge" else ("a penalty on absolute values alone" if about == "lasso" else "a penalty on both squares and absolute values") }}?
    hint: In `glmnet`, `alpha` is the lasso's share of the penalty.
    shuffle: false
    choices:
      - {text: "`alpha = 0`", correct: about == "ridge", name: &name Misreading the elastic net's mixing parameter, say: "That is ridge regression, with a penalty on squares alone."}
      - {text: "`alpha = 0.5`", correct: about == "mix", name: *name, say: "That mixes the two penalties, and can still remove predictors."}
      - {text: "`alpha = 1`", correct: about == "lasso", name: *name, say: "That is the lasso, which has no penalty on squares and can remove predictors."}
    explain: An `alpha` of 0 is ridge regression, 1 is the lasso, and anything between is a mixture.
  - ask: A manager asks why you would not just use the model with the lowest error. Answer in plain words.
    points: 2
    lines: 4
    hint: Compare the difference in error with its uncertainty, and then the sizes of the two models.
    model: |
      The errors are estimates, uncertain by about {{ SE[best] | places(1) }}. The simpler model's is only {{ (error[chosen] - error[best]) | places(2) }} above the lowest, which is within that margin.
      It uses {{ kept[chosen] }} predictors in place of {{ kept[best] }}, so it is easier to explain and maintain, and less likely to follow quirks of our data.
    checklist:
      - Says that the difference in error is small compared with its uncertainty
      - Gives a benefit of the simpler model, with the numbers of predictors

solution:
  method: Find the lowest cross-validation error, add its standard error, and take the simplest model that stays within that limit.
  interpretation: |
    `cv.glmnet` calls these two choices `lambda.min` ({{ penalties[best] }}) and `lambda.1se` ({{ penalties[chosen] }}). It tunes only $\lambda$. To tune `alpha` too, repeat the search for several
    values on the same folds. Training error could not choose either one, since it always favors the smallest penalty.

examples:
  - given: {best: 2, error: "vector([30.6, 30.3, 30, 30.2, 30.8, 31.8, 33.2, 35])", SE: "vector([1.1, 1.1, 1, 1, 0.9, 0.9, 1, 1])", about: '"ridge"'}
    answers: [31, 0.2, "`alpha = 0`"]
