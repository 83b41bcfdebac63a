title: From a precision-recall point to an ROC point
difficulty: 3

draw:
  s: story(tool="model", prevalence=0.08)
  positives: pick(120, 240, 360)
  negatives: positives * pick(9, 11.5, 14, 19)
  recalls: [pick(0.8, 0.9), pick(0.5, 0.6), pick(0.2, 0.3)]
  precisions: [pick(0.2, 0.3), pick(0.4, 0.5), pick(0.6, 0.8)]
  t: cutoffs_through([0.15, 0.35, 0.55], recalls, precisions, positives, negatives)
  row: between(0, 2)
  recall: recalls[row]
  precision: precisions[row]

require:
  - recall != precision

expect:
  - t.at(t.cutoffs[row]).precision == precision

focus: fdr-for-fpr

question: |
  {{ s.intro }} The chart shows the model's precision and recall on {{ s.positives(positives) }} and {{ s.negatives(negatives) }}.
  Three points are labeled with their cutoffs, and each lies where two gridlines cross. Use the cutoff of {{ t.cutoffs[row] | places(2) }}.

  {{ pr_chart(t) }}

parts:
  - ask: Number of {{ s.cases }} flagged
    id: flagged
    answer: recall * positives / precision
    places: 0
    hint: Recall times the {{ s.positives(positives) }} gives TP. Precision is TP over the number flagged, so solve for that.
    or_undefined: false
    at_least: 0
    at_most: positives + negatives
    explain: The recall gives the true positives, and the precision says what share of all flags they are.
    mistakes:
      - id: axes-swapped
        answer: precision * positives / recall
        say: That swaps the axes. Recall is across, and it applies to the {{ s.positives(positives) }}.
      - id: found-for-taken
        name: Giving the positives found for the cases taken
        answer: recall * positives
        say: That is the true positives alone. The flags include the false positives too.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: recall * positives * precision
        say: That multiplies the true positives by the precision. They are that share of the flags, so divide.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: positives / precision
        say: That takes every {{ s.positive_case }} to be flagged. Only the share given by the recall is.
      - id: complement
        answer: recall * positives * (1 - precision) / precision
        say: That is the false positives alone. The flags include the true positives too.
      - id: sensitivity-times-n
        answer: recall * (positives + negatives)
        say: That applies the recall to all the {{ s.cases }}. It is a share of the {{ s.positive_cases }}.
      - id: share-flagged-for-precision
        answer: precision * (positives + negatives)
        say: That applies the precision to all the {{ s.cases }}. It is a share of the flags.
  - ask: False positive rate
    id: fpr
    answer: (1 - precision) * flagged / negatives
    unit: rate
    symbol: \text{FPR}
    hint: The flags that are not true positives are false positives. Over which class is their rate taken?
    at_least: 0
    at_most: 1
    explain: The flags that are wrong are the false positives. Divide them by the {{ s.negative_cases }}.
    mistakes:
      - id: fdr-for-fpr
        answer: 1 - precision
        say: That is the share of the flags that are wrong. The false positive rate is taken over the {{ s.negatives(negatives) }}.
      - id: over-n
        answer: (1 - precision) * flagged / (positives + negatives)
        say: That divides by all the {{ s.cases }}, instead of the {{ s.negatives(negatives) }}.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: flagged / negatives
        say: That counts every flag as false. Take out the true positives first.
      - id: complement
        answer: 1 - (1 - precision) * flagged / negatives
        say: That is the specificity. The false positive rate is 1 minus it.
      - id: fnr-for-fpr
        answer: 1 - recall
        say: That is the false negative rate. The false positive rate is taken over the {{ s.negatives(negatives) }}.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: (1 - precision) * flagged / positives
        say: That divides by the {{ s.positive_cases }}, instead of the {{ s.negatives(negatives) }}.

solution:
  method: Turn the two rates back into counts. The counts then give any other rate.
  counts: The point for the cutoff {{ t.cutoffs[row] | places(2) }} has a recall of {{ recall }} (across) and a precision of {{ precision }} (up).
  check: With TP = {{ t.tp[row] }} and FP = {{ t.fp[row] }}, the precision is {{ t.tp[row] }}/{{ flagged }} = {{ precision }}, as charted.
  interpretation: |
    When the positive class is rare, a precision-recall chart shows the workload more plainly than an ROC chart does.
    An ROC chart would show this rule at a false positive rate of {{ fpr | percent }}.
    {% if precision < 0.5 %}Yet {{ (1 - precision) | percent }} of its flags are false,
    {% else %}It takes a rate that low to reach a precision of {{ precision | percent }},
    {% endif %}because the {{ s.negative_cases }} outnumber the others {{ negatives / positives }} to 1.

examples:
  - given: {positives: 120, negatives: 1080, recalls: "[0.8, 0.6, 0.3]", precisions: "[0.2, 0.4, 0.6]", row: 1}
    answers: [180, 0.1]
