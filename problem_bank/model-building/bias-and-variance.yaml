title: Splitting error into bias and variance
difficulty: 3

draw:
  settings:
    - {firm: A disability insurer, target: the length of a claim, case: claimant, unit: days}
    - {firm: A warranty provider, target: the time to a machine's first repair, case: machine, unit: months}
    - {firm: A marine insurer, target: the time that a damaged ship spends in repair, case: ship, unit: days}
  s: pick(settings)
  mu: between(40, 70)
  flexible: pick(true, false)
  shift: pick(-1, 1) * (between(2, 3) if flexible else between(4, 7))
  wobble: vector(several(4, -8, 8) if flexible else several(4, -3, 3))
  f: vector(shuffle([wobble[0], wobble[1], wobble[2], wobble[3], -sum(wobble)])) + mu + shift
  sigma: between(6, 12)
  spread: mean((f - mean(f)) ** 2)
  bias_B: pick(-1, 1) * (between(4, 7) if flexible else between(1, 3))
  variance_B: between(2, 8) if flexible else between(16, 45)

require:
  - abs(sum(wobble)) <= 9 and (spread >= 14 if flexible else (spread >= 2 and spread <= 9))
  - abs(shift ** 2 + spread - bias_B ** 2 - variance_B) >= 2

focus: bias-not-squared

question: |
  {{ s.firm }} studies two models of {{ s.target }} by simulation. For one {{ s.case }}, the true mean is {{ mu }}
  {{ s.unit }}, and actual outcomes vary around it with a standard deviation of {{ sigma }}.

  Model A was fitted to five independent training sets, and predicted {{ f | series }} {{ s.unit }} for this {{ s.case }}.
  Treat these five values as the whole distribution of its prediction, each with probability 1/5.

  For the same {{ s.case }}, model B's prediction has a bias of {{ bias_B }} and a variance of {{ variance_B }}.

parts:
  - ask: The bias of model A, which is its mean prediction less the true mean
    id: bias
    answer: mean(f) - mu
    or_undefined: false
    places: 1
    mistakes:
      - {name: Reversing the bias, answer: mu - mean(f), say: That is the true mean less the mean prediction.}
      - {name: Giving the squared bias, answer: (mean(f) - mu) ** 2, say: That is the squared bias.}
  - ask: The variance of model A's prediction
    id: variance
    answer: mean((f - mean(f)) ** 2)
    places: 1
    or_undefined: false
    at_least: 0
    hint: Measure the predictions from their own mean.
    mistakes:
      - {name: Measuring variance from the true mean, answer: mean((f - mu) ** 2), say: "That measures from the true mean, so it includes the squared bias."}
      - {name: Dividing by n − 1 for a whole distribution, answer: var(f), say: "That divides by 4. The five values are the whole distribution, so divide by 5."}
      - {name: Giving a standard deviation for a variance, answer: sqrt(spread), say: That is the standard deviation.}
  - ask: Model A's expected squared error in predicting a new outcome for this {{ s.case }}
    id: MSE
    answer: bias ** 2 + variance + sigma ** 2
    places: 1
    or_undefined: false
    at_least: 0
    hint: There are three sources of error, and each enters in squared units.
    mistakes:
      - {id: bias-not-squared, name: Not squaring the bias, answer: bias + variance + sigma ** 2, say: The bias must be squared.}
      - {name: Leaving out the irreducible error, answer: bias ** 2 + variance, say: That leaves out the outcome's own variance.}
      - {name: Adding a standard deviation to variances, answer: bias ** 2 + variance + sigma, say: Square the outcome's standard deviation.}
  - ask: Which describes model A, compared with model B?
    hint: Work out B's expected squared error in the same way. Flexibility tends to lower bias and raise variance.
    shuffle: false
    choices:
      - text: It behaves like a more flexible model, and has the lower expected error
        correct: variance > variance_B and MSE < bias_B ** 2 + variance_B + sigma ** 2
        name: &name Misjudging the trade-off between bias and variance
        say: &say The more flexible model is the one with more variance and less bias. Only the total says which predicts better.
      - text: It behaves like a more flexible model, and has the higher expected error
        correct: variance > variance_B and MSE > bias_B ** 2 + variance_B + sigma ** 2
        name: *name
        say: *say
      - text: It behaves like a less flexible model, and has the lower expected error
        correct: variance < variance_B and MSE < bias_B ** 2 + variance_B + sigma ** 2
        name: *name
        say: *say
      - text: It behaves like a less flexible model, and has the higher expected error
        correct: variance < variance_B and MSE > bias_B ** 2 + variance_B + sigma ** 2
        name: *name
        say: *say
    explain: >
      A has {{ "more variance and less bias" if flexible else "less variance and more bias" }} than B, whose expected squared error is
      {{ bias_B ** 2 }} + {{ variance_B }} + {{ sigma ** 2 }} = {{ bias_B ** 2 + variance_B + sigma ** 2 }}.

solution:
  method: Expected squared error is the squared bias, plus the variance of the prediction, plus the variance of the outcome itself.
  check: The predictions' mean squared distance from the true mean is {{ mean((f - mu) ** 2) }}, which equals {{ bias ** 2 }} + {{ variance }}.
  interpretation: |
    Of A's {{ MSE }}, no model could remove {{ sigma ** 2 }}. Most of the rest is
    {% if variance > bias ** 2 %}variance, which more training data or a simpler model would reduce.
    {% else %}squared bias, which calls for a more flexible model or better predictors. More rows of the same data would do little for it.
    {% endif %}

examples:
  - given: {mu: 50, flexible: true, shift: 2, wobble: "vector([-6, -2, 0, 2])", sigma: 10, bias_B: -5, variance_B: 4}
    answers: [2, 16, 120, "It behaves like a more flexible model, and has the lower"]
