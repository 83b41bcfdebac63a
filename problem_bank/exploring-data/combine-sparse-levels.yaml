title: Combine a sparse level with another
difficulty: 2

draw:
  settings:
    - {factor: roof type, cases: home policies, levels: [Asphalt, Metal, Tile, Wood], rare: Slate}
    - {factor: vehicle body, cases: auto policies, levels: [Hatchback, Pickup, Sedan, SUV], rare: Wagon}
    - {factor: type of business, cases: liability policies, levels: [Bakery, Cafe, Grocery, Pharmacy], rare: Florist}
  s: pick(settings)
  sizes: vector(sample(range(600, 3200, 200), 4))
  rates: vector(shuffle(0.04, 0.08, 0.12, 0.16)) + vector(several(4, -0.005, 0.005, step=0.005))
  claims: round(sizes * rates)
  like: between(0, 3)
  rare_policies: between(60, 95, step=5)
  rare_claims: round(rare_policies * rates[like]) + pick(-1, 0, 1)
  gaps: abs(rates - rare_claims / rare_policies)
  territories: between(3, 6)

require:
  - gaps[like] < 0.013 and gaps[like] > 0.002

focus: rates-unweighted

question: |
  You are preparing {{ s.factor }} as a predictor in a GLM for whether {{ s.cases }} have a claim.

  {{ (zip(s.levels, sizes, claims) + [[s.rare, rare_policies, rare_claims]]) | table(header=[s.factor | capitalize, "Policies", "With a claim"]) }}

  The company wants at least 500 policies in each level. Its underwriters have no view on which levels are alike.

parts:
  - ask: With which level do the data suggest combining {{ s.rare }}?
    hint: Work out each level's claim rate, and look for the nearest.
    explain: The rates are {{ rates[0] | percent }}, {{ rates[1] | percent }}, {{ rates[2] | percent }} and {{ rates[3] | percent }}, against {{ (rare_claims / rare_policies) | percent(1) }} for {{ s.rare }}.
    shuffle: false
    choices:
      - {text: "{{ s.levels[0] }}", correct: like == 0, say: &far "Another level has a nearer claim rate, and that matters more than size."}
      - {text: "{{ s.levels[1] }}", correct: like == 1, say: *far}
      - {text: "{{ s.levels[2] }}", correct: like == 2, say: *far}
      - {text: "{{ s.levels[3] }}", correct: like == 3, say: *far}
  - ask: The claim rate of the combined level from (a)
    id: combined_rate
    answer: (claims[like] + rare_claims) / (sizes[like] + rare_policies)
    unit: rate
    or_undefined: false
    hint: Add the claims, add the policies, and then divide.
    mistakes:
      - {id: rates-unweighted, name: Averaging rates without weights, answer: "(rates[like] + rare_claims / rare_policies) / 2", say: That gives a small level as much weight as a large one. Pool the counts.}
      - {name: Adding rates, answer: "rates[like] + rare_claims / rare_policies", say: "Add the counts, and not the rates."}
  - ask: After {{ s.rare }} is combined with another level, the model has an intercept, {{ s.factor }}, a territory factor with {{ territories }} levels, and their interaction. How many coefficients does it have in all?
    id: coefficients
    answer: 4 * territories
    explain: >
      The intercept takes 1, the four remaining levels 3, the territories {{ territories - 1 }}, and the interaction
      3 × {{ territories - 1 }} = {{ 3 * (territories - 1) }}. That is one for each combination of a level and a territory.
    hint: Each factor needs one coefficient fewer than it has levels. The interaction needs the product of those two numbers.
    mistakes:
      - {name: Giving the baseline a coefficient, answer: 1 + 4 + territories + 4 * territories, say: Each factor's baseline level has no coefficient of its own.}
      - {name: Counting the levels before combining, answer: 5 * territories, say: Only four levels remain.}
      - {name: Leaving out the interaction, answer: 3 + territories, say: The interaction needs coefficients too.}
      - {name: Leaving out the intercept, answer: 4 * territories - 1, say: Count the intercept too.}
  - ask: Explain why {{ s.rare }} should not stay on its own, and give one risk of choosing its partner as in (a).
    points: 2
    lines: 4
    hint: How far would one more claim move its rate?
    model: >
      Its rate rests on {{ rare_claims | plural("claim") }} from {{ rare_policies }} policies, and one more claim would move it by {{ (100 / rare_policies) | places(1) }} percentage points.
      Its coefficient would mostly fit noise. The same noise may have picked the wrong partner, so I would check that the grouping makes business sense,
      and choose it from the training data alone.
    checklist:
      - Says that so few policies give an unstable estimate, or overfit
      - Gives a risk, such as a likeness due to chance, a real difference hidden, or use of the test data

solution:
  method: Combine a sparse level with one that behaves like it, and pool their counts.
  interpretation: The combined rate stays close to that of {{ s.levels[like] }}, which supplies {{ (sizes[like] / (sizes[like] + rare_policies)) | percent(0) }} of the policies. An interaction would spread the {{ rare_policies }} policies of {{ s.rare }} over {{ territories }} territories, so it makes combining more urgent.

examples:
  - given: {s: "settings[0]", sizes: "vector([1000, 2000, 600, 800])", rates: "vector([0.04, 0.08, 0.12, 0.16])", like: 2, rare_policies: 80, rare_claims: 9, territories: 5}
    answers: [Tile, 0.1191, 20]
