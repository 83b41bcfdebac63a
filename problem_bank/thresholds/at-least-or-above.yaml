title: At least, or above?
difficulty: 3

draw:
  s: story(tool="model", common=true)
  cutoff: between(0.45, 0.75, step=0.05)
  cases: scores(positives=between(4, 7), negatives=between(7, 12), tie_at=cutoff, ties=pick(1, 2, 2))
  m: cases.at_least(cutoff)
  strict: cases.above(cutoff)

require:
  - strict.tp > 0 and strict.fp > 0 and m.tn > 0
  - m.precision != strict.precision

expect:
  - strict.flagged < m.flagged

focus: tie-on-wrong-side

question: |
  {{ s.intro }} Two analysts apply a cutoff of {{ cutoff | places(2) }} to the scores below. The first flags scores of
  **at least** {{ cutoff | places(2) }}. The second flags only scores **above** {{ cutoff | places(2) }}.

  {{ cases | table }}

parts:
  - ask: Precision under "at least"
    answer: m.precision
  - ask: Precision under "above"
    answer: strict.precision
  - ask: Going from "at least" to "above", what happens on this sample?
    shuffle: false
    choices:
      - text: Sensitivity falls, and specificity stays the same.
        correct: strict.tp < m.tp and strict.fp == m.fp
        say: Look at the actual class of each {{ s.case }} that scores exactly {{ cutoff | places(2) }}.
      - text: Sensitivity stays the same, and specificity rises.
        correct: strict.tp == m.tp and strict.fp < m.fp
        say: Look at the actual class of each {{ s.case }} that scores exactly {{ cutoff | places(2) }}.
      - text: Sensitivity falls, and specificity rises.
        correct: strict.tp < m.tp and strict.fp < m.fp
        say: Both change only when each actual class has a score of exactly {{ cutoff | places(2) }}.
      - text: Sensitivity rises, and specificity falls.
        mistake: direction-reversed
        say: A stricter rule cannot add a flag, so sensitivity cannot rise and specificity cannot fall.
    explain: |
      The stricter rule drops {{ (m.tp - strict.tp) | plural("true positive") }} and
      {{ (m.fp - strict.fp) | plural("false positive") }}.

solution:
  method: Build a matrix under each rule. They differ only in the {{ s.cases }} whose score equals the cutoff.
  interpretation: |
    The same scores and the same cutoff give a precision of {{ m.precision | percent }} ({{ m.tp }} of {{ m.flagged }}) or
    {{ strict.precision | percent }} ({{ strict.tp }} of {{ strict.flagged }}). Neither rule is wrong, but a result
    cannot be reproduced unless the report says which was used.

examples:
  - given:
      cutoff: 0.70
      cases: scores_from([.92, .78, .63, .35], [.88, .73, .70, .66, .61, .55, .52, .47, .41, .38, .30, .26, .21, .17, .12, .05])
    answers: [0.4, 0.5, Sensitivity stays the same]
