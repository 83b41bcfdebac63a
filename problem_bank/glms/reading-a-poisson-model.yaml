title: Reading a model of claim counts
difficulty: 2

draw:
  settings:
    - {firm: An auto insurer, thing: car, claims: collision claims, rate: -2.1, slope: -0.04}
    - {firm: A pet insurer, thing: dog, claims: illness claims, rate: -2.4, slope: 0.07}
    - {firm: An equipment insurer, thing: boiler, claims: breakdown claims, rate: -2.7, slope: 0.06}
  s: pick(settings)
  age: '[1, 3, 5, 7, 9, 11] + [1, 3, 5, 7, 9, 11] + [1, 3, 5, 7, 9, 11]'
  area: [Rural, Rural, Rural, Rural, Rural, Rural, Suburban, Suburban, Suburban, Suburban, Suburban, Suburban, Urban, Urban, Urban, Urban, Urban, Urban]
  exposure: several(18, 300, 700, step=10)
  effects: [pick(0, 0, -0.3, 0.3), pick(0, 0, -0.3, 0.4)]
  claims: random_poisson(18, exposure * exp(s.rate + s.slope * vector(age) + effects[0] * indicator(area, "Suburban") + effects[1] * indicator(area, "Urban")))
  fit: glm("claims ~ age + area", "poisson", offset="log(exposure)")
  suburb: fit.p_value("areaSuburban")
  urban: fit.p_value("areaUrban")
  named: pick("Suburban", "Urban")
  b: fit.estimate("area" ~ named)
  place: pick("Rural", "Suburban", "Urban")
  old: between(2, 10)
  years: between(40, 250, step=10)

require:
  - abs(b) > 0.03 and abs(suburb - 0.05) > 0.005 and abs(urban - 0.05) > 0.005

focus: offset-left-out

question: |
  {{ s.firm }} groups its {{ s.claims }} by the {{ s.thing }}'s `age` in years and by `area` (Rural, Suburban or Urban).
  Each group's `exposure` is in {{ s.thing }}-years.

  {{ fit.summary }}

parts:
  - ask: The expected claim frequency in {{ named }} areas as a multiple of that in Rural areas, at the same age
    id: relativity
    answer: exp(b)
    places: 3
    or_undefined: false
    hint: With a log link, a coefficient is the logarithm of a factor.
    mistakes:
      - {name: Reading a coefficient without undoing the link, answer: b, say: That is the coefficient. Exponentiate it.}
      - {name: Taking a coefficient for a percentage, answer: 1 + b, say: "That only approximates $e^b$, and only when $b$ is small."}
      - {name: Giving the change and not the factor, answer: exp(b) - 1, say: That is the relative change. The multiple is 1 more.}
      - {name: Reversing a comparison, answer: exp(-b), say: That is Rural as a multiple of the other area.}
      - {name: Including the intercept in a ratio, answer: exp(b + fit.estimate("(Intercept)")), say: "The intercept is in both frequencies, so it cancels."}
  - ask: The expected number of claims from {{ years }} {{ s.thing }}-years at age {{ old }} in {{ place }} areas
    answer: fit.predict(age=old, area=place, exposure=years)
    places: 1
    or_undefined: false
    points: 2
  - ask: Which areas differ significantly from Rural at the 5% level?
    hint: Each area's row tests it against the baseline. Read the last column.
    shuffle: false
    choices:
      - {text: Suburban only, correct: suburb < 0.05 and urban >= 0.05, name: &name Misreading a p-value, say: &say "A difference is significant when its p-value is below 0.05, whatever the size or sign of the estimate."}
      - {text: Urban only, correct: suburb >= 0.05 and urban < 0.05, name: *name, say: *say}
      - {text: Both, correct: suburb < 0.05 and urban < 0.05, name: *name, say: *say}
      - {text: Neither, correct: suburb >= 0.05 and urban >= 0.05, name: *name, say: *say}
    explain: The p-value is {{ "below" if suburb < 0.05 else "above" }} 0.05 for Suburban, and {{ "below" if urban < 0.05 else "above" }} it for Urban.
  - ask: Explain the row `area{{ named }}` to an underwriter who has not studied statistics.
    points: 3
    lines: 4
    hint: Say what is compared with what, by how much, and how sure we can be.
    model: |
      For {{ s.thing }}s of the same age insured for the same time, the model expects about {{ abs(exp(b) - 1) | percent(0) }}
      {{ "more" if b > 0 else "fewer" }} claims in {{ named }} areas than in Rural ones.
      {% if fit.p_value("area" ~ named) < 0.05 %}Chance alone would seldom give a difference this large.
      {% else %}A difference of this size could well be chance, so these data do not show that the areas really differ.
      {% endif %}This is about how often claims happen, and not what they cost.
    checklist:
      - Compares with Rural, at the same age
      - Gives the direction and size as a percentage or a factor
      - Says in plain words whether the difference could be chance

solution:
  method: Rural has no row, so it is the baseline. Add the terms on the log scale, with the log of exposure, and then exponentiate.
  interpretation: |
    Each year of age multiplies the expected frequency by {{ exp(fit.estimate("age")) | places(3) }}. The offset makes
    expected claims proportional to exposure. No row compares Suburban with Urban; that would need another baseline.

examples:
  - given:
      exposure: [500, 500, 500, 500, 500, 500, 400, 400, 400, 400, 400, 400, 600, 600, 600, 600, 600, 600]
      claims: [60, 52, 51, 44, 43, 38, 50, 47, 40, 41, 35, 33, 101, 98, 85, 82, 74, 70]
      named: '"Urban"'
      place: '"Suburban"'
      old: 4
      years: 100
    answers: [1.476, 11.0, Urban only]
