title: Draw an ROC curve
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cases: tied_scores(positives=5, negatives=5, distinct=between(7, 8))
  curve: roc_of(cases)
  tie: cases.shared_scores[0]
  tied_pairs: (cases.at_least(tie).tp - cases.above(tie).tp) * (cases.at_least(tie).fp - cases.above(tie).fp)

require:
  - 0.6 < curve.auc < 0.95

expect:
  - curve.auc == cases.auc

focus: rectangles-for-trapezoids

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. Higher scores are flagged first.

  {{ cases | table }}

  {{ blank_grid("False positive rate", "True positive rate") }}

parts:
  - ask: Draw the ROC curve on the grid, marking the point for each cutoff.
    points: 3
    lines: 0
    plot: zip([0] + curve.fpr + [1], [0] + curve.tpr + [1])
    hint:
      - Start at (0, 0), and go down the scores from the highest. Each {{ s.positive_case }} is a step up, and each {{ s.negative_case }} a step to the right.
      - Equal scores are flagged together, so they make one straight move.
    model: |
      The curve joins {{ curve.points | series }} with straight lines.

      {{ roc_chart(curve, shade=true) }}
    checklist:
      - Starts at (0, 0) and ends at (1, 1)
      - Has a point in the right place for each distinct score, the lowest of which gives (1, 1)
      - Crosses the score of {{ cases.shared_scores[0] | places(2) }}, which both classes have, in one diagonal line
  - ask: Area under the curve
    answer: curve.auc
    points: 2
    mistakes:
      - id: tied-pair-as-win
        answer: curve.auc + tied_pairs / cases.pairs / 2
        say: That goes up and then across at the tied score of {{ tie | places(2) }}. A tie is one sloping line, and its pairs count half.
      - id: tied-pair-as-loss
        answer: curve.auc - tied_pairs / cases.pairs / 2
        say: That goes across and then up at the tied score of {{ tie | places(2) }}. A tie is one sloping line, and its pairs count half.

solution:
  method: Start at (0, 0), and go down the scores from the highest, taking equal scores together. Then add up the area.
  counts: |
    With five in each class, each {{ s.positive_case }} moves the curve up by 1/5 = 0.2, and each {{ s.negative_case }}
    moves it right by 0.2.
  check: |
    Counting pairs gives the same area. With a tie as one half, the {{ s.positive_case }} scores higher in
    {{ 25 * cases.auc }} of the 25 pairs, and {{ 25 * cases.auc }}/25 = {{ cases.auc }}.
  interpretation: |
    The area under the curve is {{ curve.auc | percent }} of the square, against 50% for a random order, so the model tends to rank
    the {{ s.positive_cases }} first. Ten {{ s.cases }} make a coarse curve, and another ten could look quite different.

examples:
  - given: {cases: "scores_from([.9, .8, .8, .6, .4], [.7, .6, .3, .2, .2])"}
    answers: [0.86]
