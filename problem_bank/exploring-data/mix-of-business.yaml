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
  a_low: between(600, 1200, step=200)
  a_high: between(1600, 3000, step=200)
  b_low: between(3000, 4800, step=200)
  b_high: between(600, 1200, step=200)
  a_events: [round(a_low * (low + gap)), round(a_high * (high + gap))]
  b_events: [round(b_low * low), round(b_high * high)]
  a_rate: sum(a_events) / (a_low + a_high)
  b_rate: sum(b_events) / (b_low + b_high)

require:
  - a_rate - b_rate > 0.025

focus: own-mix-kept

question: |
  A report compares the {{ s.rate }} by {{ s.by }}. It gives {{ b_rate | percent(1) }} for {{ names[1] }}, and says that {{ names[0] }} does much worse. You split the data by {{ s.other }}.

  | {{ s.by | capitalize }} | {{ s.other | capitalize }} | {{ s.cases | capitalize }} | {{ s.events | capitalize }} |
  |:--|:--|--:|--:|
  | {{ names[0] }} | {{ s.bands[0] }} | {{ a_low }} | {{ a_events[0] }} |
  | {{ names[0] }} | {{ s.bands[1] }} | {{ a_high }} | {{ a_events[1] }} |
  | {{ names[1] }} | {{ s.bands[0] }} | {{ b_low }} | {{ b_events[0] }} |
  | {{ names[1] }} | {{ s.bands[1] }} | {{ b_high }} | {{ b_events[1] }} |

parts:
  - ask: The overall {{ s.rate }} for {{ names[0] }}
    id: overall
    answer: (a_events[0] + a_events[1]) / (a_low + a_high)
    unit: rate
    or_undefined: false
    hint: Pool its two rows.
    mistakes:
      - {name: Averaging rates without weights, answer: (low + high) / 2 + gap, say: "The rows differ in size, so pool their counts."}
  - ask: The overall {{ s.rate }} that {{ names[0] }} would have with its own two rates, but the mix of {{ s.cases }} that {{ names[1] }} has
    id: adjusted
    answer: (a_events[0] / a_low * b_low + a_events[1] / a_high * b_high) / (b_low + b_high)
    unit: rate
    or_undefined: false
    hint: Apply each of the rates for {{ names[0] }} to the matching number of {{ s.cases }} for {{ names[1] }}.
    mistakes:
      - {id: own-mix-kept, name: Comparing groups with different mixes, answer: a_rate, say: That still weights the rates by the group's own mix.}
      - {name: Adjusting the other group, answer: (low * a_low + high * a_high) / (a_low + a_high), say: That takes the rates and the mix from the wrong groups.}
      - {name: Averaging rates without weights, answer: (low + high) / 2 + gap, say: That assumes an even mix.}
  - ask: For {{ s.cases }} that are alike in {{ s.other }}, how does the rate for {{ names[0] }} compare with that for {{ names[1] }}?
    hint: Compare the two rates for "{{ s.bands[0] }}", and then the two for "{{ s.bands[1] }}".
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
      "{{ s.bands[1] }}" {{ s.cases }} have the higher rate in both groups. They make up {{ (a_high / (a_low + a_high)) | percent(0) }} of the total for {{ names[0] }},
      and only {{ (b_high / (b_low + b_high)) | percent(0) }} for {{ names[1] }}. Like for like, the rate for {{ names[0] }} is
      {% if kind == 1 %}the same, so the mix explains the whole gap.
      {% else %}{{ abs(100 * gap) | plural("percentage point") }} {{ "lower, so the mix reverses the comparison" if kind == 0 else "higher, so the mix explains most of the gap" }}.
      {% endif %}
      A model should include {{ s.other }}, or it will attribute that effect to {{ s.by }}.
    checklist:
      - Says that {{ names[0] }} has more of the riskier {{ s.cases }}
      - Says that like for like its rate is {{ ["lower", "the same", "only a little higher"][kind] }}
      - Recommends allowing for {{ s.other }}

solution:
  method: An overall rate is an average of the rows' rates, weighted by the mix. Give both groups the same mix to compare them fairly.
  interpretation: Here {{ s.other }} is a confounder, since it is related to both {{ s.by }} and the outcome.{% if kind == 0 %} A reversal like this one is called Simpson's paradox.{% endif %} Other variables, which the table does not show, could change the comparison again.

examples:
  - given: {kind: 0, low: 0.05, high: 0.20, gap: -0.01, a_low: 1000, a_high: 3000, b_low: 4000, b_high: 1000}
    answers: [0.1525, 0.07, It is lower]
