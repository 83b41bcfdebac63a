title: Everything is flagged
difficulty: 1

draw:
  s: story(common=true)
  n: between(20, 120, step=5)
  positives: floor(n * typical_prevalence(low=0.15))
  # A sample that looks much the same stands beside it, in either order, so only the denominators tell them apart.
  here: pick("A", "B")
  there: ("B" if here == "A" else "A")
  m: matrix(tp=positives, fp=n - positives, fn=0, tn=0).as_given("Sample " ~ here ~ ":")
  few: [pick(0, 1, 2, 3), pick(0, 1, 2, 3, 4)]
  more: pick(5, 10, 15)
  near: matrix(tp=positives + more - few[0], fp=n - positives + 5 - few[1], fn=few[0], tn=few[1]).as_given("Sample " ~ there ~ ":")
  a: m if here == "A" else near
  b: near if here == "A" else m

require:
  - near.unflagged > 0

expect:
  - undefined(m.npv)
  - m.specificity == 0
  - m.sensitivity == 1
  - m.precision == m.prevalence
  - undefined(a.npv) == (a.unflagged == 0)
  - undefined(b.npv) == (b.unflagged == 0)

focus: zero-for-undefined

question: |
  {{ s.intro }} After a change to its settings, the {{ s.tool }} is tried on two samples.

  **Sample A.** {{ a.words }}

  **Sample B.** {{ b.words }}

parts:
  - {ask: Negative predictive value in sample A, answer: a.npv}
  - {ask: Specificity in sample A, answer: a.specificity}
  - {ask: Precision in sample A, answer: a.precision}
  - {ask: Sensitivity in sample A, answer: a.sensitivity}
  - {ask: Negative predictive value in sample B, answer: b.npv}
  - {ask: Specificity in sample B, answer: b.specificity}
  - {ask: Precision in sample B, answer: b.precision}
  - {ask: Sensitivity in sample B, answer: b.sensitivity}

solution:
  counts: The flags give TP and FP. What is left of each actual class gives FN and TN.
  interpretation: |
    The sensitivity of 1 in sample {{ here }} is no achievement, since everything was flagged. There {{ m.precision.summary }},
    which is just the prevalence, so a flag carries no information. That sample cannot say how far an all-clear can be trusted,
    since it has none. Sample {{ there }} says a little: {{ near.npv.words }}.

examples:
  - given: {n: 40, positives: 32, here: '"A"', near: "matrix(tp=30, fp=10, fn=2, tn=0)"}
    answers: [undefined, 0, 0.8, 1, 0, 0, 0.75, 0.9375]
