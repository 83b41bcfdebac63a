title: Flags, but no event in the sample
difficulty: 1

draw:
  s: story(rare=true)
  n: between(40, 200, step=10)
  flags: between(2, n // 8)
  # A sample that looks much the same stands beside it, in either order, so only the denominators tell them apart.
  here: pick("A", "B")
  there: ("B" if here == "A" else "A")
  m: matrix(tp=0, fp=flags, fn=0, tn=n - flags).as_given("Sample " ~ here ~ ":")
  few: [pick(0, 1, 2, 3), pick(0, 1, 1, 1) * between(2, 12), pick(0, 1, 2, 3)]
  near: matrix(tp=few[0], fp=few[1], fn=few[2], tn=between(40, 200, step=10) - sum(few)).as_given("Sample " ~ there ~ ":")
  a: m if here == "A" else near
  b: near if here == "A" else m

require:
  - near.positives > 0

expect:
  - undefined(m.sensitivity)
  - m.precision == 0
  - m.npv == 1
  - undefined(a.sensitivity) == (a.positives == 0)
  - undefined(a.precision) == (a.flagged == 0)
  - undefined(b.sensitivity) == (b.positives == 0)
  - undefined(b.precision) == (b.flagged == 0)

focus: undefined-for-zero

question: |
  {{ s.intro }} The {{ s.tool }} is tried on two samples.

  **Sample A.** {{ a.words }}

  **Sample B.** {{ b.words }}

parts:
  - {ask: Sensitivity in sample A, answer: a.sensitivity}
  - {ask: Precision in sample A, answer: a.precision}
  - {ask: Specificity in sample A, answer: a.specificity}
  - {ask: Negative predictive value in sample A, answer: a.npv}
  - {ask: Sensitivity in sample B, answer: b.sensitivity}
  - {ask: Precision in sample B, answer: b.precision}
  - {ask: Specificity in sample B, answer: b.specificity}
  - {ask: Negative predictive value in sample B, answer: b.npv}

solution:
  counts: The flags give TP and FP. What is left of each actual class gives FN and TN.
  interpretation: |
    Sample {{ here }} cannot show how well the {{ s.tool }} finds {{ s.positive_cases }}, since it had none to find.
    It does show a cost: {{ flags }} false alarms among {{ s.count(n) }}. Its NPV of 1 is no achievement, because any
    rule that leaves some {{ s.case }} unflagged would score it there. Sample {{ there }} does measure the sensitivity, though on
    little evidence: {{ near.sensitivity.words }}.

examples:
  - given: {n: 180, flags: 9, here: '"A"', near: "matrix(tp=0, fp=5, fn=2, tn=95)"}
    answers: [undefined, 0, 0.95, 1, 0, 0, 0.95, 0.9794]
