title: One class against the rest
difficulty: 2

draw:
  settings:
    - {who: An auto insurer, case: claim, labels: [minor, moderate, severe]}
    - {who: A life insurer, case: application, labels: [standard, rated, declined]}
    - {who: A help desk, case: ticket, labels: [routine, urgent, critical]}
    - {who: A lender, case: loan, labels: [safe, doubtful, bad]}
  setting: pick(settings)
  sizes: [between(120, 240), between(50, 100), between(25, 50)]
  classes: typical_multiclass(sizes, setting.labels, setting.case)
  label: pick(setting.labels)
  m: classes.against_rest(label)
  layout: any_layout()

require:
  - m.fp != m.fn

expect:
  - m.n == sum(sizes)

focus: tn-as-diagonal

question: |
  {{ setting.who }} uses a model to classify each {{ classes.case }} as {{ setting.labels | series("or") }}. The table shows its
  results on a test sample. Take *{{ label }}* as the positive class, and the other two together as the negative class.

  {{ classes | table(layout) }}

parts:
  - ask: Number of false positives
    answer: m.fp
  - ask: Number of true negatives
    answer: m.tn
  - m.sensitivity
  - m.specificity

solution:
  method: Collapse the table to two classes. The row and the column of *{{ label }}* hold TP, FN and FP, and every cell outside them is a true negative.
  interpretation: |
    The model finds {{ m.tp }} of the {{ m.positives }} {{ label }} {{ classes.cases }}, and wrongly gives that label to {{ m.fp }} of the
    {{ m.negatives }} others. These rates say nothing about how well it tells the other two classes apart, so report a set for each class.

examples:
  - given: {sizes: [150, 70, 30], classes: 'multiclass([[130, 15, 5], [14, 46, 10], [2, 7, 21]], ["a", "b", "c"])', label: '"b"'}
    answers: [22, 158, 0.6571, 0.8778]
