title: Read scikit-learn's unlabeled matrix
difficulty: 1

draw:
  s: story(tool="model")
  source: typical_matrix(200, 900)
  m: matrix_from_output(source)

require:
  - distinct(m.tp, m.fp, m.fn, m.tn)

expect:
  - m.precision != m.sensitivity

focus: wrong-positive-class

question: |
  {{ s.intro }} It is coded 1, and *{{ s.negative_label }}* is coded 0. In Python,
  `print(confusion_matrix(y_true, y_pred))` gives the array below. As always in scikit-learn, the rows are the
  actual classes and the columns the predicted ones, each in increasing order.

  {{ sklearn_matrix(m) }}

parts:
  - ask: Number of true positives
    answer: m.tp
    hint: Label the rows and the columns 0, 1. A true positive is an actual 1 that was predicted 1.
  - ask: Number of false positives
    answer: m.fp
    hint: A false positive is an actual 0 that was predicted 1, and the actual class picks the row.
  - m.sensitivity
  - m.npv

solution:
  method: Label the array before using it. Class 0 comes first, so the top row is TN, FP and the bottom row is FN, TP.
  counts: With labels, and with the positive class moved to the front, the array becomes this table.
  interpretation: |
    In scikit-learn's matrix, TP is at the bottom right. Here {{ m.sensitivity.summary }}. Many textbooks put TP in the top left corner, and a reader who assumed that
    here would report {{ m.tn }} true positives instead of {{ m.tp }}. Label both axes before passing such an array on.

examples:
  - given: {source: "matrix(tp=36, fp=29, fn=14, tn=321)"}
    answers: [36, 29, 0.72, 0.9582]
