title: Zero or undefined?
difficulty: 2

draw:
  s: story()
  m: matrix_where(low=2, high=40)
  layout: any_layout()

expect:
  - undefined(m.sensitivity) == (m.positives == 0)
  - undefined(m.specificity) == (m.negatives == 0)
  - undefined(m.precision) == (m.flagged == 0)
  - undefined(m.npv) == (m.unflagged == 0)

question: |
  {{ s.intro }} An analyst filters the records down to one small segment, and gets this table.

  {{ m | table(layout) }}

parts: [m.sensitivity, m.specificity, m.precision, m.npv]

solution:
  method: |
    Add up each row and each column first. A rate whose group totals 0 is undefined. A rate with 0 on top and a
    positive total below is a measured 0.
  interpretation: |
    A rate is undefined only when its own group is empty, whatever is on top of the fraction.
    {% if m.n == 0 %}
    The filter left no {{ s.cases }}, so this segment says nothing about the {{ s.tool }}.
    {% else %}
    The segment has {{ s.count(m.n) }}, which is thin evidence.
    {% if m.positives %}
    It shows that {{ m.sensitivity.summary }}.
    {% else %}
    With no {{ s.positive_cases }}, it cannot show how well the {{ s.tool }} finds them.
    {% endif %}
    {% if m.negatives %}
    As for false alarms, {{ m.fpr.words }} (specificity {{ m.specificity | percent }}).
    {% else %}
    With no {{ s.negative_cases }}, it cannot show how often the {{ s.tool }} raises a false alarm.
    {% endif %}
    {% if not m.flagged %}
    With no flags, it cannot show how far a flag can be trusted.
    {% elif not m.unflagged %}
    With every {{ s.case }} flagged, it cannot show how far an all-clear can be trusted.
    {% endif %}
    {% endif %}

examples:
  - given: {m: "matrix(tp=0, fp=7, fn=0, tn=21)"}
    answers: [undefined, 0.75, 0, 1]
  - given: {m: "matrix(tp=0, fp=5, fn=3, tn=0)"}
    answers: [0, 0, 0, 0]
