title: AUC by counting pairs
difficulty: 2

draw:
  s: story(tool="model", common=true)
  positives: between(3, 4)
  negatives: between(4, 6)
  cases: tied_scores(positives, negatives, distinct=positives + negatives - between(1, 2))

require:
  - 0.55 < cases.auc < 0.95

expect:
  - length(cases.shared_scores) == 1

focus: tied-pair-as-loss

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. Find the area under the ROC curve (AUC) without drawing
  the curve, by comparing {{ s.cases }} in pairs.

  {{ cases | table }}

parts:
  - ask: Number of pairs that the AUC is taken over
    answer: cases.pairs
  - ask: AUC
    answer: cases.auc
    points: 2
    hint:
      - For each {{ s.positive_case }}, count the {{ s.negative_cases }} with a lower score.
      - Add one half for each tied pair, and divide by the number of pairs.

solution:
  method: Set each {{ s.positive_case }} against each {{ s.negative_case }}, and count how often the model puts them in the right order.
  counts: |
    There are $P = {{ cases.positives }}$ {{ s.positive_cases }} and $Q = {{ cases.negatives }}$ {{ s.negative_cases }}.
    Both classes have a score of {{ cases.shared_scores[0] | places(2) }}, so there is a tie to allow for.
  check: |
    The shaded area under the ROC curve is also {{ roc_of(cases).auc | places(4) }}. The diagonal piece is the tie, which
    is why it earns half.

    {{ roc_chart(cases, shade=true) }}
  interpretation: |
    Given one {{ s.positive_case }} and one {{ s.negative_case }} from this sample at random, with a coin to settle a tie,
    the model ranks them correctly {{ cases.auc | percent }} of the time. That judges the order of the scores, and
    says nothing of how many {{ s.cases }} any cutoff would flag.

examples:
  - given: {cases: "scores_from([.85, .60, .45], [.70, .45, .30, .10])"}
    answers: [12, 0.7917]
