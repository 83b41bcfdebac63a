title: The number needed to treat
difficulty: 1

draw:
  settings:
    - {people: patients having bowel surgery, treatment: a new dressing, event: had a wound infection, period: 30 days}
    - {people: adults with heart failure, treatment: a weekly call from a nurse, event: went into the hospital, period: six months}
    - {people: older adults, treatment: balance classes, event: had a fall, period: a year}
    - {people: children with asthma, treatment: a new inhaler, event: had a severe attack, period: a year}
  setting: pick(settings)
  # Equal counts and an arm with no events look like the undefined case, and are not.
  pattern: pick("fewer", "fewer", "fewer", "fewer", "same risk", "same risk", "same count", "none treated")
  sizes: pick([100, 200], [200, 250], [250, 500], [125, 250], [500, 1000], [200, 500], [250, 200], [500, 250])
  n_c: sizes[0]
  n_t: sizes[1]
  risk: between(0.012, 0.06, step=0.002) if pattern == "none treated" else pick(0.04, 0.08, 0.12, 0.16, 0.20, 0.24, 0.28) if pattern == "same risk" else between(0.06, 0.30, step=0.002)
  c: round(n_c * risk)
  t: 0 if pattern == "none treated" else c if pattern == "same count" else round(n_t * risk * (1 if pattern == "same risk" else between(0.45, 0.85, step=0.01)))
  N: between(2000, 6000, step=1000)
  ARR: c / n_c - t / n_t
  NNT: ceil(1 / ARR)

require:
  - ARR >= 0

expect:
  - undefined(NNT) == (c * n_t == t * n_c)

question: |
  A trial assigned {{ setting.people }} at random to usual care alone or with {{ setting.treatment }}, and followed them for {{ setting.period }}.

  | Group | Patients | {{ setting.event | capitalize }} |
  |:--|--:|--:|
  | Control | {{ n_c }} | {{ c }} |
  | Treated | {{ n_t }} | {{ t }} |

parts:
  - ask: The absolute risk reduction
    answer: ARR
    unit: rate
    places: 3
    hint: The groups differ in size, so work out each one's risk before you subtract.
    explain: Take the treated group's risk, $t/n_t$, from the control group's, $c/n_c$.
    mistakes:
      - {id: relative-for-absolute, name: Giving the relative reduction for the absolute one, answer: 1 - (t / n_t) / (c / n_c), say: That is the relative reduction. The absolute one is a plain difference of risks.}
      - {id: counts-for-risks, name: Comparing counts in groups of different sizes, answer: (c - t) / n_c, say: "That subtracts the counts, but the groups differ in size."}
      - {id: reduction-reversed, name: Subtracting the risks the wrong way round, answer: t / n_t - c / n_c, say: A reduction is the control group's risk less the treated group's.}
      - {id: ratio-for-difference, name: Giving a ratio for a difference, answer: (t / n_t) / (c / n_c), say: "That is the relative risk. Subtract, and do not divide."}
  - ask: The number needed to treat, rounded *up* to the nearest whole number
    answer: NNT
    places: 0
    or_undefined: true
    hint: Each patient treated prevents, on average, the fraction of an event that you found in (a). How many make one whole event?
    explain: >-
      {% if ARR == 0 %}The denominator is the absolute risk reduction, and the two groups have the same risk.
      {%- else %}Divide 1 by the reduction, as a decimal, and round up.{% endif %}
    mistakes:
      - {id: nnt-rounded-down, name: Rounding the number needed to treat down, answer: floor(1 / ARR), say: That many would prevent a little less than one event. Round up.}
      - {id: relative-for-absolute, name: Giving the relative reduction for the absolute one, answer: ceil(1 / (1 - (t / n_t) / (c / n_c))), say: That divides by the relative reduction. Use the absolute one.}
      - {id: one-risk-for-the-difference, name: Dividing by one group's risk, answer: ceil(n_c / c), say: That divides by the control group's risk. Use the difference between the risks.}
      - {id: one-risk-for-the-difference, name: Dividing by one group's risk, answer: ceil(n_t / t), say: That divides by the treated group's risk. Use the difference between the risks.}
  - ask: At these rates, how many events would be prevented by treating {{ N }} such patients for {{ setting.period }}?
    answer: N * ARR
    symbol: \text{Prevented}
    places: 0
    explain: The absolute risk reduction is the share of those treated who are spared the event.
    hint: Use the absolute risk reduction, since the number needed to treat has been rounded.
    mistakes:
      - {id: relative-for-absolute, name: Giving the relative reduction for the absolute one, answer: N * (1 - (t / n_t) / (c / n_c)), say: "That applies the relative reduction to everyone, though most would have had no event."}
      - {name: Counting events and not those prevented, answer: N * t / n_t, say: That is how many events would still happen.}
      - {name: Counting events and not those prevented, answer: N * c / n_c, say: That is how many events would happen without the treatment.}
      - {name: Working from a rounded number needed to treat, answer: N / ceil(1 / ARR), say: That uses the rounded number needed to treat. Use the risk reduction itself.}

solution:
  method: Subtract the two risks. If the difference is above 0, its reciprocal is the number needed to treat.
  interpretation: |
    {% if ARR == 0 %}
    The risk was {{ (c / n_c) | percent }} in both groups, so at these rates no number of patients treated would prevent an event. The number needed to treat grows
    without bound as the reduction nears 0, and is never 0. Report that this trial found no difference, which does not prove that there is none.
    {% else %}
    The risk fell from {{ (c / n_c) | percent }} to {{ (t / n_t) | percent }}, so on average treating {{ NNT }} such patients for {{ setting.period }} prevents about one event.
    That is an estimate from one trial, and holds only for that period and for patients at a similar risk.
    {% endif %}

examples:
  - given: {sizes: [200, 500], c: 30, t: 60, N: 2000}
    answers: [0.03, 34, 60]
  - given: {sizes: [250, 500], c: 20, t: 40, N: 2000}
    answers: [0, undefined, 0]
  - given: {sizes: [100, 200], c: 16, t: 16, N: 3000}
    answers: [0.08, 13, 240]
