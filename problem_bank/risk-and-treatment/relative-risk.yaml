title: Relative risk in a cohort
difficulty: 1

draw:
  settings:
    - {people: wedding guests, exposed: ate the fish, unexposed: did not eat it, event: fell ill, period: three days}
    - {people: new runners, exposed: trained on trails, unexposed: trained on roads, event: had a stress fracture, period: a year}
    - {people: travelers, exposed: stayed in hostels, unexposed: stayed in hotels, event: had a fever, period: a month}
    - {people: nursing home residents, exposed: lived upstairs, unexposed: lived downstairs, event: had a fall, period: three months}
  setting: pick(settings)
  pattern: pick("higher", "higher", "lower", "lower", "none exposed", "none unexposed", "none unexposed", "none")
  sizes: sample([40, 50, 80, 100, 125, 200], 2)
  low: between(0.04, 0.12, step=0.01)
  high: low * between(1.6, 3.5, step=0.1)
  events:
    - 0 if pattern in ["none exposed", "none"] else round(sizes[0] * (high if pattern == "higher" else low))
    - 0 if pattern in ["none unexposed", "none"] else round(sizes[1] * (high if pattern == "lower" else low))
  a: events[0]
  c: events[1]
  n_1: sizes[0]
  n_0: sizes[1]
  R_1: a / n_1
  R_0: c / n_0
  RR: R_1 / R_0

require:
  - c == 0 or abs(R_1 - R_0) >= 0.02

expect:
  - undefined(RR) == (c == 0)

question: |
  A study followed {{ n_1 + n_0 }} {{ setting.people }} for {{ setting.period }}, without assigning them to groups. The exposed group {{ setting.exposed }}, and the unexposed group
  {{ setting.unexposed }}.

  | Group | {{ setting.event | capitalize }} | Did not |
  |:--|--:|--:|
  | Exposed | {{ a }} | {{ n_1 - a }} |
  | Unexposed | {{ c }} | {{ n_0 - c }} |

parts:
  - ask: The risk in the exposed group
    answer: R_1
    unit: rate
    places: 3
    hint: A risk is taken over everyone in the group, so add up the row first.
    explain: The exposed group has {{ a }} + {{ n_1 - a }} = {{ n_1 }} people.
    mistakes:
      - {id: odds-for-risk, name: Giving the odds for a risk, answer: a / (n_1 - a), say: That is the odds. A risk divides by the whole group.}
      - {id: risk-over-everyone, name: Taking a group's risk over both groups, answer: a / (n_1 + n_0), say: That divides by both groups together.}
      - {id: risk-down-the-column, name: Dividing by those with the event, answer: a / (a + c), say: "That divides by those who {{ setting.event }}. Divide by the exposed group."}
  - ask: The risk in the unexposed group
    answer: R_0
    unit: rate
    places: 3
    hint: Divide by everyone in the unexposed row.
    explain: The unexposed group has {{ c }} + {{ n_0 - c }} = {{ n_0 }} people.
    mistakes:
      - {id: odds-for-risk, name: Giving the odds for a risk, answer: c / (n_0 - c), say: That is the odds. A risk divides by the whole group.}
      - {id: risk-over-everyone, name: Taking a group's risk over both groups, answer: c / (n_1 + n_0), say: That divides by both groups together.}
      - {id: risk-down-the-column, name: Dividing by those with the event, answer: c / (a + c), say: "That divides by those who {{ setting.event }}. Divide by the unexposed group."}
  - ask: The relative risk, of the exposed against the unexposed
    answer: RR
    places: 2
    hint: The group that you compare against goes in the denominator. Look at its risk before you divide.
    explain: >-
      {% if c == 0 %}The denominator is the unexposed group's risk, and none of its {{ n_0 }} people {{ setting.event }}.
      {%- elif a == 0 %}The numerator is 0 but the denominator is not, so the ratio is a measured 0.
      {%- else %}Divide the exposed group's risk by the unexposed group's.{% endif %}
    mistakes:
      - {id: ratio-upside-down, name: Turning a ratio upside down, answer: R_0 / R_1, say: That compares the unexposed with the exposed. The unexposed belong in the denominator.}
      - {id: odds-ratio-for-relative-risk, name: Giving the odds ratio for the relative risk, answer: a * (n_0 - c) / (c * (n_1 - a)), say: "That is the odds ratio. Compare risks, each over its whole group."}
      - {id: counts-for-risks, name: Comparing counts in groups of different sizes, answer: a / c, say: "That compares the counts, but the groups differ in size."}
      - {id: difference-for-ratio, name: Giving a difference for a ratio, answer: R_1 - R_0, say: That is the risk difference. A relative risk is a ratio.}
  - ask: Which summary fits these results?
    hint: A ratio of 1 means equal risks. Ask also whether anyone assigned people to the groups.
    choices:
      - {text: The relative risk shows a higher risk among the exposed in this sample., correct: defined(RR) and RR > 1, name: &name Misreading a relative risk, say: That needs a relative risk above 1.}
      - {text: The relative risk shows a lower risk among the exposed in this sample., correct: defined(RR) and RR < 1, name: *name, say: That needs a relative risk below 1.}
      - {text: "This sample gives no relative risk, so report the two risks instead.", correct: undefined(RR), name: *name, say: "The unexposed group's risk is above 0, so you can divide by it."}
      - {text: The relative risk proves that the exposure itself changes the risk., name: Reading an association as a cause, say: "Nobody assigned the groups, so they may differ in other ways."}

solution:
  method: Take each group's risk over its own total. Check that the unexposed group's risk is above 0, and then divide by it.
  interpretation: |
    {% if c == 0 and a == 0 %}
    With no events in either group there is no relative risk, which is not the same as one of 1. The study was too small or too short to compare the groups.
    {% elif c == 0 %}
    With no events among the unexposed there is no relative risk, so report the counts, {{ a }} of {{ n_1 }} against 0 of {{ n_0 }}, and the risk difference, {{ (100 * R_1) | round(1) }} percentage points.
    A group with no events may still be at risk.
    {% elif a == 0 %}
    A relative risk of 0 describes this sample, with its 0 of {{ n_1 }} against {{ c }} of {{ n_0 }}, and does not show that the exposed are safe.
    {% else %}
    The exposed had {{ RR | places(2) }} times the risk, which is {{ abs(RR - 1) | percent(0) }} {{ "higher" if RR > 1 else "lower" }}: {{ a }} of {{ n_1 }} against {{ c }} of {{ n_0 }}. Chance, or other differences between the groups, could play a part.
    {% endif %}

examples:
  - given: {sizes: [80, 200], events: [12, 10]}
    answers: [0.15, 0.05, 3, The relative risk shows a higher]
  - given: {sizes: [50, 100], events: [4, 0]}
    answers: [0.08, 0, undefined, This sample gives no]
  - given: {sizes: [50, 100], events: [0, 6]}
    answers: [0, 0.06, 0, The relative risk shows a lower]
