title: At least, or above?
difficulty: 3

draw:
  s: story(tool="model", common=true)
  cutoff: between(0.45, 0.75, step=0.05)
  cases: scores(positives=between(4, 7), negatives=between(7, 12), tie_at=cutoff, ties=pick(1, 2, 2, 3))
  m: cases.at_least(cutoff)
  strict: cases.above(cutoff)
  tightened: pick(true, false)
  tied_positives: m.tp.value - strict.tp.value
  tied_negatives: m.fp.value - strict.fp.value
  # Which way each rate can move.
  sensitivity_moves: '"falls" if tightened else "rises"'
  specificity_moves: '"rises" if tightened else "falls"'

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
  - ask: Going from {{ '"at least" to "above"' if tightened else '"above" to "at least"' }}, what happens on this sample?
    hint:
      - Only the scores of exactly {{ cutoff | places(2) }} change their prediction. Find them in the table.
      - A tied {{ s.positive_case }} moves the sensitivity, and a tied {{ s.negative_case }} moves the specificity.
    choices:
      - text: Sensitivity {{ sensitivity_moves }}, and specificity stays the same.
        correct: tied_negatives == 0
        mistake: tied-class-overlooked
        name: &overlooked Overlooking the actual class of a tied case
        say: At least one {{ s.negative_case }} scores exactly {{ cutoff | places(2) }}, so the specificity changes.
      - text: Sensitivity stays the same, and specificity {{ specificity_moves }}.
        correct: tied_positives == 0
        mistake: tied-class-overlooked
        name: *overlooked
        say: At least one {{ s.positive_case }} scores exactly {{ cutoff | places(2) }}, so the sensitivity changes.
      - text: Sensitivity {{ sensitivity_moves }}, and specificity {{ specificity_moves }}.
        correct: tied_positives > 0 and tied_negatives > 0
        mistake: tied-class-overlooked
        name: *overlooked
        say: Both change only when each actual class has a score of exactly {{ cutoff | places(2) }}.
      - text: Sensitivity {{ specificity_moves }}, and specificity {{ sensitivity_moves }}.
        mistake: cutoff-effect-reversed
        name: Reversing the effect of a cutoff
        say: That is the wrong direction. This change can only {{ "take flags away" if tightened else "add flags" }}.
    explain: |
      The change {{ "drops" if tightened else "adds" }} {{ tied_positives | plural("true positive") }} and
      {{ tied_negatives | plural("false positive") }}.

solution:
  method: Build a matrix under each rule. They differ only in the {{ s.cases }} whose score equals the cutoff.
  interpretation: |
    The same scores and the same cutoff give a precision of {{ m.precision | percent }} ({{ m.tp }} of {{ m.flagged }}) or
    {{ strict.precision | percent }} ({{ strict.tp }} of {{ strict.flagged }}). Neither rule is wrong, but a result
    cannot be reproduced unless the report says which was used.

examples:
  - given:
      tightened: true
      cutoff: 0.70
      cases: scores_from([.92, .78, .63, .35], [.88, .73, .70, .66, .61, .55, .52, .47, .41, .38, .30, .26, .21, .17, .12, .05])
    answers: [0.4, 0.5, Sensitivity stays the same]
