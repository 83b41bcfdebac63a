title: Same ranking, different probabilities
difficulty: 3

draw:
  s: story(tool="model", common=true)
  a: scores_among(2, 3, [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
  shift: pick(0, 0.25, 0.5)
  b: a.rescaled(times=0.5, plus=shift)

require:
  - 0.5 < a.auc < 1 and a.brier != b.brier

expect:
  - a.auc == b.auc

question: |
  {{ s.intro }} Two candidates are compared. Each score below is Model A's probability that the {{ s.case }} is in the positive class. Model B takes Model A's
  probability and halves it{{ ", then adds " ~ shift if shift else "" }}.

  {{ a | table("case") }}

parts:
  - ask: Area under the ROC curve (AUC) of Model B
    answer: b.auc
  - ask: Brier score of Model A
    answer: a.brier
  - ask: Brier score of Model B
    answer: b.brier
  - ask: Staff will follow up a fixed number of {{ s.cases }}, from the highest probability down. Which model should they use?
    shuffle: false
    choices:
      - text: Model A, as it will find more of the {{ s.positive_cases }}
        mistake: brier-for-ranking
        name: Judging a ranking by the Brier score
        say: Both models put the {{ s.cases }} in the same order, so they pick the same ones, whatever their Brier scores.
      - text: Model B, as it will find more of the {{ s.positive_cases }}
        mistake: brier-for-ranking
        name: Judging a ranking by the Brier score
        say: Both models put the {{ s.cases }} in the same order, so they pick the same ones, whatever their Brier scores.
      - text: Either, as both will find the same {{ s.positive_cases }}
        correct: true
    explain: Halving every probability{{ " and adding a constant" if shift else "" }} leaves the order as it was.

solution:
  method: The AUC depends only on the order of the probabilities, and the Brier score on their values. Work out Model B's probabilities first.
  counts: |
    Model B's probabilities are:

    {{ b | table }}
  check: Model A's pairs are in the same order as Model B's, so its AUC is also {{ a.auc | places(4) }}.
  interpretation: |
    For choosing which {{ s.cases }} to follow up, the two models are the same. For forecasting counts or costs they are not:
    on this small sample, Model {{ "A" if a.brier < b.brier else "B" }}'s probabilities are closer to what happened
    ({{ min(a.brier, b.brier) | places(4) }} against {{ max(a.brier, b.brier) | places(4) }}). A good AUC does not show that the probabilities are good.

examples:
  - given: {a: "scores_from([.8, .4], [.6, .2, .2])", shift: 0}
    answers: [0.8333, 0.168, 0.222, Either]
