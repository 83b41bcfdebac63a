title: Poisson residuals and overdispersion
difficulty: 3

draw:
  settings:
    - {firm: A fleet insurer, events: accidents, row: depot, predictor: night driving}
    - {firm: A liability insurer, events: claims, row: hospital, predictor: teaching status}
    - {firm: A retailer, events: injuries, row: store, predictor: weekend opening}
  s: pick(settings)
  mu: between(3, 12, step=0.1)
  y: round(mu + pick(-1, 1) * between(0.8, 1.7, step=0.1) * sqrt(mu))
  n: between(60, 160, step=10)
  k: between(5, 9)
  spread: between(1.8, 4, step=0.1)
  chi2: round(spread * (n - k) + between(0, 3, step=0.1), 1)
  SE: between(0.04, 0.09, step=0.001)
  b: round(SE * pick(between(1.1, 1.8, step=0.1), between(2.1, 2.5, step=0.1), between(2.1, 3.2, step=0.1), between(4.2, 5.5, step=0.1), between(3, 5, step=0.1)), 3)

require:
  - y >= 1 and abs(b / SE / sqrt(chi2 / (n - k)) - 2) > 0.1

focus: error-times-dispersion

question: |
  {{ s.firm }} fits a Poisson model with {{ k }} coefficients, including the intercept, to the yearly {{ s.events }} of {{ n }} {{ s.row }}s.
  The squared Pearson residuals add up to {{ chi2 | places(1) }}. The coefficient of {{ s.predictor }} is {{ b | places(3) }}, with a standard error of {{ SE | places(3) }}.

  One {{ s.row }} has a fitted mean of {{ mu | places(1) }} and an actual count of {{ y }}. A row's contribution to the Poisson deviance is
  $2\,[\,y \ln(y/\mu) - (y - \mu)\,]$.

parts:
  - ask: That {{ s.row }}'s Pearson residual
    id: r
    answer: (y - mu) / sqrt(mu)
    places: 2
    or_undefined: false
    hint: Divide the raw residual by the standard deviation that the model gives this row. A Poisson variance equals its mean.
    mistakes:
      - {name: Giving the raw residual, answer: y - mu, say: That is the raw residual. Scale it by the standard deviation.}
      - {name: Dividing by the variance, answer: (y - mu) / mu, say: That divides by the variance. Use its root.}
      - {name: Reversing a residual, answer: (mu - y) / sqrt(mu), say: A residual is actual less fitted.}
  - ask: That {{ s.row }}'s deviance residual
    id: d
    answer: sqrt(2 * (y * ln(y / mu) - (y - mu))) if y > mu else -sqrt(2 * (y * ln(y / mu) - (y - mu)))
    places: 2
    or_undefined: false
    hint: Take the root of the row's contribution, and give it the sign of actual less fitted.
    mistakes:
      - {name: Leaving out the root, answer: 2 * (y * ln(y / mu) - (y - mu)), say: That is its contribution to the deviance. Take the root.}
      - {name: Giving the Pearson residual, answer: (y - mu) / sqrt(mu), say: That is the Pearson residual.}
      - {name: Giving a residual the wrong sign, answer: (mu - y) / abs(mu - y) * sqrt(2 * (y * ln(y / mu) - (y - mu))), say: It takes the sign of actual less fitted.}
  - ask: The dispersion, estimated from the Pearson residuals
    id: phi
    answer: chi2 / (n - k)
    places: 2
    or_undefined: false
    hint: Divide by the residual degrees of freedom.
    mistakes:
      - {name: Ignoring the coefficients in the degrees of freedom, answer: chi2 / n, say: Each coefficient uses up one degree of freedom.}
      - {name: Giving the root of the dispersion, answer: sqrt(chi2 / (n - k)), say: "The dispersion is a ratio of variances, so no root is needed."}
  - ask: The test statistic for the coefficient of {{ s.predictor }}, after allowing for the dispersion in (c)
    id: t
    answer: b / (SE * sqrt(phi))
    places: 2
    or_undefined: false
    hint: The dispersion multiplies variances. What does it do to a standard error?
    mistakes:
      - {name: Ignoring overdispersion, answer: b / SE, say: That assumes a dispersion of 1.}
      - {id: error-times-dispersion, name: Scaling a standard error by the dispersion, answer: b / (SE * phi), say: A standard error grows by the root of the dispersion.}
  - ask: Take a statistic above 2 as significant. When is {{ s.predictor }} significant?
    hint: Work out the statistic with the original standard error too.
    shuffle: false
    choices:
      - {text: Both before and after allowing for dispersion, correct: t > 2, name: &name Misjudging the effect of overdispersion, say: The adjusted statistic is below 2.}
      - {text: Only before allowing for dispersion, correct: t <= 2 and b / SE > 2, name: *name, say: The two statistics are on the same side of 2.}
      - {text: Neither before nor after, correct: t <= 2 and b / SE <= 2, name: *name, say: The original statistic is above 2.}
    explain: Before the adjustment the statistic is {{ (b / SE) | places(2) }}.

solution:
  method: A Poisson model says that the variance equals the mean. If so, the squared Pearson residuals should average about 1 for each residual degree of freedom.
  interpretation: |
    The counts have about {{ phi | places(1) }} times the variance that the model allows, perhaps because {{ s.row }}s differ in ways that it does not measure.
    Its standard errors should be {{ sqrt(phi) | places(2) }} times as large. A quasi-Poisson model makes that correction and keeps the same coefficients. A negative binomial model is another remedy.

examples:
  - given: {mu: 4, y: 7, n: 106, k: 6, chi2: 225, SE: 0.05, b: 0.12}
    answers: [1.5, 1.35, 2.25, 1.6, Only before]
