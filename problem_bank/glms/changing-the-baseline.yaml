title: A new baseline level
difficulty: 2

draw:
  settings:
    - {firm: An auto insurer, factor: vehicle type, levels: [Convertible, Pickup, Sedan, Van]}
    - {firm: A workers' compensation insurer, factor: industry, levels: [Brewing, Education, Retail, Transport]}
    - {firm: A home insurer, factor: roof type, levels: [Copper, Metal, Shingle, Tile]}
  s: pick(settings)
  b_0: between(-2.9, -1.8, step=0.01)
  effects: '[0] + sample([-0.46, -0.38, -0.27, -0.15, 0.12, 0.21, 0.33, 0.44], 3)'
  years: '[between(120, 300, step=10)] + sample(range(10000, 40000, 500), 3)'
  new: sum(vector(range(4)) * (vector(years) == max(years)))
  other: pick(where(vector([1, 2, 3]), vector([1, 2, 3]) != new))
  # The first three change with the baseline, and the others do not.
  things:
    - The intercept
    - The standard errors of the factor's coefficients
    - The p-values of the factor's coefficients
    - Each policy's predicted frequency
    - The model's deviance
    - The model's AIC
    - The ratio of any two levels' predictions
  offered: sample(range(7), 4)
  changing: pick(true, false)
  wanted: (vector(offered) < 3) if changing else (vector(offered) >= 3)

require:
  - min(offered) < 3 and max(offered) >= 3

focus: old-coefficient-kept

question: |
  {{ s.firm }} fits an unpenalized Poisson model of claim frequency, with a log link. The only predictor is {{ s.factor }}, and the
  software took the first level in the alphabet as the baseline. The intercept is {{ b_0 | places(2) }}.

  | {{ s.factor | capitalize }} | Exposure (years) | Coefficient |
  |:--|--:|--:|
  | {{ s.levels[0] }} | {{ years[0] }} | baseline |
  {% for i in range(1, 4) %}
  | {{ s.levels[i] }} | {{ years[i] }} | {{ effects[i] | places(2) }} |
  {% endfor %}

  You refit the model with the level that has the most exposure as the baseline.

parts:
  - ask: The new intercept
    id: intercept
    answer: b_0 + effects[new]
    places: 2
    or_undefined: false
    hint: The intercept is the linear predictor of the baseline level.
    explain: The new baseline is {{ s.levels[new] }}, and the intercept must give its linear predictor.
    mistakes:
      - {name: Keeping the old intercept, answer: b_0, say: That is the linear predictor of the old baseline.}
      - {name: Shifting the wrong way, answer: "b_0 - effects[new]", say: "That subtracts the new baseline's coefficient. The intercept absorbs it, so add."}
  - ask: The new coefficient of {{ s.levels[other] }}
    id: b
    answer: effects[other] - effects[new]
    places: 2
    or_undefined: false
    hint: A coefficient is a level's difference from the baseline, on the log scale.
    mistakes:
      - {id: old-coefficient-kept, name: Keeping a coefficient after the baseline changes, answer: "effects[other]", say: That still compares it with the old baseline.}
      - {name: Shifting the wrong way, answer: "effects[other] + effects[new]", say: That adds the new baseline's coefficient. Subtract it.}
      - {name: Reversing a comparison, answer: "effects[new] - effects[other]", say: That is the baseline less the level.}
  - ask: The new model's expected claims per year for {{ s.levels[other] }}
    id: frequency
    answer: exp(intercept + b)
    or_undefined: false
    mistakes:
      - {name: Predicting without the intercept, answer: exp(b), say: That is its frequency relative to the baseline.}
      - {name: Reading a coefficient without undoing the link, answer: intercept + b, say: That is the linear predictor. Exponentiate it.}
  - ask: Which of these {{ "**change**" if changing else "**stay the same**" }} when the model is refitted?
    several: true
    hint: The two fits describe the same model. Which items depend on what is compared with what?
    choices:
      - {text: "{{ things[offered[0]] }}", correct: "wanted[0] == 1", name: &name Misjudging what the baseline affects, say: &say "Whatever describes a coefficient changes. Whatever is worked out from the fitted means alone stays the same."}
      - {text: "{{ things[offered[1]] }}", correct: "wanted[1] == 1", name: *name, say: *say}
      - {text: "{{ things[offered[2]] }}", correct: "wanted[2] == 1", name: *name, say: *say}
      - {text: "{{ things[offered[3]] }}", correct: "wanted[3] == 1", name: *name, say: *say}
    explain: The coefficients and their tests now make different comparisons. The fitted means are unchanged.
  - ask: Explain why {{ s.levels[0] }} was a poor baseline.
    points: 2
    lines: 3
    hint: Every coefficient is a comparison with the baseline. How well is that level's own frequency known?
    model: |
      It has only {{ years[0] }} years of exposure, so its frequency is poorly estimated. Every coefficient is a comparison with it and
      inherits that uncertainty. All the standard errors are then large, which can hide real differences among the common levels.
    checklist:
      - Notes that the level has little data
      - Says that this inflates the other levels' standard errors or p-values

solution:
  method: Every level must keep its linear predictor. So add the new baseline's coefficient to the intercept, and subtract it from every level.
  check: The old model gives {{ s.levels[other] }} a linear predictor of ${{ b_0 | places(2) }} {{ effects[other] | signed(2) }} = {{ (intercept + b) | places(2) }}$, and so the same frequency.
  interpretation: |
    {{ s.levels[other] }} has {{ exp(b) | places(2) }} times the frequency of {{ s.levels[new] }} in either model. {{ s.levels[0] }} now gets a
    coefficient of its own, {{ (-effects[new]) | places(2) }}.

examples:
  - given: {b_0: -2.5, effects: "[0, 0.33, -0.15, 0.12]", years: "[200, 5000, 20000, 8000]", other: 1, offered: "[0, 3, 4, 5]", changing: true}
    answers: [-2.65, 0.48, 0.1142, The intercept]
