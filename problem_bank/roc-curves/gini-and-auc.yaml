title: Gini coefficient and AUC
difficulty: 1

draw:
  s: story(tool="model")
  AUC: between(0.66, 0.88, step=0.01)
  Gini: between(0.52, 0.80, step=0.02)
  quoted: pick("AUC", "accuracy", "precision", "sensitivity")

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
    hint: Gini = 2 × AUC − 1. Solve that for the AUC.
    at_least: 0
    at_most: 1
    explain: Turn Gini = 2 × AUC − 1 around.
    mistakes:
      - id: gini-not-doubled
        answer: Gini + 0.5
        say: That adds the whole Gini coefficient to 0.5. Only half of it lies between the curve and the diagonal.
      - id: auc-for-gini
        answer: Gini
        say: That is the Gini coefficient itself, which is on another scale.
      - id: gini-converted-backward
        name: Converting between AUC and Gini the wrong way
        answer: 2 * Gini - 1
        say: That formula turns an AUC into a Gini coefficient. Go the other way.
      - id: gini-misscaled
        answer: Gini / 2
        say: That is the area between the curve and the diagonal. Add the 0.5 below the diagonal.
      - id: gini-misscaled
        answer: Gini + 1
        say: That is twice the AUC. Halve it.
      - id: auc-reversed
        answer: (1 - Gini) / 2
        say: That is the area above the curve. Add the Gini coefficient to 1 before halving.
      - id: gini-misscaled
        answer: 1 - Gini
        say: The two measures rise together. Solve Gini = 2 × AUC − 1.
  - ask: |
      A third vendor reports how often
      {% if quoted == "AUC" %}{{ s.a_positive_case }} scores higher than {{ s.a_negative_case }}
      {%- elif quoted == "accuracy" %}{{ s.a_case }} of either class scores on the correct side of one half
      {%- elif quoted == "precision" %}{{ s.a_case }} that scores higher than one half turns out to be {{ s.a_positive_case }}
      {%- else %}{{ s.a_positive_case }} scores higher than one half{% endif %}. Which measure is that?
    hint: Is a score compared with another score, or with a cutoff? If with a cutoff, over which group is the share taken?
    choices:
      - text: The AUC
        correct: quoted == "AUC"
        name: Taking a rate at one cutoff for the AUC
        say: The AUC uses no cutoff. It compares the scores of two {{ s.cases }}, one from each class.
      - text: The accuracy
        correct: quoted == "accuracy"
        name: &misnamed Misnaming a measure from its description
        say: Accuracy is the share of all the {{ s.cases }} that a cutoff classifies correctly.
      - text: The precision
        correct: quoted == "precision"
        name: *misnamed
        say: Precision is taken over the {{ s.cases }} that a cutoff flags.
      - text: The sensitivity
        correct: quoted == "sensitivity"
        name: *misnamed
        say: Sensitivity is the share of the {{ s.positive_cases }} that a cutoff flags.
    explain: |
      {% if quoted == "AUC" %}It compares a score from each class, and uses no cutoff, so it is on the same scale as the first vendor's figure.
      {% else %}It is a share of {{ "all the " ~ s.cases if quoted == "accuracy" else "the flagged " ~ s.cases if quoted == "precision" else "the " ~ s.positive_cases }}
      at one cutoff, so it cannot be compared with the other two figures. The AUC is how often {{ s.a_positive_case }} scores higher than {{ s.a_negative_case }}.
      {% endif %}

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
  - given: {s: story("loan-default"), AUC: 0.78, Gini: 0.62, quoted: '"AUC"'}
    answers: [0.56, 0.81, The AUC]
