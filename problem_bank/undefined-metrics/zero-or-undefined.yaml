title: Zero or undefined?
difficulty: 2

draw:
  s: story()
  m: matrix_where(low=2, high=40)
  layout: pick("actual-rows", "predicted-rows")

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
    {% if m.n == 0 %}
    The filter left no {{ s.cases }}, so this segment says nothing about the {{ s.tool }}.
    {% else %}
    In this segment {{ m.sensitivity.summary }}, and {{ m.precision.summary }}.
    {% if m.positives and m.negatives and m.flagged and m.unflagged %}
    Every row and column has cases, so all four rates exist, though a segment of {{ s.count(m.n) }} is thin evidence.
    {% else %}
    An undefined rate points to a gap in these {{ s.count(m.n) }}, and passes no verdict on the {{ s.tool }}.
    {% endif %}
    {% endif %}

examples:
  - given: {m: "matrix(tp=0, fp=7, fn=0, tn=21)"}
    answers: [undefined, 0.75, 0, 1]
  - given: {m: "matrix(tp=0, fp=5, fn=3, tn=0)"}
    answers: [0, 0, 0, 0]
