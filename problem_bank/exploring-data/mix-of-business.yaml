title: A one-way comparison and the mix of business
difficulty: 3

draw:
  settings:
    - {cases: policies, events: claims, rate: claim rate, groups: [Agent, Online], by: sales channel, other: driver experience, bands: [Experienced, New]}
    - {cases: loans, events: defaults, rate: default rate, groups: [Branch, Broker], by: source, other: collateral, bands: [Secured, Unsecured]}
    - {cases: operations, events: readmissions, rate: readmission rate, groups: [Eastside, Westside], by: hospital, other: urgency, bands: [Planned, Emergency]}
  s: pick(settings)
  names: shuffle(s.groups)
  kind: between(0, 2)
  low: between(0.04, 0.07, step=0.01)
  high: between(0.15, 0.22, step=0.01)
  gap: (kind - 1) * pick(0.01, 0.02)
  n1: between(600, 1200, step=200)
  n2: between(1600, 3000, step=200)
  m1: between(3000, 4800, step=200)
  m2: between(600, 1200, step=200)
  x1: round(n1 * (low + gap))
  x2: round(n2 * (high + gap))
  b_events: [round(m1 * low), round(m2 * high)]
  a_rate: (x1 + x2) / (n1 + n2)
  b_rate: sum(b_events) / (m1 + m2)

require:
  - a_rate - b_rate > 0.025

focus: own-mix-kept

question: |
  A report compares the {{ s.rate }} by {{ s.by }}. It gives {{ b_rate | percent(1) }} for {{ names[1] }}, and says that {{ names[0] }} does much worse. You split the data by {{ s.other }}.

  | {{ s.by | capitalize }} | {{ s.other | capitalize }} | {{ s.cases | capitalize }} | {{ s.events | capitalize }} |
  |:--|:--|--:|--:|
  | {{ names[0] }} | {{ s.bands[0] }} | {{ n1 }} | {{ x1 }} |
  | {{ names[0] }} | {{ s.bands[1] }} | {{ n2 }} | {{ x2 }} |
  | {{ names[1] }} | {{ s.bands[0] }} | {{ m1 }} | {{ b_events[0] }} |
  | {{ names[1] }} | {{ s.bands[1] }} | {{ m2 }} | {{ b_events[1] }} |

parts:
  - ask: The overall {{ s.rate }} for {{ names[0] }}
    id: overall
    answer: (x1 + x2) / (n1 + n2)
    unit: rate
    or_undefined: false
    hint: Pool its two rows.
    explain: Its rows have $x_1$ and $x_2$ {{ s.events }}, from $n_1$ and $n_2$ {{ s.cases }}.
    mistakes:
      - {name: Averaging rates without weights, answer: (low + high) / 2 + gap, say: "The rows differ in size, so pool their counts."}
  - ask: The overall {{ s.rate }} that {{ names[0] }} would have with its own two rates, but the mix of {{ s.cases }} that {{ names[1] }} has
    id: adjusted
    answer: (x1 / n1 * m1 + x2 / n2 * m2) / (m1 + m2)
    unit: rate
    or_undefined: false
    explain: The other group has $m_1$ and $m_2$ {{ s.cases }}.
    hint: Apply each of the rates for {{ names[0] }} to the matching number of {{ s.cases }} for {{ names[1] }}.
    mistakes:
      - {id: own-mix-kept, name: Comparing groups with different mixes, answer: a_rate, say: That still weights the rates by the group's own mix.}
      - {name: Adjusting the other group, answer: (low * n1 + high * n2) / (n1 + n2), say: That takes the rates and the mix from the wrong groups.}
      - {name: Averaging rates without weights, answer: (low + high) / 2 + gap, say: That assumes an even mix.}
  - ask: For {{ s.cases }} that are alike in {{ s.other }}, how does the rate for {{ names[0] }} compare with that for {{ names[1] }}?
    hint: Compare the two rates for "{{ s.bands[0] }}", and then the two for "{{ s.bands[1] }}".
    explain: >
      The rates are {{ (low + gap) | percent }} against {{ low | percent }} for "{{ s.bands[0] }}", and {{ (high + gap) | percent }} against {{ high | percent }} for "{{ s.bands[1] }}".
    shuffle: false
    choices:
      - {text: It is lower, correct: kind == 0, say: &within "Compare the rates row against matching row, and not the totals."}
      - {text: It is equal, correct: kind == 1, say: *within}
      - {text: It is higher, correct: kind == 2, say: *within}
  - ask: Explain to the report's author what lies behind the gap, and what that means for a model.
    points: 2
    lines: 4
    hint: Which kind of case is riskier, and who has more of it?
    model: >
      "{{ s.bands[1] }}" {{ s.cases }} have the higher rate in both groups. They make up {{ (n2 / (n1 + n2)) | percent(0) }} of the total for {{ names[0] }},
      and only {{ (m2 / (m1 + m2)) | percent(0) }} for {{ names[1] }}. Like for like, the rate for {{ names[0] }} is
      {% if kind == 1 %}the same, so the mix explains the whole gap.
      {% else %}{{ abs(100 * gap) | plural("percentage point") }} {{ "lower, so the mix reverses the comparison" if kind == 0 else "higher, so the mix explains most of the gap" }}.
      {% endif %}A model should include {{ s.other }}, or it will attribute that effect to {{ s.by }}.
    checklist:
      - Says that {{ names[0] }} has more of the riskier {{ s.cases }}
      - Says that like for like its rate is {{ ["lower", "the same", "only a little higher"][kind] }}
      - Recommends allowing for {{ s.other }}

solution:
  method: An overall rate is an average of the rows' rates, weighted by the mix. Give both groups the same mix to compare them fairly.
  interpretation: Here {{ s.other }} is a confounder, since it is related to both {{ s.by }} and the outcome.{% if kind == 0 %} A reversal like this one is called Simpson's paradox.{% endif %} Other variables, which the table does not show, could change the comparison again.

examples:
  - given: {kind: 0, low: 0.05, high: 0.20, gap: -0.01, n1: 1000, n2: 3000, m1: 4000, m2: 1000}
    answers: [0.1525, 0.07, It is lower]
