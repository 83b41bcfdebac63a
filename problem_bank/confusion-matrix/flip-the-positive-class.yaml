title: Call the other class positive
difficulty: 2

draw:
  s: story()
  m: typical_matrix(200, 900)
  other: flipped(m)
  asked: pick("specificity", "NPV", "accuracy", "false positive rate", "false negative rate")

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
  - ask: Whatever the counts, the second analyst's {{ asked }} equals which of the first analyst's rates?
    hint: Write the {{ asked }} in cells. Then trade TP with TN and FP with FN, and see which formula you have.
    choices:
      - text: Sensitivity
        correct: asked == "specificity"
        say: The old sensitivity is the new specificity.
      - text: Precision
        correct: asked == "NPV"
        say: The old precision is the new NPV.
      - text: Accuracy
        correct: asked == "accuracy"
        say: The old accuracy is the new accuracy, the only one of these that is taken over all {{ s.cases }}.
      - text: False negative rate
        correct: asked == "false positive rate"
        say: The old false negative rate is the new false positive rate.
      - text: False positive rate
        correct: asked == "false negative rate"
        say: The old false positive rate is the new false negative rate.
      - text: '{{ asked | capitalize }}'
        when: asked in ["specificity", "NPV"]
        mistake: wrong-positive-class
        say: That rate is taken over one class, and the two classes have traded names.
    explain: |
      {% if asked == "accuracy" %}
      The same {{ s.count(m.tp + m.tn) }} are classified correctly, whichever class is called positive.
      {% elif asked == "NPV" %}
      The new NPV is taken over the {{ s.cases }} predicted *{{ s.positive_label }}*, and counts those that are right.
      {% elif asked == "false negative rate" %}
      The new false negative rate is taken over the {{ s.negative_cases }}, and counts the errors among them.
      {% else %}
      The new {{ asked }} is taken over the {{ s.positive_cases }}, and counts {{ "those classified correctly" if asked == "specificity" else "the errors among them" }}.
      {% endif %}

solution:
  method: No prediction changes, only the names. TP trades places with TN, and FP with FN. Below, the cells keep the first analyst's names, and the second analyst's values are marked "new".
  interpretation: |
    The same predictions have an F1 score of {{ m.f1 | places(2) }} for one analyst and {{ other.f1 | places(2) }} for the other.
    A sensitivity, precision or F1 score means nothing until the report names its positive class.

examples:
  - given: {m: "matrix(tp=40, fp=35, fn=10, tn=315)", asked: '"NPV"'}
    answers: [0.9, 0.9692, 0.9333, Precision]
