title: Nothing is flagged
difficulty: 1

draw:
  s: story(rare=true)
  n: between(100, 400, step=20)
  positives: between(3, n // 10)
  # A sample that looks much the same stands beside it, in either order, so only the denominators tell them apart.
  here: pick("A", "B")
  there: ("B" if here == "A" else "A")
  m: matrix(tp=0, fp=0, fn=positives, tn=n - positives).as_given("Sample " ~ here ~ ":")
  few: [pick(0, 1, 2, 3), pick(0, 1, 2, 3, 4), pick(0, 1, 1, 1) * between(3, 12)]
  near: matrix(tp=few[0], fp=few[1], fn=few[2], tn=between(100, 400, step=20) - sum(few)).as_given("Sample " ~ there ~ ":")
  a: m if here == "A" else near
  b: near if here == "A" else m

require:
  - near.flagged > 0

expect:
  - undefined(m.precision)
  - m.sensitivity == 0
  - m.specificity == 1
  - undefined(a.precision) == (a.flagged == 0)
  - undefined(a.sensitivity) == (a.positives == 0)
  - undefined(b.precision) == (b.flagged == 0)
  - undefined(b.sensitivity) == (b.positives == 0)

focus: zero-for-undefined

question: |
  {{ s.intro }} The {{ s.tool }} is tried on two samples.

  **Sample A.** {{ a.words }}

  **Sample B.** {{ b.words }}

parts:
  - {ask: Precision in sample A, answer: a.precision}
  - {ask: Sensitivity in sample A, answer: a.sensitivity}
  - {ask: Specificity in sample A, answer: a.specificity}
  - {ask: Negative predictive value in sample A, answer: a.npv}
  - {ask: Precision in sample B, answer: b.precision}
  - {ask: Sensitivity in sample B, answer: b.sensitivity}
  - {ask: Specificity in sample B, answer: b.specificity}
  - {ask: Negative predictive value in sample B, answer: b.npv}

solution:
  counts: The flags give TP and FP. What is left of each actual class gives FN and TN.
  interpretation: |
    In sample {{ here }} the {{ s.tool }} missed all {{ s.positives(positives) }}, yet its accuracy is {{ m.accuracy | percent }}
    ({{ m.tn }} of {{ n }}). That sensitivity of 0 is a measured failure. Precision was not measured at all, since there was no
    flag to be right or wrong. In sample {{ there }} it was measured, though on little evidence: {{ near.precision.words }}.

examples:
  - given: {n: 240, positives: 16, here: '"A"', near: "matrix(tp=0, fp=2, fn=8, tn=198)"}
    answers: [undefined, 0, 1, 0.9333, 0, 0, 0.99, 0.9612]
