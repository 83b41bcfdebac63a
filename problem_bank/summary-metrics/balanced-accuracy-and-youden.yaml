title: Balanced accuracy and Youden's J
difficulty: 1

draw:
  s: story(rare=true)
  n: between(500, 2000, step=100)
  positives: floor(n * typical_prevalence(low=0.04, high=0.10))
  tp: between(positives * 3 // 10, positives * 6 // 10)
  fp: between(n // 100, n // 25)
  m: matrix(tp, fp, positives - tp, n - positives - fp).as_given()
  layout: any_layout()

require:
  - m.fp != m.fn

expect:
  - m.accuracy > m.balanced_accuracy > 0.5

focus: accuracy-for-balanced

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample.

  {{ m | table(layout) }}

parts:
  - m.accuracy
  - m.balanced_accuracy
  - m.youden_j

solution:
  method: Accuracy counts every {{ s.case }} alike. The other two count each actual class alike, so they start from the sensitivity and the specificity.
  check: J is also the sensitivity minus the false positive rate, and ${{ m.tp }}/{{ m.positives }} - {{ m.fp }}/{{ m.negatives }}$ is {{ (m.sensitivity - m.fpr) | places }} again.
  interpretation: |
    The accuracy of {{ m.accuracy | percent }} mostly reflects the {{ s.negatives(m.negatives) }}, and hides that only
    {{ m.sensitivity.words }}. The balanced accuracy of {{ m.balanced_accuracy | percent }} shows that weakness. Guessing would
    score about 50% on it, and about 0 on J, at any prevalence.

examples:
  - given: {n: 1000, positives: 50, tp: 22, fp: 19}
    answers: [0.953, 0.71, 0.42]
