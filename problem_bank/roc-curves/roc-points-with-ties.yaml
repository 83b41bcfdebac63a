title: ROC points by hand, with a tie
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cases: tied_scores(positives=pick(4, 5), negatives=pick(5, 8), distinct=5)
  tie: cases.shared_scores[0]
  only_positive: cases.positive_scores[-1 if cases.positive_scores[0] == tie else 0]
  only_negative: cases.negative_scores[-1 if cases.negative_scores[0] == tie else 0]
  asked: pick(tie, only_positive, only_negative)
  keep_any: between(1, 5) == 1

require:
  - cases.auc > 0.5
  # Left alone, the ends of the table would nearly always be 0 or 1.
  - keep_any or cases.negative_scores[0] > cases.positive_scores[0] or cases.positive_scores[-1] < cases.negative_scores[-1]

expect:
  - length(cases.shared_scores) == 1

focus: tie-on-wrong-side

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. An ROC curve plots the true positive rate (TPR)
  against the false positive rate (FPR) as the cutoff falls.

  {{ cases | table }}

parts:
  - fill: roc_points(cases)
    points: 4
  - ask: How does the curve reach the point for {{ asked | places(2) }} from the point just before it?
    hint: Which actual classes have a score of exactly {{ asked | places(2) }}? All those {{ s.cases }} are flagged at once.
    choices:
      - text: Along one sloping line
        correct: asked == tie
        name: Sloping an ROC curve where there is no tie
        say: A slope needs both classes at one score, and only one class has a score of {{ asked | places(2) }}.
      - text: Along one vertical line
        correct: asked == only_positive
        name: &misread Misreading which class moves an ROC curve
        say: The score of {{ asked | places(2) }} adds a false positive, so the FPR rises.
      - text: Along one horizontal line
        correct: asked == only_negative
        name: *misread
        say: The score of {{ asked | places(2) }} adds a true positive, so the TPR rises.
      - text: Along two lines, up and then across
        mistake: tie-as-step
        name: Drawing a tie as a step
        say: A corner between the two points would need a cutoff that separates equal scores, and none can.
    explain: |
      {% if asked == tie %}Both classes have a score of {{ tie | places(2) }}, so TP and FP rise together.
      {% else %}Only {{ s.positive_cases if asked == only_positive else s.negative_cases }} score {{ asked | places(2) }}, so only {{ "TP" if asked == only_positive else "FP" }} rises.
      The curve slopes only at {{ tie | places(2) }}, which both classes have.
      {% endif %}

solution:
  interpretation: |
    Each point of an ROC curve is one cutoff, and cases with the same score are flagged together. At a cutoff of {{ tie | places(2) }}, for example,
    {{ cases.at_least(tie).sensitivity.words }}, but so {{ cases.at_least(tie).fp | agree("was", "were") }}
    {{ cases.at_least(tie).fp }} of the {{ s.negatives(cases.negatives) }}. The curve starts at (0, 0), where nothing is flagged,
    and ends at (1, 1), where everything is.

    {{ roc_chart(cases) }}

examples:
  - given: {asked: 0.6, cases: "scores_from([.9, .9, .6, .4], [.7, .6, .6, .2, .2])"}
    answers: [0, 0.5, 0.2, 0.5, 0.6, 0.75, 0.6, 1, Along one sloping]
