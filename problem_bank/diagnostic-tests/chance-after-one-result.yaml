title: The chance after one result
difficulty: 1

draw:
  s: story(tool="test")
  m: typical_matrix(200, 800)
  layout: any_layout()
  flagged: pick(true, false)

require:
  - distinct(m.sensitivity, m.precision, m.fnr, m.false_omission_rate, m.prevalence)
  - m.fn > 0 and m.fp > 0

question: |
  {{ s.intro }} A study of {{ s.count(m.n) }} gave these results.

  {{ m | table(layout) }}

  Another {{ s.case }} from the same population now has a {{ "positive" if flagged else "negative" }} result.

parts:
  - ask: What is the probability that this is {{ s.a_positive_case }}?
    answer: m.precision if flagged else m.false_omission_rate
    places: 2
    hint: You know the result and not the true state. Keep only the {{ s.cases }} in the study that had the same result.

solution:
  method: The result is what is known, so it picks the denominator. Among the {{ s.cases }} with that result, count the {{ s.positive_cases }}.
  interpretation: |
    The result takes the probability from {{ m.prevalence | percent(0) }}, the prevalence, to
    {{ (m.precision if flagged else m.false_omission_rate) | percent(0) }}. That holds only for {{ s.cases }} like those in the study.

examples:
  - given: {m: "matrix(tp=60, fp=40, fn=20, tn=380)", flagged: true}
    answers: [0.60]
  - given: {m: "matrix(tp=60, fp=40, fn=20, tn=380)", flagged: false}
    answers: [0.05]
