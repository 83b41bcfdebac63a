title: Flags, but no event in the sample
difficulty: 1

draw:
  s: story(rare=true)
  n: between(40, 200, step=10)
  flags: between(2, n // 8)
  m: matrix(tp=0, fp=flags, fn=0, tn=n - flags)

expect:
  - undefined(m.sensitivity)
  - m.precision == 0
  - m.npv == 1

focus: undefined-for-zero

question: |
  {{ s.intro }} In one sample of {{ s.count(n) }}, the {{ s.tool }} flagged {{ flags }}. When the outcomes
  were known, all {{ n }} {{ s.were_negative }}.

parts: [m.sensitivity, m.precision, m.specificity, m.npv]

solution:
  counts: The sample has no {{ s.positive_cases }}, so TP and FN are both 0, and each flag is a false positive.
  interpretation: |
    This sample cannot show how well the {{ s.tool }} finds {{ s.positive_cases }}, since it had none to find.
    It does show the cost of using the {{ s.tool }}: {{ flags }} false alarms among {{ s.count(n) }}. The NPV of 1
    is no achievement, because any rule that leaves something unflagged would score it here.

examples:
  - given: {n: 180, flags: 9}
    answers: [undefined, 0, 0.95, 1]
