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
  entry: pick("`macro avg` of `recall`", "`weighted avg` of `recall`", "`precision` of class 0", "`precision` of class 1", "`recall` of class 1")

require:
  - abs(sensitivity - specificity) > 0.03 and m.fp != m.fn
  - abs(m.npv - specificity) > 0.01

expect:
  - m.sensitivity == sensitivity and m.specificity == specificity

focus: wrong-positive-class

question: |
  {{ s.intro }} It is coded 1, and *{{ s.negative_label }}* is coded 0. This is scikit-learn's
  `classification_report` for a test sample. The two entries under `recall` happen to be exact; other rates are rounded.

  {{ sklearn_report(m) }}

parts:
  - ask: Specificity
    answer: m.specificity
    hint: Each row treats its own class as positive. Which entry is the share of class 0 that was classified correctly?
    explain: This is the `recall` in the row for class 0.
    mistakes:
      - id: npv-for-specificity
        answer: round(m.npv, 2)
        say: That is the `precision` of class 0, which is the NPV. The specificity is taken over an actual class.
      - id: another-rate
        answer: round(m.precision, 2)
        say: That is the `precision` of class 1. The specificity is about the {{ s.negative_cases }}.
      - id: another-rate
        answer: round(flipped(m).f1, 2)
        say: That is the F1 score of class 0, which blends its `recall` with its `precision`.
  - ask: Number of false negatives
    answer: m.fn
    hint: The support is the actual size of a class, and its `recall` is the share of it that was found.
    mistakes:
      - id: wrong-positive-class
        answer: m.fp
        say: That comes from the row for class 0, and counts the false positives. The misses belong to class 1.
      - id: precision-on-positives
        answer: round(size_1 * (1 - round(m.precision, 2)))
        say: That applies the `precision` to the support. The share of a class that is found is its `recall`.
  - ask: Number of {{ s.cases }} flagged
    answer: m.flagged
    hint: Flags come from both rows. Take those of class 1 that were found, and those of class 0 that were not.
    mistakes:
      - id: support-as-flags
        name: Reading the support as the number predicted
        answer: m.positives
        say: That is the support of class 1, which counts the actual positives and not the flags.
      - id: only-true-flags-counted
        answer: m.tp
        say: Those are only the correct flags. The {{ m.fp }} false alarms were flagged too.
  - ask: With class 1 as positive, the {{ entry }} always equals which of these?
    hint: Write the entry in terms of TP, FP, FN and TN. A macro average counts the two rows alike, and a weighted one by their support.
    choices:
      - text: Balanced accuracy
        correct: entry == "`macro avg` of `recall`"
        say: Balanced accuracy is the plain mean of the two `recall` entries.
      - text: Accuracy
        correct: entry == "`weighted avg` of `recall`"
        say: Accuracy is the mean of the two `recall` entries in which each class counts by its support.
      - text: Negative predictive value
        correct: entry == "`precision` of class 0"
        say: The NPV is the share of the predictions of class 0 that are right.
      - text: Positive predictive value
        correct: entry == "`precision` of class 1"
        say: The positive predictive value is the share of the predictions of class 1 that are right.
      - text: True positive rate
        correct: entry == "`recall` of class 1"
        say: The true positive rate is the share of the actual members of class 1 that are found.
    explain: |
      {% if entry == "`macro avg` of `recall`" %}
      It is the plain mean of the two `recall` entries, which are the specificity and the sensitivity.
      {% elif entry == "`weighted avg` of `recall`" %}
      A class's `recall` times its support is the number of that class classified correctly, so the average is (TN + TP)/N.
      {% elif entry == "`precision` of class 0" %}
      It is TN/(TN + FN), the share of the unflagged {{ s.cases }} that are classified correctly.
      {% elif entry == "`precision` of class 1" %}
      It is TP/(TP + FP), the share of the flags that are right.
      {% else %}
      It is TP/(TP + FN), the share of the {{ s.positive_cases }} that are found.
      {% endif %}

solution:
  method: Each row of the report treats its own class as positive, and `support` is the actual size of that class. So the `recall` of class 0 is the specificity, and that of class 1 the true positive rate.
  check: The counts give class 1 a `precision` of ${{ m.tp }}/{{ m.flagged }}$, or {{ m.precision | places }}, which agrees with the report.
  interpretation: |
    The row to quote is that of class 1: {{ m.sensitivity.summary }}, and {{ m.precision.summary }}. The
    accuracy and the weighted averages mostly reflect the {{ s.negatives(m.negatives) }}.

examples:
  - given: {size_1: 125, size_0: 600, sensitivity: 0.72, specificity: 0.85, entry: '"`macro avg` of `recall`"'}
    answers: [0.85, 35, 180, Balanced accuracy]
