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
  - ask: Average precision of a model that gives all {{ cases.n }} {{ s.cases }} the same score
    id: baseline
    answer: positives / cases.n
    explain: Its only cutoff flags everything, so recall rises from 0 to 1 in one step, at a precision equal to the prevalence.
    mistakes:
      - id: pr-baseline-half
        name: Taking 0.5 as the baseline for average precision
        answer: 0.5
        say: That is the baseline for the area under an ROC curve. For a precision-recall curve it is the prevalence.

solution:
  method: Go down the ranking, and note the precision each time that {{ s.a_positive_case }} is reached.
  counts: |
    There are {{ s.positives(positives) }}, so each one adds 1/{{ positives }} to the recall. Both classes have a score of
    {{ cases.shared_scores[0] | places(2) }}, and all {{ s.cases }} with that score are flagged together.
  check: |
    The rises in recall add up to 1, so the answer to (a) is a weighted mean of the precisions. It is the shaded area.

    {{ pr_chart(cases, shade=true) }}
  interpretation: |
    On reaching a typical {{ s.positive_case }}, about {{ cases.average_precision | percent(0) }} of the flags so far are right, against
    {{ baseline | percent(0) }} with no ranking at all. Quote the two together, since the same model would have a lower average precision
    where {{ s.positive_cases }} are rarer.

examples:
  - given: {positives: 3, negatives: 5, cases: "scores_from([.9, .6, .4], [.7, .6, .3, .2, .1])"}
    answers: [0.7, 0.375]
