title: Three measures of a numeric prediction
difficulty: 2

draw:
  settings:
    - {firm: A home insurer, target: the cost of water damage, rows: claims, unit: thousands of dollars}
    - {firm: A reinsurer, target: yearly losses, rows: treaties, unit: millions of dollars}
    - {firm: A health plan, target: the cost of surgery, rows: patients, unit: thousands of dollars}
  s: pick(settings)
  yhat: vector(sample(range(14, 40), 5))
  uneven: pick(true, false)
  misses: shuffle(several(4, -2, 2) + [pick(-1, 1) * between(8, 12)]) if uneven else products(several(5, 3, 5), shuffle(1, 1, -1, -1, pick(1, -1)))
  y: yhat + vector(misses)
  own_mae: mean(abs(y - yhat))
  own_rmse: sqrt(mean((y - yhat) ** 2))
  # The rival wins on one measure and loses on the other.
  rival_mae: round(own_mae + (1 if uneven else -1) * between(0.3, 0.8, step=0.1), 1)
  rival_rmse: round(own_rmse + (-1 if uneven else 1) * between(0.3, 0.8, step=0.1), 1)
  large_matter: pick(true, false)

require:
  - sum((y - mean(y)) ** 2) > 1.3 * sum((y - yhat) ** 2)
  - rival_rmse > rival_mae and rival_rmse < 2 * rival_mae

focus: root-left-out

question: |
  {{ s.firm }} predicts {{ s.target }}, in {{ s.unit }}. Here are model A's results on a test set of five {{ s.rows }}.

  {{ [["Actual, $y$"] + y, ["Predicted, $\\hat{y}$"] + yhat] | table }}

  On the same {{ s.rows }}, model B has a mean absolute error (MAE) of {{ rival_mae | places(1) }} and a root mean squared
  error (RMSE) of {{ rival_rmse | places(1) }}. The finance director says:
  {% if large_matter %}
  *"One miss of 10 does us far more harm than two misses of 5."*
  {% else %}
  *"One miss of 10 does us just the same harm as two misses of 5."*
  {% endif %}

parts:
  - ask: Model A's MAE
    id: MAE
    answer: mean(abs(y - yhat))
    places: 2
    or_undefined: false
    at_least: 0
    mistakes:
      - {name: Letting errors cancel, answer: abs(mean(y - yhat)), say: That lets high and low misses cancel. Drop the signs first.}
      - {name: Adding errors without averaging, answer: sum(abs(y - yhat)), say: That is the total. Divide by the number of cases.}
  - ask: Model A's RMSE
    id: RMSE
    answer: sqrt(mean((y - yhat) ** 2))
    places: 2
    or_undefined: false
    at_least: 0
    mistakes:
      - {id: root-left-out, name: Leaving out the root, answer: mean((y - yhat) ** 2), say: That is the mean squared error. Take its root.}
      - {name: Averaging after the root, answer: sqrt(sum((y - yhat) ** 2)) / 5, say: Average the squares before you take the root.}
      - {name: Dividing test errors by n − 1, answer: sqrt(sum((y - yhat) ** 2) / 4), say: "Divide by all five cases, since nothing was estimated from them."}
  - ask: Model A's $R^2$, measured against predicting the mean of these five actual values
    id: r_squared
    answer: 1 - sum((y - yhat) ** 2) / sum((y - mean(y)) ** 2)
    places: 3
    at_most: 1
    or_undefined: false
    hint: Compare the model's sum of squared errors with the sum that the mean would leave.
    mistakes:
      - {name: Giving the share that is not explained, answer: sum((y - yhat) ** 2) / sum((y - mean(y)) ** 2), say: That is the share that remains. Take it from 1.}
      - {name: Squaring the correlation on test data, answer: "cor(y, yhat) ** 2", say: "That is the squared correlation. It forgives predictions that are all too high, so on test data it is not the same."}
  - ask: Which measure fits the director's view, and which model does it favor?
    hint: Does squaring treat one miss of 10 like two misses of 5?
    shuffle: false
    choices:
      - {text: "MAE, which favors model A", correct: not large_matter and MAE < rival_mae, name: &name Choosing the wrong measure of error or the higher error, say: &mae "MAE counts harm in proportion to the miss, and lower is better. Check both points."}
      - {text: "MAE, which favors model B", correct: not large_matter and MAE > rival_mae, name: *name, say: *mae}
      - {text: "RMSE, which favors model A", correct: large_matter and RMSE < rival_rmse, name: *name, say: &rmse "RMSE gives large misses extra weight, and lower is better. Check both points."}
      - {text: "RMSE, which favors model B", correct: large_matter and RMSE > rival_rmse, name: *name, say: *rmse}
    explain: Squared, one miss of 10 counts 100 and two of 5 count 50. In absolute terms both count 10.

solution:
  method: Start from each error, actual less predicted. MAE averages their sizes, RMSE their squares, and $R^2$ compares the squares with those around the mean.
  interpretation: |
    Model A misses by {{ MAE }} on average, in {{ s.unit }}, and removes {{ r_squared | percent(0) }} of the squared error that the mean would leave.
    {% if uneven %}Its one miss of {{ max(abs(y - yhat)) }} lifts its RMSE well above its MAE, so it beats B on MAE and loses on RMSE.
    {% else %}Its misses are of similar size, so its RMSE is close to its MAE. B's are smaller on average but less even, so B wins on MAE and loses on RMSE.
    {% endif %}Five {{ s.rows }} are too few to settle a real choice.

examples:
  - given: {uneven: true, yhat: "vector([15, 20, 25, 30, 35])", misses: "[1, -1, 2, -2, 10]", rival_mae: 3.6, rival_rmse: 4.2, large_matter: true}
    answers: [3.2, 4.69, 0.784, "RMSE, which favors model B"]
