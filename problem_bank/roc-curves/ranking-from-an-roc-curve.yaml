title: Recover the ranking from an ROC curve
difficulty: 3

draw:
  s: story(tool="model", common=true)
  cases: scores(positives=5, negatives=5)
  taken: between(4, 7)
  m: cases.at_least(sort(cases.positive_scores + cases.negative_scores, reverse=true)[taken - 1])
  found: m.tp.value
  height: roc_of(cases).tpr_at(0)
  AUC: cases.auc.value

require:
  - 0.6 <= AUC <= 0.92 and m.fp > 0 and height > 0

expect:
  - m.flagged == taken

focus: sensitivity-for-precision

question: |
  {{ s.intro }} The chart shows the model's ROC curve on {{ s.positives(5) }} and {{ s.negatives(5) }}, whose scores all differ.
  The scores themselves have been lost.

  {{ roc_chart(cases) }}

parts:
  - ask: Number of {{ s.positive_cases }} that scored higher than every {{ s.negative_case }}
    answer: 5 * height
    symbol: \text{number}
    places: 0
    explain: These are the steps up before the first step to the right, which comes at a height of {{ height }}.
    mistakes:
      - id: sensitivity-times-n
        answer: 10 * height
        say: That applies the height to all ten {{ s.cases }}. It is a share of the five {{ s.positive_cases }}.
  - ask: Precision if the {{ taken }} highest scores are flagged
    answer: found / taken
    symbol: \text{precision}
    explain: |
      Walk {{ taken }} steps along the curve, to ({{ m.fpr }}, {{ m.sensitivity }}). That is {{ found | plural("step") }} up
      and {{ m.fp }} to the right.
    mistakes:
      - id: sensitivity-for-precision
        answer: m.sensitivity
        say: That is the height of the curve, the sensitivity. Precision is taken over the {{ taken }} flagged {{ s.cases }}.
      - id: specificity-for-precision
        answer: m.specificity
        say: That is the specificity. Precision is taken over the {{ taken }} flagged {{ s.cases }}.
  - ask: Number of pairs, of one {{ s.case }} from each class, in which the {{ s.negative_case }} scored higher
    answer: 25 * (1 - AUC)
    symbol: \text{pairs}
    places: 0
    explain: |
      Each square of side 0.2 stands for one of the 25 pairs, and those above the curve are in the wrong order. The
      squares below it have an area of {{ AUC }}, which is the AUC.
    mistakes:
      - id: auc-reversed
        answer: 25 * AUC
        say: That counts the squares below the curve, which are the pairs in the right order.
      - id: all-pairs
        answer: 45 * (1 - AUC)
        say: That takes a share of all 45 pairs. Only the 25 with one from each class count.

solution:
  method: Read the curve as a walk down the ranking, from the highest score to the lowest.
  counts: |
    With five in each class and no ties, each step of 0.2 up is {{ s.a_positive_case }}, and each step of 0.2 to the right is
    {{ s.a_negative_case }}.
  check: The walk has five steps up and five to the right, and the pairs in the right and wrong order add up, {{ 25 * AUC }} + {{ 25 * (1 - AUC) }} = 25.
  interpretation: |
    An ROC curve holds the whole order of the classes, so with the class sizes it gives the confusion matrix at any depth.
    It holds nothing about the scores' values, so it cannot say which cutoff flags those {{ taken }} {{ s.cases }}.

examples:
  - given: {cases: "scores_from([.9, .8, .6, .5, .3], [.7, .4, .35, .2, .1])", taken: 4}
    answers: [2, 0.75, 5]
