title: Get the counts back from a classification report
difficulty: 3

draw:
  s: story(tool="model")
  sensitivity: between(0.56, 0.88, step=0.04)
  specificity: between(0.75, 0.95, step=0.05)
  size_1: size_for(sensitivity, 50, 250)
  usual: typical_prevalence(low=0.08, high=0.35)
  size_0: size_for(specificity, size_1 * (1 / usual - 1), size_1 / usual, step=20)
  m: matrix_from_totals(size_1, size_0, sensitivity, specificity)

require:
  - abs(sensitivity - specificity) > 0.03 and m.fp != m.fn
  - abs(m.npv - specificity) > 0.01

expect:
  - m.sensitivity == sensitivity and m.specificity == specificity

focus: wrong-positive-class

question: |
  {{ s.intro }} It is coded 1, and *{{ s.negative_label }}* is coded 0. This is scikit-learn's
  `classification_report` for a test sample. The recalls of the two classes happen to be exact; other rates are rounded.

  {{ sklearn_report(m) }}

parts:
  - ask: Specificity
    answer: m.specificity
    explain: This is the recall in the row for class 0.
  - ask: Number of false negatives
    answer: m.fn
    mistakes:
      - id: wrong-positive-class
        answer: m.fp
        say: That comes from the row for class 0, and counts the false positives. The misses belong to class 1.
  - ask: Number of {{ s.cases }} flagged
    answer: m.flagged
    mistakes:
      - id: support-as-flags
        name: Reading the support as the number predicted
        answer: m.positives
        say: That is the support of class 1, which counts the actual positives and not the flags.
      - id: only-true-flags-counted
        answer: m.tp
        say: Those are only the correct flags. The {{ m.fp }} false alarms were flagged too.
  - ask: The `macro avg` of the recall is better known by which name?
    choices:
      - text: Balanced accuracy
        correct: true
      - text: Overall accuracy
        mistake: wrong-average
        say: The accuracy is the `weighted avg` of the recall, in which each class counts by its support.
      - text: Average precision
        say: Average precision sums up a whole precision-recall curve, and needs the scores.
      - text: Youden's index
        say: Youden's J is the sum of the two recalls minus 1, not their mean.
    explain: It is the plain mean of the two recalls, which are the specificity and the sensitivity.

solution:
  method: Each row of the report treats its own class as positive, and `support` is the actual size of that class. So the recall of class 1 is the sensitivity, and that of class 0 is the specificity.
  check: They give class 1 a precision of ${{ m.tp }}/{{ m.flagged }}$, or {{ m.precision | places }}, which agrees with the report.
  interpretation: |
    The row to quote is that of class 1: {{ m.sensitivity.summary }}, and {{ m.precision.summary }}. The
    accuracy and the weighted averages mostly reflect the {{ s.negatives(m.negatives) }}.

examples:
  - given: {size_1: 125, size_0: 600, sensitivity: 0.72, specificity: 0.85}
    answers: [0.85, 35, 180, Balanced accuracy]
