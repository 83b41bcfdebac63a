title: Call the other class positive
difficulty: 2

draw:
  s: story()
  m: typical_matrix(200, 900)
  other: flipped(m)

require:
  - distinct(m.sensitivity, m.specificity, m.precision, m.npv)
  - abs(m.f1 - other.f1) > 0.05

expect:
  - other.sensitivity == m.specificity and other.precision == m.npv

focus: wrong-positive-class

question: |
  {{ s.setting }} With *{{ s.positive_label }}* as the positive class, its results on a sample are TP = {{ m.tp }},
  FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}. A second analyst takes the same predictions, but treats
  *{{ s.negative_label }}* as the positive class.

parts:
  - ask: What sensitivity does the second analyst get?
    answer: other.sensitivity
  - ask: What precision does the second analyst get?
    answer: other.precision
  - ask: What F1 score does the second analyst get?
    answer: other.f1
  - ask: Which of these is the same for both analysts, whatever the counts?
    choices:
      - text: The accuracy
        correct: true
      - text: The prevalence
        say: The prevalence is the positive class's share, so it goes from {{ m.prevalence | percent }} to {{ (1 - m.prevalence) | percent }}.
      - text: The specificity
        say: The new specificity is the old sensitivity, so it goes from {{ m.specificity | percent }} to {{ m.sensitivity | percent }}.
      - text: The NPV
        say: The new NPV is the old precision, so it goes from {{ m.npv | percent }} to {{ m.precision | percent }}.
    explain: The same {{ s.count(m.tp + m.tn) }} are classified correctly, whichever class is called positive.

solution:
  method: No prediction changes, only the names. TP trades places with TN, and FP with FN. Below, the cells keep the first analyst's names, and the second analyst's values are marked "new".
  interpretation: |
    The same predictions have an F1 score of {{ m.f1 | places(2) }} for one analyst and {{ other.f1 | places(2) }} for the other.
    A sensitivity, precision or F1 score means nothing until the report names its positive class.

examples:
  - given: {m: "matrix(tp=40, fp=35, fn=10, tn=315)"}
    answers: [0.9, 0.9692, 0.9333, The accuracy]
