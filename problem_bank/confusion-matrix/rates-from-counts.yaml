title: Five rates from four counts
difficulty: 1

draw:
  s: story()
  m: typical_matrix(200, 900)
  layout: any_layout()

expect:
  - m.fp != m.fn

focus: sensitivity-for-precision

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample of {{ s.cases }} whose outcomes are known.

  {{ m | table(layout) }}

parts: [m.accuracy, m.sensitivity, m.specificity, m.precision, m.npv]

solution:
  method: |
    Read the labels before the numbers: in this table the {{ "actual" if layout == "actual-rows" else "predicted" }}
    class is in the rows. Sensitivity and specificity are taken over an actual class; precision and NPV over a
    predicted class.
  check: Accuracy is also the mean of the two predictive values, each weighted by its group's share. Here $({{ m.flagged }} \times {{ m.precision | places }} + {{ m.unflagged }} \times {{ m.npv | places }})/{{ m.n }} \approx {{ ((m.flagged * round(m.precision, 4) + m.unflagged * round(m.npv, 4)) / m.n) | places(3) }}$.
  interpretation: |
    The sensitivity says how much the {{ s.tool }} finds, and the precision how far a flag can be trusted. Here
    {{ m.sensitivity.summary }}, while {{ m.precision.summary }}. The accuracy of {{ m.accuracy | percent }}
    blends {{ m.fn | plural("miss", "misses") }} with {{ m.fp | plural("false alarm") }}, though their costs may differ.

examples:
  - given: {m: "matrix(tp=45, fp=30, fn=15, tn=210)"}
    answers: [0.85, 0.75, 0.875, 0.6, 0.9333]
