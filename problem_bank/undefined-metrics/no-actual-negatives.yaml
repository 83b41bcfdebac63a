title: Every case is an event
difficulty: 1

draw:
  s: story()
  n: between(20, 120, step=5)
  flags: between(n * 6 // 10, n - 2)
  m: matrix(tp=flags, fp=0, fn=n - flags, tn=0)

expect:
  - undefined(m.specificity)
  - m.precision == 1
  - m.npv == 0

focus: one-for-undefined

question: |
  {{ s.intro }} To try the {{ s.tool }} out, an analyst takes {{ s.positives(n) }} from past records, and no
  other {{ s.cases }}. The {{ s.tool }} flags {{ flags }} of them.

parts: [m.sensitivity, m.specificity, m.precision, m.npv]

solution:
  counts: The sample has no {{ s.negative_cases }}, so FP and TN are both 0. Each flag is a true positive, and the rest are missed.
  interpretation: |
    This trial measures one thing: {{ m.sensitivity.summary }}. The precision of 1 and the NPV of 0 come from
    how the sample was chosen, since a false alarm was impossible. To learn how often the {{ s.tool }} raises
    one, the analyst needs {{ s.negative_cases }} too.

examples:
  - given: {n: 45, flags: 37}
    answers: [0.8222, undefined, 1, 0]
