title: Average precision
difficulty: 3

draw:
  s: story(tool="model", common=true)
  positives: between(3, 4)
  negatives: between(5, 7)
  cases: tied_scores(positives, negatives, distinct=positives + negatives - 2)

require:
  - 0.6 < cases.average_precision < 0.95

expect:
  - length(cases.shared_scores) == 1
  - cases.average_precision > positives / cases.n

focus: trapezoids-for-steps

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. Average precision is the area under the precision-recall
  curve, taken in steps with no interpolation. Each distinct score is one cutoff, which flags that score and all above it.

  {{ cases | table }}

parts:
  - answer: cases.average_precision
    points: 3
    hint:
      - Recall rises only at the score of {{ s.a_positive_case }}. Find the precision at each such score, flagging all equal scores together.
      - Multiply each of those precisions by the rise in recall there, and add.
  - ask: Average precision of a model that gives all {{ cases.n }} {{ s.cases }} the same score
    id: baseline
    answer: positives / cases.n
    hint: With one score there is one cutoff, and it flags everything. What are the recall and the precision there?
    at_least: 0
    at_most: 1
    explain: Its only cutoff flags everything, so recall rises from 0 to 1 in one step, at a precision equal to the prevalence.
    mistakes:
      - id: pr-baseline-half
        name: Taking 0.5 as the baseline for a precision-recall curve
        answer: 0.5
        say: That is the baseline for the area under an ROC curve. For a precision-recall curve it is the prevalence.
      - id: complement
        answer: negatives / cases.n
        say: That is the share of the flags that are wrong.
      - id: odds-for-share
        name: Dividing one class by the other, not by the whole
        answer: positives / negatives
        say: That divides by the {{ s.negative_cases }}. Precision is taken over all {{ cases.n }} flags.
      - id: sensitivity-for-precision
        answer: 1
        say: That is the recall when everything is flagged. Multiply it by the precision there.
      - id: trapezoids-for-steps
        answer: (1 + positives / cases.n) / 2
        say: That draws a line down from a precision of 1. The one step takes the precision at its end.
      - id: pr-curve-ends-at-zero
        name: Ending a precision-recall curve at 0
        answer: 0
        say: Flagging everything is still right for the {{ s.positives(positives) }}.
      - id: ties-as-undefined
        answer: undefined
        say: The one cutoff flags all {{ s.count(cases.n) }}, so it has a precision and a recall.

solution:
  method: Go down the ranking, and note the precision at the score of each {{ s.positive_case }}.
  counts: |
    There are {{ s.positives(positives) }}, so each one adds 1/{{ positives }} to the recall. Both classes have a score of
    {{ cases.shared_scores[0] | places(2) }}, and all {{ s.cases }} with that score are flagged together.
  check: |
    Average precision is also the mean, over the {{ s.positive_cases }}, of the precision at each one's own score:
    ({% for score in cases.positive_scores %}{{ cases.at_least(score).tp }}/{{ cases.at_least(score).flagged }}{{ "" if loop.last else " + " }}{% endfor %})/{{ positives }},
    which is {{ cases.average_precision | places(4) }} to four places. It is the shaded area.

    {{ pr_chart(cases, shade=true) }}
  interpretation: |
    At the score of a typical {{ s.positive_case }}, about {{ cases.average_precision | percent(0) }} of the flags so far are right, against
    {{ baseline | percent(0) }} with no ranking at all. Quote the two together, since the same model would have a lower average precision
    where {{ s.positive_cases }} are rarer.

examples:
  - given: {positives: 3, negatives: 5, cases: "scores_from([.9, .6, .4], [.7, .6, .3, .2, .1])"}
    answers: [0.7, 0.375]
