title: Reading a model of claim size
difficulty: 3

draw:
  settings:
    - {firm: A commercial insurer, claims: fire claims, building: warehouse}
    - {firm: A property insurer, claims: storm claims, building: store}
    - {firm: A farm insurer, claims: roof claims, building: barn}
  s: pick(settings)
  size: [2, 2, 2, 2, 5, 5, 5, 5, 10, 10, 10, 10, 20, 20, 20, 20]
  age: [5, 15, 30, 45, 5, 15, 30, 45, 5, 15, 30, 45, 5, 15, 30, 45]
  claims: several(16, 40, 160)
  mu: exp(between(8, 8.8, step=0.1) + between(0.3, 0.7, step=0.05) * ln(vector(size)) + between(0.008, 0.018, step=0.001) * vector(age))
  severity: random_gamma(16, claims, mu / claims, places=0)
  fit: glm("severity ~ log(size) + age", "gamma", link="log", weights="claims")
  beta_age: fit.estimate("age")
  beta_size: fit.estimate("log(size)")
  years: between(10, 30, step=5)
  m: pick(1.5, 2, 3, 4)
  floor_area: pick(3, 4, 6, 8, 12, 15)
  old: between(10, 40, step=5)

require:
  - fit.p_value("age") < 0.05 and beta_age > 0 and beta_size > 0.1 and beta_size < 0.9

focus: compounding-ignored

question: |
  {{ s.firm }} groups its {{ s.claims }} by the {{ s.building }}'s `size`, in thousands of square feet, and its `age`, in years.
  The target, `severity`, is each group's average claim in dollars. In R, `log` is the natural logarithm.

  {{ fit.summary }}

parts:
  - ask: The percentage by which the expected claim is higher for a {{ s.building }} that is {{ years }} years older, at the same size
    id: rise
    answer: exp(years * beta_age) - 1
    unit: percent
    places: 1
    or_undefined: false
    hint: Each year multiplies the mean by the same factor, so the effect compounds.
    mistakes:
      - {id: compounding-ignored, name: Adding effects that multiply, answer: years * (exp(beta_age) - 1), say: That adds up the yearly percentages. They compound.}
      - {name: Reading a coefficient without undoing the link, answer: years * beta_age, say: "That is the change in the log of the mean. Exponentiate it, and subtract 1."}
      - {name: Giving the factor and not the change, answer: exp(years * beta_age), say: That is the factor. Subtract 1 for the change.}
      - {name: Giving the effect of one unit, answer: exp(beta_age) - 1, say: That is the effect of one year.}
  - ask: The factor by which the expected claim is multiplied for a {{ s.building }} {{ m }} times as large, at the same age
    id: factor
    answer: m ** beta_size
    places: 3
    or_undefined: false
    hint: Multiplying the size by {{ m }} adds $\ln {{ m }}$ to `log(size)`.
    explain: The linear predictor rises by $b \ln {{ m }}$, and $e^{b \ln {{ m }} } = {{ m }}^b$.
    mistakes:
      - {name: Overlooking a predictor's logarithm, answer: exp(beta_size), say: "That adds 1 to `log(size)`, which multiplies the size by 2.718."}
      - {name: Overlooking a predictor's logarithm, answer: exp(m * beta_size), say: "That adds the multiple to `log(size)`. Add its logarithm."}
      - {name: Reading a coefficient without undoing the link, answer: beta_size * ln(m), say: That is the change in the log of the mean. Exponentiate it.}
  - ask: The expected claim for a {{ s.building }} of {{ 1000 * floor_area }} square feet that is {{ old }} years old
    answer: fit.predict(size=floor_area, age=old)
    unit: dollars
    places: 0
    tolerance: 0.1%
    points: 2
    hint: Enter the size in thousands, and take its natural logarithm.
  - ask: An underwriter wants to charge in proportion to size. Say what the model tells you about that, and what it cannot tell you.
    points: 3
    lines: 4
    hint: Compare your answer to (b) with {{ m }}. What else goes into a premium?
    model: |
      Claim size grows more slowly than the building does. At the same age, a {{ s.building }} {{ m }} times as large has claims only
      about {{ factor | places(2) }} times as large. On that evidence alone, a charge in proportion to size would ask too much of large
      buildings. But expected cost is frequency times severity, and this model says nothing of how often they have claims.
    checklist:
      - Says that severity rises less than in proportion to size, with a figure
      - Says that a model of claim frequency is needed too

solution:
  method: With a log link, work out the change in the linear predictor, and exponentiate it to get a factor.
  interpretation: |
    A logged predictor under a log link gives a power law: 1% more size goes with about {{ beta_size | places(2) }}% more cost for each claim.
    The weights tell the fit that an average of many claims is more reliable. They play no part in a prediction.

examples:
  - given:
      claims: [50, 60, 70, 80, 90, 100, 110, 120, 120, 110, 100, 90, 80, 70, 60, 50]
      severity: [5600, 7400, 7300, 10900, 10400, 9800, 13900, 14100, 12500, 16900, 16200, 23800, 20900, 19300, 28100, 28600]
      years: 20
      m: 2
      floor_area: 8
      old: 25
    answers: [26.9%, 1.412, 15384]
