title: The AUC of a yes-or-no prediction
difficulty: 2

draw:
  s: story(tool="model", common=true)
  positives: pick(40, 60, 80, 100, 120)
  negatives: between(200, 500, step=50)
  tp: round(positives * between(0.55, 0.80, step=0.05))
  fp: round(negatives * between(0.06, 0.18, step=0.02))
  fn: positives - tp
  tn: negatives - fp
  m: matrix(tp, fp, fn.value, tn.value)
  curve: roc_through([[m.fpr, m.sensitivity]])

expect:
  - curve.auc == m.balanced_accuracy

focus: auc-as-accuracy

question: |
  {{ s.intro }} An analyst means to find the model's area under the ROC curve (AUC). By mistake, the software is given
  the predicted classes below, coded 1 for flagged and 0 for not flagged, in place of the scores.

  {{ m | table }}

parts:
  - m.sensitivity
  - m.fpr
  - ask: The AUC that the software reports
    answer: curve.auc
    points: 2
    hint: The only point between the corners is (FPR, sensitivity). The area under it is a triangle and a trapezoid.
    explain: With only two distinct "scores", the curve joins {{ curve.points | series }}.
    mistakes:
      - id: auc-as-accuracy
        name: Reading the AUC as an accuracy
        answer: m.accuracy
        say: That is the accuracy, which weights the classes by their sizes. The ROC curve weights them equally.
      - id: auc-as-sensitivity
        name: Reading the AUC as a sensitivity
        answer: m.sensitivity
        say: That is the height of the one point. The AUC is the area under the lines through it.
      - id: curve-taken-as-straight
        name: Taking a bent curve to be straight
        answer: 0.5
        say: That is the area under the diagonal. The curve bends at the point for these predictions.
      - id: wrong-point
        name: Reading another point of the chart
        answer: (m.sensitivity + m.fpr) / 2
        say: That averages the point's two coordinates. Add up the triangle and the trapezoid under it.

solution:
  method: A yes-or-no prediction gives a single point on the ROC chart. Find it, join it to the two corners, and take the area.
  check: |
    With one point, the area is the mean of sensitivity and specificity:
    ({{ m.sensitivity }} + {{ m.specificity }})/2 = {{ curve.auc }}.
  interpretation: |
    The reported {{ curve.auc }} is the balanced accuracy at one cutoff. It throws away the ranking among the
    {{ m.flagged }} flagged {{ s.cases }} and among the other {{ m.unflagged }}, so it usually understates the AUC of the scores.
    A curve with a single corner is a sign of this slip.

    {{ roc_chart(curve, labels=["Predicted classes"], shade=true) }}

examples:
  - given: {positives: 80, negatives: 400, tp: 56, fp: 40}
    answers: [0.7, 0.1, 0.8]
