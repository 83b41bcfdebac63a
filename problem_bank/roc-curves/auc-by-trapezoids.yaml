title: AUC from a table of cutoffs
difficulty: 2

draw:
  s: story()
  curve: typical_roc(points=3)
  low: between(0.10, 0.30, step=0.05)
  gap: between(0.15, 0.25, step=0.05)

expect:
  - 0.5 < curve.auc < 1

focus: roc-ends-left-out

question: |
  {{ s.intro }} The {{ s.tool }} gives each {{ s.case }} a score, and was tried at three cutoffs. Take its ROC curve to be
  made of straight lines, from corner to corner of the chart through the three points in the table.

  | Score at least | Sensitivity | Specificity |
  |:-:|:-:|:-:|
  | {{ low | places(2) }} | {{ curve.tpr[2] | percent }} | {{ (1 - curve.fpr[2]) | percent }} |
  | {{ (low + gap) | places(2) }} | {{ curve.tpr[1] | percent }} | {{ (1 - curve.fpr[1]) | percent }} |
  | {{ (low + 2 * gap) | places(2) }} | {{ curve.tpr[0] | percent }} | {{ (1 - curve.fpr[0]) | percent }} |

parts:
  - ask: Area under the ROC curve (AUC)
    answer: curve.auc
    points: 2
    hint:
      - Plot 1 − specificity across and sensitivity up, and add the corners (0, 0) and (1, 1).
      - That makes four strips. Each has an area of its width times the mean of its two heights.
  - curve.gini

solution:
  counts: |
    Each point has the false positive rate, 1 − specificity, across and the sensitivity up. From the highest cutoff down, and
    with the two corners, the points are {{ curve.points | series }}.

    {{ roc_chart(curve, shade=true) }}
  check: |
    Cut the area above the curve into level strips instead. They add up to
    {{ curve.tpr[0] * curve.fpr[0] / 2 }} + {{ (curve.tpr[1] - curve.tpr[0]) * (curve.fpr[0] + curve.fpr[1]) / 2 }} +
    {{ (curve.tpr[2] - curve.tpr[1]) * (curve.fpr[1] + curve.fpr[2]) / 2 }} + {{ (1 - curve.tpr[2]) * (curve.fpr[2] + 1) / 2 }} = {{ 1 - curve.auc }},
    which leaves {{ curve.auc }} of the square below it.
  interpretation: |
    An AUC of {{ curve.auc }} sums up the {{ s.tool }} over all cutoffs, so it does not say which one to use. Three cutoffs give
    only an estimate, since the full curve may bend between them.

examples:
  - given: {curve: "roc_through([[0.1, 0.5], [0.3, 0.8], [0.6, 0.9]])"}
    answers: [0.79, 0.58]
