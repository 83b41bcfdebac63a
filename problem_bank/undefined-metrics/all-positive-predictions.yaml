title: Everything is flagged
difficulty: 1

draw:
  s: story(common=true)
  n: between(20, 120, step=5)
  positives: floor(n * typical_prevalence(low=0.15))
  m: matrix(tp=positives, fp=n - positives, fn=0, tn=0)

expect:
  - undefined(m.npv)
  - m.specificity == 0
  - m.sensitivity == 1
  - m.precision == m.prevalence

focus: zero-for-undefined

question: |
  {{ s.intro }} After a change to its settings, the {{ s.tool }} flagged every one of the next
  {{ s.count(n) }}. Of these, {{ s.positive(positives) }}.

parts: [m.npv, m.specificity, m.precision, m.sensitivity]

solution:
  counts: Nothing is left unflagged, so FN and TN are both 0. The {{ s.positive_cases }} are true positives, and the rest are false positives.
  interpretation: |
    A sensitivity of 1 is no achievement when everything is flagged. Here {{ m.precision.summary }}, which is just
    the prevalence, so a flag carries no information. This sample cannot say how far an unflagged
    {{ s.case }} could be trusted, since it has none.

examples:
  - given: {n: 40, positives: 32}
    answers: [undefined, 0, 0.8, 1]
