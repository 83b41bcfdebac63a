title: Nothing is flagged
difficulty: 1

draw:
  s: story(rare=true)
  n: between(100, 400, step=20)
  positives: between(3, n // 10)
  m: matrix(tp=0, fp=0, fn=positives, tn=n - positives)

expect:
  - undefined(m.precision)
  - m.sensitivity == 0
  - m.specificity == 1

focus: zero-for-undefined

question: |
  {{ s.intro }} In a sample of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} flagged none
  of the {{ n }}.

parts: [m.precision, m.sensitivity, m.specificity, m.npv]

solution:
  counts: With no flags, TP and FP are both 0. Every {{ s.positive_case }} is a false negative, and the rest are true negatives.
  interpretation: |
    The {{ s.tool }} missed all {{ s.positives(positives) }}, yet its accuracy is {{ m.accuracy | percent }}
    ({{ m.tn }} of {{ n }}). The sensitivity of 0 is a measured failure. Precision was not measured at all:
    this sample has no flag to be right or wrong.

examples:
  - given: {n: 240, positives: 16}
    answers: [undefined, 0, 1, 0.9333]
