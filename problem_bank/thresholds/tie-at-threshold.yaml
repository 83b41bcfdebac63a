title: A score exactly at the cutoff
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cutoff: between(0.50, 0.75, step=0.05)
  cases: scores(positives=between(4, 6), negatives=between(8, 14), tie_at=cutoff)
  m: cases.at_least(cutoff)

require:
  - m.tp > 0 and m.fp > 0 and m.fn > 0 and m.tn > 0
  - m.fp != m.fn

expect:
  - cases.tied_at(cutoff) >= 1

focus: tie-on-wrong-side

question: |
  {{ s.intro }} The model gives each {{ s.case }} a score, and flags every score that is **at least
  {{ cutoff | places(2) }}**. Here are the scores of {{ s.count(cases.n) }}.

  {{ cases | table }}

parts:
  - fill: m
  - m.sensitivity
  - m.precision

solution:
  method: Go through the scores one actual class at a time, and count those that meet the rule, taking care over any that equal the cutoff.
  interpretation: |
    At this cutoff, {{ m.sensitivity.summary }}, and {{ m.precision.summary }}. With so few {{ s.cases }}, the one
    score that sits on the cutoff visibly moves the result, so a report must give the rule as well as the number. A
    score ranks {{ s.cases }}; it need not be a probability.

examples:
  - given:
      cutoff: 0.70
      cases: scores_from([.92, .78, .63, .35], [.88, .73, .70, .66, .61, .55, .52, .47, .41, .38, .30, .26, .21, .17, .12, .05])
    answers: [2, 2, 3, 13, 0.5, 0.4]
