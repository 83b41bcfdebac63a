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

require:
  - a.auc != b.auc
  - auc_misleads == ((a.auc > b.auc) != (y_A > y_B))

expect:
  - y_A != y_B

focus: curves-compared-elsewhere

question: |
  {{ s.intro }} Two candidate models were tested on the same {{ s.positives(positives) }} and
  {{ s.negatives(negatives) }}. Model A has an area under the ROC curve (AUC) of {{ a.auc | places(3) }}, and Model B of {{ b.auc | places(3) }}.
  Each marked point lies where two gridlines cross.

  {{ roc_chart(a, b) }}

  On this sample, {{ s.reader }} will accept at most {{ allowed }} false alarms, and within that limit wants
  to find as many {{ s.positive_cases }} as possible.

parts:
  - ask: Highest false positive rate that is acceptable
    answer: allowed / negatives
    symbol: \text{FPR}
    explain: False alarms come only from the {{ s.negative_cases }}.
    mistakes:
      - id: over-n
        answer: allowed / (positives + negatives)
        say: That divides by all the {{ s.cases }}. The false positive rate is taken over the {{ s.negatives(negatives) }}.
  - ask: Which model serves this purpose better?
    shuffle: false
    choices:
      - text: Model A
        correct: y_A > y_B
        mistake: curves-compared-elsewhere
        name: Comparing ROC curves away from the point that matters
        say: Model A is ahead only at other false positive rates. At the limit it reaches {{ y_A }}, against {{ y_B }}.
      - text: Model B
        correct: y_B > y_A
        mistake: curves-compared-elsewhere
        name: Comparing ROC curves away from the point that matters
        say: Model B is ahead only at other false positive rates. At the limit it reaches {{ y_B }}, against {{ y_A }}.
      - text: They do equally well
        say: The curves meet elsewhere. At the limit their heights are {{ y_A }} and {{ y_B }}.
    explain: Go up from the limit on the horizontal axis, and take the higher curve.
  - ask: Absolute difference between the numbers of {{ s.positive_cases }} that the two models find, each at its best acceptable cutoff
    answer: positives * abs(y_A - y_B)
    symbol: \text{difference}
    places: 0
    explain: The gap between the curves is a share of the {{ s.positives(positives) }}.
    mistakes:
      - id: auc-gap-for-sensitivity-gap
        name: Using the AUC as if it were a sensitivity
        answer: positives * abs(a.auc - b.auc)
        say: That uses the gap in AUC. The count comes from the gap in sensitivity at the limit.
      - id: sensitivity-times-n
        answer: (positives + negatives) * abs(y_A - y_B)
        say: That applies the gap to all the {{ s.cases }}. Sensitivity applies to the {{ s.positives(positives) }}.

solution:
  method: Turn the limit into a false positive rate, and compare the curves there. The AUCs are not needed.
  counts: |
    The limit is {{ allowed }} of the {{ s.negatives(negatives) }}. At that false positive rate, the chart gives Model A
    a sensitivity of $y_A = {{ y_A }}$ and Model B a sensitivity of $y_B = {{ y_B }}$.
  check: |
    Model A finds {{ y_A }} × {{ positives }} = {{ y_A * positives }}, and Model B finds
    {{ y_B }} × {{ positives }} = {{ y_B * positives }}, each with {{ allowed }} false alarms.
  interpretation: |
    Use Model {{ "A" if y_A > y_B else "B" }}{{ ", although its AUC is the lower" if auc_misleads else "" }}. The AUC averages a
    curve's height over every false positive rate, including those that will never be used. Since these curves cross,
    neither model is better for every purpose, and another limit could reverse the choice.

examples:
  - given:
      curves: "[roc_through([[0.1, 0.6], [0.5, 0.8]]), roc_through([[0.1, 0.4], [0.5, 1]])]"
      positives: 200
      negatives: 800
      allowed: 80
    answers: [0.1, Model A, 40]
