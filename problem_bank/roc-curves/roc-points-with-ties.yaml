title: ROC points by hand, with a tie
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cases: tied_scores(positives=pick(4, 5), negatives=pick(5, 8), distinct=5)
  tie: cases.shared_scores[0]

require:
  - cases.auc > 0.5

expect:
  - length(cases.shared_scores) == 1

focus: tie-as-step

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. An ROC curve plots the true positive rate (TPR)
  against the false positive rate (FPR) as the cutoff falls.

  {{ cases | table }}

parts:
  - fill: roc_points(cases)
    points: 4
  - ask: How does the curve reach the point for {{ tie | places(2) }} from the point just before it?
    choices:
      - text: Up and to the right at once, in one straight line
        correct: true
      - text: Straight up at first, and then level to the right
        mistake: tie-as-step
        name: Drawing a tie as a step
        say: That would rank the tied {{ s.positive_cases }} first, but no cutoff can separate equal scores.
      - text: Level to the right at first, and then straight up
        mistake: tie-as-step
        name: Drawing a tie as a step
        say: That would rank the tied {{ s.negative_cases }} first, but no cutoff can separate equal scores.
      - text: Up and to the left at once, in one straight line
        mistake: specificity-across
        name: Plotting specificity across
        say: Across is the FPR, not the specificity. A lower cutoff only adds flags, so the FPR cannot fall.
    explain: Both classes have a score of {{ tie | places(2) }}, so TP and FP rise together.

solution:
  check: Neither column ever falls, and the lowest score would flag all {{ s.count(cases.n) }}, which gives the point (1, 1).
  interpretation: |
    Each point is a rule that could be used. At a cutoff of {{ tie | places(2) }}, for example,
    {{ cases.at_least(tie).sensitivity.words }}, but so {{ cases.at_least(tie).fp | agree("was", "were") }}
    {{ cases.at_least(tie).fp }} of the {{ s.negatives(cases.negatives) }}. The curve starts at (0, 0), where nothing is flagged.

    {{ roc_chart(cases) }}

examples:
  - given: {cases: "scores_from([.9, .9, .6, .4], [.7, .6, .6, .2, .2])"}
    answers: [0, 0.5, 0.2, 0.5, 0.6, 0.75, 0.6, 1, Up and to the right]
