title: Gini coefficient and AUC
difficulty: 1

draw:
  s: story(tool="model")
  AUC: between(0.66, 0.88, step=0.01)
  Gini: between(0.52, 0.80, step=0.02)

require:
  - Gini < AUC and Gini != 2 * AUC - 1

expect:
  - (Gini + 1) / 2 > Gini

focus: gini-not-doubled

question: |
  {{ s.intro }} Two vendors offer new models, and have tested them on the same {{ s.cases }}. The first reports an area under the ROC curve
  (AUC) of {{ AUC | places(2) }}. The second reports a Gini coefficient, taken from its ROC curve, of {{ Gini | places(2) }}.

parts:
  - ask: Gini coefficient of the first vendor's model
    answer: gini_from(AUC)
  - ask: AUC of the second vendor's model
    id: second
    answer: (Gini + 1) / 2
    symbol: \text{AUC}
    explain: Turn Gini = 2 × AUC − 1 around.
    mistakes:
      - id: gini-not-doubled
        answer: Gini + 0.5
        say: That adds the whole Gini coefficient to 0.5. Only half of it lies between the curve and the diagonal.
      - id: auc-for-gini
        answer: Gini
        say: That is the Gini coefficient itself, which is on another scale.
  - ask: What does the first vendor's {{ AUC | places(2) }} measure?
    choices:
      - text: How often {{ s.a_positive_case }} scores higher than {{ s.a_negative_case }}
        correct: true
      - text: How often {{ s.a_case }} of either class is classified correctly at the best cutoff
        mistake: auc-as-accuracy
        name: Reading the AUC as an accuracy
        say: That is an accuracy, which needs a cutoff. The AUC uses only the order of the scores.
      - text: How often {{ s.a_case }} with a high score turns out to be {{ s.a_positive_case }}
        mistake: auc-as-precision
        name: Reading the AUC as a precision
        say: That is a precision, which depends on the cutoff and the prevalence. The AUC depends on neither.
      - text: How often {{ s.a_positive_case }} scores higher than a cutoff of one half
        mistake: auc-as-sensitivity
        name: Reading the AUC as a sensitivity
        say: That is the sensitivity at one cutoff, which is a single point on the curve.
    explain: The AUC is the chance that a random pair, one from each class, is in the right order, with a tie as one half.

solution:
  method: Put both vendors on one scale before comparing them.
  counts: A random order has an AUC of 0.5 and a Gini coefficient of 0. A perfect order has 1 on both scales.
  check: Converting (b) back gives 2 × {{ second }} − 1 = {{ Gini | places(2) }}, as reported.
  interpretation: |
    {% if second > AUC %}The second vendor's number looks smaller, but its model ranks these {{ s.cases }} better
    {% else %}The first vendor's model ranks these {{ s.cases }} better, though by less than the two reports suggest
    {% endif %}(an AUC of {{ max(AUC, second) | places(2) }} against {{ min(AUC, second) | places(2) }}). This Gini coefficient is not the Gini
    impurity that decision trees use.

examples:
  - given: {s: story("loan-default"), AUC: 0.78, Gini: 0.62}
    answers: [0.56, 0.81, How often a defaulted loan scores higher than a repaid]
