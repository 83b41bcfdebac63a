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
    hint: Each step up is {{ s.a_positive_case }}, and each step to the right {{ s.a_negative_case }}. How many steps up come before the first step right?
    or_undefined: false
    at_least: 0
    at_most: 5
    explain: These are the steps up before the first step to the right, which comes at a height of {{ height }}.
    mistakes:
      - id: sensitivity-times-n
        answer: 10 * height
        say: That applies the height to all ten {{ s.cases }}. It is a share of the five {{ s.positive_cases }}.
      - id: complement
        answer: 5 - 5 * height
        say: That counts the {{ s.positive_cases }} that scored lower than some {{ s.negative_case }}.
      - id: wrong-point
        name: Reading another point of the chart
        answer: 5 * roc_of(cases).tpr_at(0.2)
        say: That is the count at a false positive rate of 0.2, where one {{ s.negative_case }} has been passed.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: 5
        say: That is all the {{ s.positive_cases }}. Count only the steps up before the first step right.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: height
        say: That is the height, a share of the five {{ s.positive_cases }}. Give their number.
  - ask: Precision if the {{ taken }} highest scores are flagged
    answer: found / taken
    unit: rate
    symbol: \text{precision}
    hint: Each {{ s.case }} is one step of 0.2 along the curve. Walk {{ taken }} steps from (0, 0), and count those that go up.
    at_least: 0
    at_most: 1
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
      - id: complement
        answer: m.fp / taken
        say: That counts the steps to the right, which are the wrong flags.
      - id: over-n
        answer: found / 10
        say: That divides by all ten {{ s.cases }}. Precision is taken over the {{ taken }} flagged.
      - id: share-flagged-for-precision
        answer: taken / 10
        say: That is the share flagged. Precision is the share of those flags that are right.
  - ask: Number of pairs, of one {{ s.case }} from each class, in which the {{ s.negative_case }} scored higher
    answer: 25 * (1 - AUC)
    symbol: \text{pairs}
    places: 0
    hint: The chart has 25 squares of side 0.2, one for each pair. Which side of the curve holds the pairs in the wrong order?
    or_undefined: false
    at_least: 0
    at_most: 25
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
      - id: wins-for-auc
        answer: 25
        say: That is the number of pairs in all. Count only those in the wrong order.
      - id: cases-for-pairs
        answer: 5 - 5 * height
        say: That counts {{ s.positive_cases }} that some {{ s.negative_case }} beats. One of them can be in several such pairs.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: 1 - AUC
        say: That is the share of the pairs in the wrong order. Multiply it by the number of pairs.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: AUC
        say: That is the AUC, the share of the pairs in the right order. Count the others.

solution:
  method: Read the curve as a walk down the ranking, from the highest score to the lowest.
  counts: |
    With five in each class and no ties, each step of 0.2 up is {{ s.a_positive_case }}, and each step of 0.2 to the right is
    {{ s.a_negative_case }}.
  check: |
    Count (c) one {{ s.negative_case }} at a time. At each step to the right, the steps up that are still to come are {{ s.positive_cases }} with lower scores:
    {% for score in cases.negative_scores %}{{ cases.at_least(score).fn }}{{ " = " if score == cases.negative_scores[-1] else " + " }}{% endfor %}{{ 25 * (1 - AUC) }}.
  interpretation: |
    An ROC curve holds the whole order of the classes, so with the class sizes it gives the confusion matrix at any depth.
    It holds nothing about the scores' values, so it cannot say which cutoff flags those {{ taken }} {{ s.cases }}.

examples:
  - given: {cases: "scores_from([.9, .8, .6, .5, .3], [.7, .4, .35, .2, .1])", taken: 4}
    answers: [2, 0.75, 5]
