title: Recommend which decisions to automate
difficulty: 2

draw:
  settings:
    - {firm: A health insurer, cases: invoices, bad: overbilled, low: pay, high: send back, reader: the head of claims}
    - {firm: A life insurer, cases: applications, bad: high-risk, low: accept, high: order a medical exam for, reader: the chief underwriter}
    - {firm: A commercial insurer, cases: payroll reports, bad: incomplete, low: file, high: send back, reader: the head of premium audit}
  setting: pick(settings)
  low_ok: pick(true, false)
  high_ok: pick(true, false)
  most_lost: pick(0.05, 0.08, 0.10)
  least_right: pick(0.80, 0.85, 0.90)
  low_total: between(2400, 3600, step=100)
  middle_total: between(900, 1500, step=100)
  high_total: between(250, 450, step=10)
  middle_positives: round(middle_total * between(0.18, 0.28, step=0.01))
  high_positives: round(high_total * (least_right + (between(0.05, 0.08, step=0.005) if high_ok else -between(0.07, 0.15, step=0.005))))
  aim: most_lost * (between(0.35, 0.60, step=0.01) if low_ok else between(1.6, 2.0, step=0.05))
  low_positives: round((middle_positives + high_positives) * aim / (1 - aim))
  freed: (low_total if low_ok else 0) + (high_total if high_ok else 0)
  n: low_total + middle_total + high_total

expect:
  - (low_positives / (low_positives + middle_positives + high_positives) <= most_lost) == low_ok
  - (high_positives / high_total >= least_right) == high_ok
  - low_positives / low_total < most_lost

focus: band-for-class

question: |
  {{ setting.firm }} has its staff read all {{ setting.cases }}, to find those that are {{ setting.bad }}. A model has scored a test sample of {{ n }}.

  | Score | {{ setting.cases | capitalize }} | {{ setting.bad | capitalize }} |
  |:--|--:|--:|
  | Low | {{ low_total }} | {{ low_positives }} |
  | Middle | {{ middle_total }} | {{ middle_positives }} |
  | High | {{ high_total }} | {{ high_positives }} |

  {{ setting.reader | capitalize }} is weighing two shortcuts, and could take either or both.

  - The first is to {{ setting.low }} the low scorers unread. That must let through no more than {{ most_lost | percent }} of all the {{ setting.bad }} {{ setting.cases }}.
  - The second is to {{ setting.high }} the high scorers unread. At least {{ least_right | percent }} of them must really be {{ setting.bad }}.

parts:
  - ask: The rate that decides on the first shortcut
    id: lost
    symbol: \text{share let through}
    answer: low_positives / (low_positives + middle_positives + high_positives)
    unit: rate
    hint: The condition is a share of all the {{ setting.bad }} {{ setting.cases }}, whatever their scores.
    mistakes:
      - {id: band-for-class, name: Dividing by a band of scores in place of a class, answer: low_positives / low_total, say: "That is a share of the low scorers. The condition is about all the {{ setting.bad }} {{ setting.cases }}."}
      - {name: Dividing by all the cases, answer: low_positives / n, say: "That is a share of all the {{ setting.cases }}, and not of the {{ setting.bad }} ones."}
  - ask: The rate that decides on the second shortcut
    id: right
    symbol: \text{share right}
    answer: high_positives / high_total
    unit: rate
    hint: This condition is a share of the high scorers.
    mistakes:
      - {id: sensitivity-for-precision, answer: high_positives / (low_positives + middle_positives + high_positives), say: "That is a share of all the {{ setting.bad }} {{ setting.cases }}. The condition is about the high scorers."}
  - ask: In four or five plain sentences, tell {{ setting.reader }} which shortcuts to take, if any, and why. Say how much reading that saves, and what to do next.
    points: 4
    lines: 7
    hint: Hold each rate to its own condition. Then ask how anyone would notice errors among {{ setting.cases }} that nobody reads.
    model: |
      I recommend {{ "both shortcuts" if low_ok and high_ok else "only the first shortcut" if low_ok else "only the second shortcut" if high_ok else "neither shortcut for now" }}.
      The first would let through {{ low_positives }} of the {{ low_positives + middle_positives + high_positives }} {{ setting.bad }} {{ setting.cases }}, or {{ lost | percent(1) }}, which is {{ "within" if low_ok else "over" }} your limit of {{ most_lost | percent }}.
      The second would be right for {{ high_positives }} of the {{ high_total }} high scorers, or {{ right | percent(0) }}, which is {{ "above" if high_ok else "short of" }} the {{ least_right | percent }} that you need.
      {% if freed > 0 %}
      Staff would read {{ freed }} fewer of every {{ n }} {{ setting.cases }}, a saving of {{ (freed / n) | percent(0) }}. They should still read a small random sample of those, or we would not notice if the model slipped.
      {% else %}
      So staff should go on reading everything, and nothing is saved yet. Next I would test narrower bands at each end, where the model is likely to be right more often.
      {% endif %}
    checklist:
      - '{{ "Accepts" if low_ok else "Rejects" }} the first shortcut, comparing {{ lost | percent(1) }} with {{ most_lost | percent }}'
      - '{{ "Accepts" if high_ok else "Rejects" }} the second, comparing {{ right | percent(0) }} with {{ least_right | percent }}'
      - Says that {{ freed ~ " of the " ~ n ~ ", or " ~ ((freed / n) | percent(0)) ~ ", need no reading" if freed > 0 else "no reading is saved" }}
      - Proposes a next step, such as {{ "spot checks of those that go unread" if freed > 0 else "testing narrower bands" }}

solution:
  method: Each condition names its own group. Find that group, take the rate over it, and judge the two shortcuts separately.
  interpretation: |
    A small share of a large band can be a much larger share of all the positives. Only {{ (low_positives / low_total) | percent(1) }} of the low scorers are {{ setting.bad }}, but they are {{ lost | percent(1) }} of all the {{ setting.bad }} {{ setting.cases }}.
    A model need not decide everything: it can take the clear cases, and leave the rest to people.

examples:
  - given: {low_ok: false, high_ok: true, most_lost: 0.05, least_right: 0.85, low_total: 3000, middle_total: 1000, high_total: 300, low_positives: 54, middle_positives: 216, high_positives: 270}
    answers: [0.1, 0.9]
