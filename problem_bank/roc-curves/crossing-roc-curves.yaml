title: Two ROC curves that cross
difficulty: 3

draw:
  s: story(tool="model", common=true)
  curves: shuffle(crossing_rocs())
  a: curves[0]
  b: curves[1]
  positives: between(100, 300, step=20)
  negatives: between(600, 1500, step=100)
  allowed: negatives * pick(a.fpr)
  y_A: a.tpr_at(allowed / negatives)
  y_B: b.tpr_at(allowed / negatives)
  auc_misleads: pick(true, true, false)
  # A second limit, on the same side of the crossing or on the other.
  strict: allowed == negatives * a.fpr[0]
  other: negatives * (pick(a.fpr[0] / 2, a.fpr[1]) if strict else pick(a.fpr[1] + 0.1, a.fpr[0]))
  other_A: a.tpr_at(other / negatives)
  other_B: b.tpr_at(other / negatives)

require:
  - a.auc != b.auc
  - auc_misleads == ((a.auc > b.auc) != (y_A > y_B))

expect:
  - y_A != y_B and other_A != other_B

focus: curves-compared-elsewhere

question: |
  {{ s.intro }} Two candidate models were tested on the same {{ s.positives(positives) }} and
  {{ s.negatives(negatives) }}. Model A has an area under the ROC curve (AUC) of {{ a.auc | places(3) }}, and Model B of {{ b.auc | places(3) }}.
  Each marked point lies where two gridlines cross.

  {{ roc_chart(a, b) }}

  On this sample, {{ s.reader }} will accept at most {{ allowed }} false alarms, and within that limit wants
  to flag as many {{ s.positive_cases }} as possible.

parts:
  - ask: Highest false positive rate that is acceptable
    answer: allowed / negatives
    unit: rate
    symbol: \text{FPR}
    hint: The false positive rate is the false alarms as a share of one actual class. Which one?
    at_least: 0
    at_most: 1
    explain: False alarms come only from the {{ s.negative_cases }}.
    mistakes:
      - id: over-n
        answer: allowed / (positives + negatives)
        say: That divides by all the {{ s.cases }}. The false positive rate is taken over the {{ s.negatives(negatives) }}.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: allowed / positives
        say: That divides by the {{ s.positive_cases }}. False alarms come from the {{ s.negatives(negatives) }}.
      - id: complement
        answer: 1 - allowed / negatives
        say: That is the lowest acceptable specificity. The false positive rate is 1 minus it.
      - id: fdr-for-fpr
        answer: allowed / (allowed + positives)
        say: That divides by a number of flags. The false positive rate is taken over the {{ s.negatives(negatives) }}.
  - ask: Which model serves this purpose better, and which would if the limit were {{ other }} false alarms instead?
    hint:
      - Turn each limit into a false positive rate, and go up from there on the chart.
      - The higher curve at that rate flags more of the {{ s.positive_cases }}, whatever the AUCs are.
    shuffle: false
    choices:
      - text: Model A at {{ allowed }}, and Model A at {{ other }}
        correct: y_A > y_B and other_A > other_B
        mistake: curves-compared-elsewhere
        name: &elsewhere Comparing ROC curves away from the point that matters
        say: &heights Compare the curves' heights at false positive rates of {{ allowed / negatives }} and {{ other / negatives }}. Neither the AUC nor any other point decides it.
      - text: Model A at {{ allowed }}, and Model B at {{ other }}
        correct: y_A > y_B and other_A < other_B
        mistake: curves-compared-elsewhere
        name: *elsewhere
        say: *heights
      - text: Model B at {{ allowed }}, and Model A at {{ other }}
        correct: y_A < y_B and other_A > other_B
        mistake: curves-compared-elsewhere
        name: *elsewhere
        say: *heights
      - text: Model B at {{ allowed }}, and Model B at {{ other }}
        correct: y_A < y_B and other_A < other_B
        mistake: curves-compared-elsewhere
        name: *elsewhere
        say: *heights
    explain: |
      Go up from each limit on the horizontal axis, and take the higher curve. The second limit is a false positive rate of {{ other / negatives }}, which is on
      {{ "the same side of the crossing as" if (y_A > y_B) == (other_A > other_B) else "the other side of the crossing from" }} the first.
  - ask: Absolute difference between the numbers of {{ s.positive_cases }} that the two models flag, each at its best cutoff within the limit of {{ allowed }}
    answer: positives * abs(y_A - y_B)
    symbol: \text{difference}
    places: 0
    hint: Read both sensitivities at the false positive rate from (a). Each is a share of the {{ s.positives(positives) }}.
    or_undefined: false
    at_least: 0
    at_most: positives
    explain: The gap between the curves is a share of the {{ s.positives(positives) }}.
    mistakes:
      - id: auc-gap-for-sensitivity-gap
        name: Using the AUC as if it were a sensitivity
        answer: positives * abs(a.auc - b.auc)
        say: That uses the gap in AUC. The count comes from the gap in sensitivity at the limit.
      - id: sensitivity-times-n
        answer: (positives + negatives) * abs(y_A - y_B)
        say: That applies the gap to all the {{ s.cases }}. Sensitivity applies to the {{ s.positives(positives) }}.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: positives * y_A
        say: That is the number that Model A flags. Take the difference from Model B.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: positives * y_B
        say: That is the number that Model B flags. Take the difference from Model A.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: negatives * abs(y_A - y_B)
        say: That applies the gap to the {{ s.negative_cases }}. Sensitivity applies to the {{ s.positives(positives) }}.
      - id: wrong-point
        name: Reading another point of the chart
        answer: positives * abs(a.tpr[1] - b.tpr[1] if strict else a.tpr[0] - b.tpr[0])
        say: That is the gap at the other pair of marked points, not at the limit.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: abs(y_A - y_B)
        say: That is the gap in sensitivity. Multiply it by the {{ s.positives(positives) }}.

solution:
  method: Turn the limit into a false positive rate, and compare the curves there. The AUCs are not needed.
  counts: |
    The limit is {{ allowed }} of the {{ s.negatives(negatives) }}. At that false positive rate, the chart gives Model A
    a sensitivity of $y_A = {{ y_A }}$ and Model B a sensitivity of $y_B = {{ y_B }}$.
  check: |
    Model A flags {{ y_A }} × {{ positives }} = {{ y_A * positives }}, and Model B flags
    {{ y_B }} × {{ positives }} = {{ y_B * positives }}, each with {{ allowed }} false alarms.
  interpretation: |
    When two curves cross, the better model depends on how many false alarms you can afford.
    With a limit of {{ allowed }}, use Model {{ "A" if y_A > y_B else "B" }}{{ ", although its AUC is the lower" if auc_misleads else "" }}. The AUC averages a
    curve's height over every false positive rate, including those that will never be used. Another limit could reverse the choice.

examples:
  - given:
      curves: "[roc_through([[0.1, 0.6], [0.5, 0.8]]), roc_through([[0.1, 0.4], [0.5, 1]])]"
      positives: 200
      negatives: 800
      allowed: 80
      other: 400
    answers: [0.1, "Model A at 80, and Model B", 40]
