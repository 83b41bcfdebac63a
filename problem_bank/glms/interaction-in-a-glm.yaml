title: Reading an interaction
difficulty: 3

draw:
  settings:
    - {firm: A health plan, target: yearly cost, x: age, about: the member's age in years, factor: smoker, groups: [nonsmokers, smokers], low: 30, high: 60, base: 7}
    - {firm: A home insurer, target: claim size, x: age, about: the home's age in years, factor: coastal, groups: [inland homes, coastal homes], low: 20, high: 50, base: 8}
    - {firm: A disability insurer, target: claim cost, x: age, about: the worker's age in years, factor: manual, groups: [office workers, manual workers], low: 25, high: 60, base: 8.5}
  s: pick(settings)
  b_0: s.base + between(0, 0.4, step=0.01)
  b_1: between(0.014, 0.028, step=0.001)
  b_3: pick(-1, 1) * between(0.004, 0.009, step=0.001)
  b_2: between(0.1, 0.3, step=0.01) + (0 if b_3 > 0 else 0.55)
  age: between(s.low, s.high, step=5)
  years: pick(5, 10, 15)

focus: interaction-left-out

question: |
  {{ s.firm }} models {{ s.target }} with a gamma distribution and a log link. `age` is {{ s.about }}, and `{{ s.factor }}` is
  Yes for {{ s.groups[1] }} and No for {{ s.groups[0] }}. Every term is significant.

  | Term | Estimate |
  |:--|--:|
  | `(Intercept)` | {{ b_0 | places(3) }} |
  | `age` | {{ b_1 | places(3) }} |
  | `{{ s.factor }}Yes` | {{ b_2 | places(3) }} |
  | `age:{{ s.factor }}Yes` | {{ b_3 | places(3) }} |

parts:
  - ask: For {{ s.groups[1] }}, the factor by which {{ years }} more years of age multiply the expected {{ s.target }}
    id: factor
    answer: exp(years * (b_1 + b_3))
    places: 3
    or_undefined: false
    hint: Write the linear predictor for this group, and collect the terms in age.
    mistakes:
      - {id: interaction-left-out, name: Leaving out the interaction, answer: exp(years * b_1), say: "That is the factor for {{ s.groups[0] }}. The interaction changes the slope."}
      - {name: Using the interaction alone, answer: exp(years * b_3), say: The interaction is the difference between the slopes. Add it to the baseline's slope.}
      - {name: Including a term that cancels, answer: exp(years * (b_1 + b_3) + b_2), say: "The group's own coefficient applies at both ages, so it cancels."}
      - {name: Giving the effect of one unit, answer: exp(b_1 + b_3), say: That is the factor for one year.}
  - ask: At age {{ age }}, the expected {{ s.target }} for {{ s.groups[1] }} as a multiple of that for {{ s.groups[0] }}
    id: ratio
    answer: exp(b_2 + b_3 * age)
    places: 3
    or_undefined: false
    hint: Subtract one group's linear predictor from the other's. Two terms remain.
    mistakes:
      - {name: Leaving out the interaction, answer: exp(b_2), say: That is the ratio at age 0.}
      - {name: Not multiplying the interaction by its predictor, answer: exp(b_2 + b_3), say: Multiply the interaction's coefficient by the age.}
      - {name: Reading a coefficient without undoing the link, answer: b_2 + b_3 * age, say: That is the difference on the log scale. Exponentiate it.}
  - ask: A colleague writes, "The model says that {{ s.target }} is {{ (exp(b_2) - 1) | percent(0) }} higher for {{ s.groups[1] }}." Correct this, and describe the interaction in plain words.
    points: 3
    lines: 4
    hint: At what age is the colleague's figure right?
    model: |
      That figure holds only at age 0, since the difference depends on age. At age {{ age }}, the expected {{ s.target }} is about
      {{ (ratio - 1) | percent(0) }} higher for {{ s.groups[1] }}. It rises with age in both groups, by about
      {{ (exp(b_1 + b_3) - 1) | percent(1) }} a year for {{ s.groups[1] }} and {{ (exp(b_1) - 1) | percent(1) }} for {{ s.groups[0] }}, so the
      percentage gap {{ "widens" if b_3 > 0 else "narrows" }} with age.
    checklist:
      - Says that the main effect alone is the comparison at age 0
      - Says that the percentage gap {{ "widens" if b_3 > 0 else "narrows" }} with age
      - Supports this with a figure at a stated age, or with the two slopes

solution:
  method: |
    Write a line for each group. On the log scale, {{ s.groups[0] }} have ${{ b_0 }} + {{ b_1 }} \times \text{age}$, and {{ s.groups[1] }} have
    ${{ b_0 + b_2 }} + {{ b_1 + b_3 }} \times \text{age}$.
  interpretation: |
    The ratio between the groups is {{ exp(b_2 + b_3 * s.low) | places(2) }} at age {{ s.low }} and {{ exp(b_2 + b_3 * s.high) | places(2) }} at age {{ s.high }}.
    Without the interaction, the log link would force one ratio on every age.

examples:
  - given: {b_1: 0.02, b_3: 0.005, b_2: 0.2, age: 40, years: 10}
    answers: [1.284, 1.492]
