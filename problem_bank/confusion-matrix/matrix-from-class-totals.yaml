title: A matrix from the class totals
difficulty: 2

draw:
  s: story()
  sensitivity: between(0.60, 0.96, step=0.02)
  specificity: between(0.70, 0.95, step=0.05)
  positives: size_for(sensitivity, 40, 250, step=5)
  usual: typical_prevalence(low=0.05, high=0.45)
  negatives: size_for(specificity, positives * (1 / usual - 1), positives / usual, step=20)
  m: matrix_from_totals(positives, negatives, sensitivity, specificity)

require:
  - m.fp != m.fn
  - sensitivity != specificity

expect:
  - m.sensitivity == sensitivity and m.specificity == specificity

focus: specificity-for-fpr-count

question: |
  {{ s.intro }} A validation sample has {{ s.positives(positives) }} and {{ s.negatives(negatives) }}. On this
  sample the sensitivity is {{ sensitivity | places(2) }} and the specificity is {{ specificity | places(2) }}.

parts:
  - fill: m
  - m.npv
  - m.error_rate

solution:
  method: Each stated rate splits one actual class into those flagged and those not flagged. The other rates follow from the counts.
  check: The two cells found by subtraction agree with the stated rates, since ${{ m.fn }}/{{ positives }} = 1 - {{ sensitivity }}$ and ${{ m.tn }}/{{ negatives }} = {{ specificity }}$.
  interpretation: |
    Here {{ m.npv.summary }}, which still leaves {{ s.positives(m.fn) }} unnoticed. Of the
    {{ m.fp + m.fn }} errors, {{ m.fp }} are false alarms and {{ m.fn | plural("is a miss", "are misses") }}. The error
    rate counts both kinds alike, so report them separately.

examples:
  - given: {positives: 150, negatives: 600, sensitivity: 0.84, specificity: 0.85}
    answers: [126, 24, 90, 510, 0.9551, 0.152]
