title: Likelihood ratios from a study
difficulty: 2

draw:
  s: story(tool="test")
  sensitivity: between(0.60, 0.92, step=0.04)
  specificity: pick(0.75, 0.80, 0.85, 0.90, 0.95)
  positives: size_for(sensitivity, 25, 150)
  usual: typical_prevalence(low=0.08, high=0.4)
  negatives: size_for(specificity, positives * (1 / usual - 1), positives / usual, step=20)
  m: matrix_from_totals(positives, negatives, sensitivity, specificity).as_given()
  layout: any_layout()

require:
  - sensitivity != specificity

expect:
  - m.lr_neg < 1 < m.lr_pos

focus: wrong-rate-in-lr

question: |
  {{ s.intro }} The table shows the results of a study.

  {{ m | table(layout) }}

parts:
  - m.lr_pos
  - m.lr_neg
  - answer: m.dor
    places: 2
  - ask: Suppose that the study had found twice as many {{ s.positive_cases }}, flagged at the same rate, and the same {{ s.negative_cases }}. What would happen to the positive likelihood ratio?
    choices:
      - text: It would not change.
        correct: true
      - text: It would double.
        mistake: rates-change-with-prevalence
        say: The odds that a flag is right would double, but through the odds before the test. The ratio uses only rates within each class.
      - text: It would be halved.
        mistake: rates-change-with-prevalence
        say: The ratio uses only rates within each actual class, and those have not changed.
      - text: It would rise, but not double.
        mistake: rates-change-with-prevalence
        say: That describes the precision. The ratio uses only rates within each actual class.
    explain: Doubling TP and FN together leaves the sensitivity as it was, and the specificity is not touched.

solution:
  method: A likelihood ratio divides the chance of a result among the actual positives by its chance among the actual negatives. Start from the sensitivity and the specificity.
  check: The odds ratio also equals $({{ m.tp }} \times {{ m.tn }})/({{ m.fp }} \times {{ m.fn }})$, straight from the cells.
  interpretation: |
    A flag multiplies the odds of the positive class by about {{ m.lr_pos | places(1) }}, and the absence of a flag multiplies them
    by about {{ m.lr_neg | places(2) }}. A ratio of 1 would tell us nothing, and ratios of 10 and 0.1 are equally strong evidence, in opposite directions. A ratio is not a probability:
    to get one, we also need the odds before the test.

examples:
  - given: {positives: 50, negatives: 400, sensitivity: 0.84, specificity: 0.90}
    answers: [8.4, 0.1778, 47.25, It would not]
