title: Figures
draw:
  cases: scores(positives=4, negatives=5)
  m: matrix(tp=between(20, 60), fp=40, fn=10, tn=300)
question: |
  Here is the curve.

  {{ roc_chart(cases) }}
parts:
  - cases.auc
  - fill: m
  - ask: Which is the tree?
    shuffle: false
    choices:
      - text: "{{ frequency_tree(m) }}"
        correct: true
      - text: Neither
solution:
  interpretation: |
    {{ score_strip(cases, 0.5) }}
