title: Every case is an event
difficulty: 1

draw:
  s: story()
  n: between(20, 120, step=5)
  flags: between(n * 6 // 10, n - 2)
  # A sample that looks much the same stands beside it, in either order, so only the denominators tell them apart.
  here: pick("A", "B")
  there: ("B" if here == "A" else "A")
  m: matrix(tp=flags, fp=0, fn=n - flags, tn=0).as_given("Sample " ~ here ~ ":")
  few: [pick(0, 1, 2, 3), pick(0, 1, 1, 1) * between(2, 12), pick(0, 1, 2, 3)]
  near: matrix(tp=between(40, 120, step=5) - sum(few), fp=few[0], fn=few[1], tn=few[2]).as_given("Sample " ~ there ~ ":")
  a: m if here == "A" else near
  b: near if here == "A" else m

require:
  - near.negatives > 0

expect:
  - undefined(m.specificity)
  - m.precision == 1
  - m.npv == 0
  - undefined(a.specificity) == (a.negatives == 0)
  - undefined(a.npv) == (a.unflagged == 0)
  - undefined(b.specificity) == (b.negatives == 0)
  - undefined(b.npv) == (b.unflagged == 0)

focus: one-for-undefined

question: |
  {{ s.intro }} To try the {{ s.tool }} out, two analysts each pick a sample from past records, looking mainly for {{ s.positive_cases }}.

  **Sample A.** {{ a.words }}

  **Sample B.** {{ b.words }}

parts:
  - {ask: Sensitivity in sample A, answer: a.sensitivity}
  - {ask: Specificity in sample A, answer: a.specificity}
  - {ask: Precision in sample A, answer: a.precision}
  - {ask: Negative predictive value in sample A, answer: a.npv}
  - {ask: Sensitivity in sample B, answer: b.sensitivity}
  - {ask: Specificity in sample B, answer: b.specificity}
  - {ask: Precision in sample B, answer: b.precision}
  - {ask: Negative predictive value in sample B, answer: b.npv}

solution:
  counts: The flags give TP and FP. What is left of each actual class gives FN and TN.
  interpretation: |
    Sample {{ here }} holds no {{ s.negative_cases }}, so its precision of 1 and NPV of 0 come from how it was chosen.
    It measures one thing: {{ m.sensitivity.summary }}. Sample {{ there }} does measure the specificity, though on little evidence:
    {{ near.specificity.words }}. Neither sample's predictive values describe the {{ s.tool }} in ordinary use.

examples:
  - given: {n: 45, flags: 37, here: '"B"', near: "matrix(tp=48, fp=2, fn=12, tn=0)"}
    answers: [0.8, 0, 0.96, 0, 0.8222, undefined, 1, 0]
