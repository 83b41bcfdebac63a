title: Accuracy against the majority baseline
difficulty: 1

draw:
  s: story(common=true)
  m: typical_matrix(200, 900)
  all_positive: matrix(m.positives, m.negatives, 0, 0)
  all_negative: matrix(0, 0, m.positives, m.negatives)
  rule: (all_positive if m.prevalence > 0.5 else all_negative).as_given("The baseline has a matrix of its own.")
  asked: pick("balanced accuracy", "sensitivity", "specificity", "precision")
  metric: ("balanced_accuracy" if asked == "balanced accuracy" else asked)
  layout: any_layout()

require:
  - abs(m.prevalence - 0.5) > 0.05
  - m.accuracy != m.baseline

expect:
  - m.baseline == rule.accuracy > 0.5
  - rule.balanced_accuracy == 0.5
  - undefined(rule[metric]) == (asked == "precision" and m.prevalence < 0.5)

focus: minority-for-baseline

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample. As a baseline, take the rule that ignores all information
  and gives every {{ s.case }} the class that is more common in this sample.

  {{ m | table(layout) }}

parts:
  - ask: Accuracy of the baseline
    answer: m.baseline
  - ask: Accuracy of the {{ s.tool }}
    answer: m.accuracy
  - ask: '{{ asked | capitalize }} of the baseline'
    answer: rule[metric]
    hint: Write out the baseline's own matrix. One of its predicted classes is empty.
    explain: Use the baseline's own matrix.
    mistakes:
      - id: model-for-baseline
        name: Giving the model's value for the baseline's
        answer: m[metric]
        say: That is the {{ asked }} of the {{ s.tool }}, not of the baseline.

solution:
  method: The baseline needs only the totals of the actual classes. It is right about every {{ s.case }} in the larger class, here *{{ s.positive_label if m.prevalence > 0.5 else s.negative_label }}*, and about no other.
  interpretation: |
    An accuracy of {{ m.accuracy | percent }} should be set against {{ m.baseline | percent }}, not against 50%. The {{ s.tool }} makes
    {{ m.fp + m.fn }} errors where the baseline makes {{ min(m.positives, m.negatives) }}.
    {% if m.accuracy > m.baseline %}
    Only that difference is to its credit.
    {% else %}
    It may still be useful, since it tells the classes apart and the baseline does not: its balanced accuracy is {{ m.balanced_accuracy | percent }}.
    {% endif %}

examples:
  - given: {m: "matrix(tp=90, fp=45, fn=30, tn=335)", asked: '"balanced accuracy"'}
    answers: [0.76, 0.85, 0.5]
  - given: {m: "matrix(tp=240, fp=15, fn=40, tn=105)", asked: '"precision"'}
    answers: [0.7, 0.8625, 0.7]
