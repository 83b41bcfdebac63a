title: Reading an ROC curve under a limit on false alarms
topic: classifiers
difficulty: 2

draw:
  f1: pick(0.1, 0.2)
  f2: between(0.3, 0.6, step=0.1)
  t1: between(0.4, 0.6, step=0.1)
  t2: between(t1 + 0.1, 0.9, step=0.1)
  curve: roc_through([[f1, t1], [f2, t2]]).lettered()
  positives: between(50, 300, step=10)
  negatives: between(500, 3000, step=100)
  budget: between(f1 * negatives + 10, f2 * negatives - 10, step=10)

require:
  - t2 > f2

question: |
  A lender tests a default model on {{ positives }} loans that defaulted (the positive class) and {{ negatives }} that
  were repaid. The model can be run at point A or point B of its ROC curve. Both lie on gridlines.

  {{ roc_chart(curve) }}

parts:
  - ask: The area under the curve
    answer: curve.auc
    points: 2
  - ask: The lender will accept at most {{ budget }} false positives. Which points can it use?
    choices: [Only A, Only B, Both, Neither]
    answer: Only A
    shuffle: false
    explain: A gives {{ f1 * negatives }} false positives, and B gives {{ f2 * negatives }}.
  - ask: The precision at A
    id: precision
    answer: t1 * positives / (t1 * positives + f1 * negatives)
    mistakes:
      - name: Ignoring the class sizes
        answer: t1 / (t1 + f1)
        say: That treats the two classes as equal in size. Turn each rate into a count first.
      - name: Giving the true positive rate
        answer: t1
        say: That is the share of defaults flagged, not the share of flags that default.
  - ask: Why can the precision not be read from the curve alone?
    model: Both axes are rates within an actual class, so the curve does not show how large the classes are.
    checklist: [Says that precision depends on the prevalence]
    lines: 2

examples:
  - given: {f1: 0.1, f2: 0.4, t1: 0.5, t2: 0.9, positives: 100, negatives: 1000, budget: 200}
    answers: [0.805, Only A, 0.3333]
