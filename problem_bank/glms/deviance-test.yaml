title: Does a factor earn its place?
difficulty: 2

draw:
  settings:
    - {firm: An auto insurer, target: claim counts, family: Poisson, base: driver's age and annual mileage, factor: region}
    - {firm: A life insurer, target: whether a policy lapses, family: binomial, base: age and premium, factor: sales channel}
    - {firm: A lender, target: whether a loan defaults, family: binomial, base: income and credit score, factor: loan purpose}
  s: pick(settings)
  levels: between(3, 6)
  at_5: [3.84, 5.99, 7.81, 9.49, 11.07, 12.59]
  at_1: [6.63, 9.21, 11.34, 13.28, 15.09, 16.81]
  low: at_5[levels - 2]
  high: at_1[levels - 2]
  drop: round(pick(low * between(0.4, 0.95, step=0.05), low + (high - low) * between(0.1, 0.9, step=0.1), high * between(1.05, 1.8, step=0.05)), 1)
  n: between(2000, 2600, step=100)
  D_0: between(1700, 2100, step=0.1)
  D_1: D_0 - between(110, 320, step=0.1)
  D_2: D_1 - drop

question: |
  {{ s.firm }} has three {{ s.family }} models of {{ s.target }}. All were fitted to the same {{ n }} rows. {{ s.factor | capitalize }} is a factor with {{ levels }} levels.

  | Model | Predictors | Deviance |
  |:--|:--|--:|
  | 0 | Intercept only | {{ D_0 | places(1) }} |
  | 1 | {{ s.base | capitalize }} | {{ D_1 | places(1) }} |
  | 2 | Those of model 1, and {{ s.factor }} | {{ D_2 | places(1) }} |

  These are critical values of the chi-square distribution.

  {{ [["Degrees of freedom", 1, 2, 3, 4, 5, 6], ["5% level"] + at_5, ["1% level"] + at_1] | table }}

parts:
  - ask: The likelihood ratio statistic for adding {{ s.factor }} to model 1
    id: chi2
    answer: D_1 - D_2
    places: 1
    or_undefined: false
    at_least: 0
    hint: Compare the two models that differ only in this factor.
    mistakes:
      - {name: Comparing with the null model, answer: D_0 - D_2, say: That tests all the predictors together.}
      - {name: Doubling a difference of deviances, answer: 2 * (D_1 - D_2), say: A deviance already includes the factor of 2.}
      - {name: Subtracting in the wrong order, answer: D_2 - D_1, say: Take the larger model's deviance from the smaller model's.}
  - ask: The degrees of freedom of the test in (a)
    id: df
    answer: levels - 1
    hint: Count the coefficients that the factor adds.
    mistakes:
      - {name: Counting the baseline level, answer: levels, say: The baseline level has no coefficient.}
      - {name: Counting a factor as one parameter, answer: 1, say: "It is one variable, but it adds a coefficient for each level other than the baseline."}
  - ask: Is {{ s.factor }} significant?
    hint: Compare the statistic with both critical values in the column for its degrees of freedom.
    shuffle: false
    choices:
      - {text: Not at the 5% level, correct: "chi2 <= chi2_quantile(0.95, df)", name: &name Misreading a test of deviance, say: The statistic is above the 5% critical value.}
      - {text: At the 5% level but not at 1%, correct: "chi2 > chi2_quantile(0.95, df) and chi2 <= chi2_quantile(0.99, df)", name: *name, say: The statistic is not between the two critical values.}
      - {text: At both levels, correct: "chi2 > chi2_quantile(0.99, df)", name: *name, say: The statistic is below the 1% critical value.}
    explain: The critical values are {{ low }} and {{ high }}.
  - ask: A colleague says, "Model 2 has the lowest deviance, and that is reason enough to use it." Respond.
    points: 2
    lines: 4
    hint: What would happen to the deviance if you added a factor of pure noise?
    model: |
      Adding a predictor can never raise the deviance on the training data. Even a useless factor with {{ levels }} levels would lower it by about
      {{ levels - 1 }} on average. The question is whether the drop is more than chance would give. Here it is {{ drop }}, against a 5% critical value of {{ low }}, so
      {{ "there is evidence that the factor helps, which the lower deviance alone would not show" if drop > low else "there is too little evidence to add the factor" }}.
    checklist:
      - Says that training deviance falls, or stays the same, whenever a predictor is added
      - Judges the drop against a critical value, a penalty or unseen data

solution:
  method: Model 1 is nested in model 2. If the factor has no effect, the drop in deviance is roughly chi-square, with a degree of freedom for each added coefficient.
  interpretation: |
    Model 1 removes {{ (1 - D_1 / D_0) | percent(1) }} of the null deviance, and model 2 removes {{ (1 - D_2 / D_0) | percent(1) }}. The test
    judges all {{ levels }} levels together, so unlike the p-value of one level it does not depend on the baseline.

examples:
  - given: {levels: 4, drop: 9, D_0: 1900, D_1: 1700}
    answers: [9, 3, At the 5% level but]
