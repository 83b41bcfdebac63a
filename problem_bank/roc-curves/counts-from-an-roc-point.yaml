title: From a point on the curve to counts
difficulty: 1

draw:
  s: story(tool="model", prevalence=0.15)
  curve: typical_roc(points=3).lettered()
  point: between(0, 2)
  positives: between(60, 150, step=10)
  negatives: between(400, 900, step=20)
  m: matrix_from_totals(positives, negatives, curve.tpr[point], 1 - curve.fpr[point])
  end: pick("highest", "lowest")

expect:
  - m.sensitivity > m.fpr

focus: specificity-for-fpr-count

question: |
  {{ s.intro }} The chart shows the model's ROC curve on {{ s.positives(positives) }} and {{ s.negatives(negatives) }}. Each
  lettered point is one cutoff, and lies where two gridlines cross.

  {{ roc_chart(curve) }}

parts:
  - ask: True positives at point {{ curve.names[point] }}
    answer: m.tp
  - ask: False positives at point {{ curve.names[point] }}
    answer: m.fp
  - ask: Precision at point {{ curve.names[point] }}
    answer: m.precision
  - ask: Which lettered point has the {{ end }} cutoff?
    shuffle: false
    choices:
      - text: Point A
        correct: end == "highest"
        mistake: cutoff-runs-backward
        name: Reading the cutoff the wrong way along a curve
        say: Point A flags the fewest {{ s.cases }}, so its cutoff is the highest.
      - text: Point B
        say: Point B flags more than A and fewer than C, so its cutoff lies between theirs.
      - text: Point C
        correct: end == "lowest"
        mistake: cutoff-runs-backward
        name: Reading the cutoff the wrong way along a curve
        say: Point C flags the most {{ s.cases }}, so its cutoff is the lowest.
    explain: Lowering the cutoff adds flags, which moves the point up and to the right.

solution:
  method: Read the point's two rates from the chart, and apply each one to its own class.
  counts: |
    Point {{ curve.names[point] }} is at {{ curve.points[point + 1] }}. So the sensitivity is {{ m.sensitivity }}, and the
    specificity is 1 − {{ m.fpr }} = {{ m.specificity }}.
  interpretation: |
    At point {{ curve.names[point] }}, {{ m.sensitivity.summary }}, and {{ m.precision.summary }}. The chart alone cannot show
    the precision, because each of its axes is a share of one class, whatever that class's size.

examples:
  - given: {curve: "roc_through([[0.1, 0.5], [0.3, 0.8], [0.6, 0.9]]).lettered()", point: 1, positives: 60, negatives: 440, end: '"lowest"'}
    answers: [48, 132, 0.2667, Point C]
