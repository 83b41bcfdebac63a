title: From a point on the curve to counts
difficulty: 1

draw:
  s: story(tool="model", prevalence=0.15)
  curve: typical_roc(points=4).lettered()
  point: between(0, 3)
  positives: between(60, 150, step=10)
  negatives: between(400, 900, step=20)
  m: matrix_from_totals(positives, negatives, curve.tpr[point], 1 - curve.fpr[point])
  # From the highest down, so that each belongs to the point in the same place.
  cutoffs: sort(sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 4), reverse=true)
  asked: between(0, 3)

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
    hint: The point's height is the share of the {{ s.positives(positives) }} that are flagged.
    mistakes:
      - id: axes-swapped
        answer: m.fpr * positives
        say: That uses the distance across. The share of the {{ s.positive_cases }} flagged is the height.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: m.sensitivity * negatives
        say: That applies the height to the {{ s.negative_cases }}. It is a share of the {{ s.positive_cases }}.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: m.sensitivity
        say: That is the height, a rate. Multiply it by the {{ s.positives(positives) }}.
  - ask: False positives at point {{ curve.names[point] }}
    answer: m.fp
    hint: The point's distance across is the share of the {{ s.negatives(negatives) }} that are flagged.
    mistakes:
      - id: axes-swapped
        answer: m.sensitivity * negatives
        say: That uses the height. The share of the {{ s.negative_cases }} flagged is the distance across.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: m.fpr * positives
        say: That applies the distance across to the {{ s.positive_cases }}. It is a share of the {{ s.negative_cases }}.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: m.fpr
        say: That is the distance across, a rate. Multiply it by the {{ s.negatives(negatives) }}.
  - ask: Precision at point {{ curve.names[point] }}
    answer: m.precision
    mistakes:
      - id: prevalence-ignored
        answer: m.sensitivity / (m.sensitivity + m.fpr)
        say: That uses the two rates as if the classes were equally large. Use the counts.
  - ask: The four lettered points are for cutoffs of {{ sort(cutoffs) | series }}, in some order. Which point is for {{ cutoffs[asked] }}?
    hint: A higher cutoff flags fewer {{ s.cases }} of each class. Where on the chart is nothing flagged?
    shuffle: false
    choices:
      - text: Point A
        correct: asked == 0
        mistake: cutoff-misplaced
        name: &misplaced Misreading how the cutoff runs along a curve
        say: Point A flags the fewest {{ s.cases }}, so it has the highest cutoff.
      - text: Point B
        correct: asked == 1
        mistake: cutoff-misplaced
        name: *misplaced
        say: Point B flags the second fewest {{ s.cases }}, so it has the second highest cutoff.
      - text: Point C
        correct: asked == 2
        mistake: cutoff-misplaced
        name: *misplaced
        say: Point C flags the second most {{ s.cases }}, so it has the second lowest cutoff.
      - text: Point D
        correct: asked == 3
        mistake: cutoff-misplaced
        name: *misplaced
        say: Point D flags the most {{ s.cases }}, so it has the lowest cutoff.
    explain: Lowering the cutoff adds flags, which moves the point up and to the right. So A to D have the cutoffs {{ cutoffs | series }}.

solution:
  method: Read the point's two rates from the chart, and apply each one to its own class.
  counts: |
    Point {{ curve.names[point] }} is at {{ curve.points[point + 1] }}. So the sensitivity is {{ m.sensitivity }}, and the
    specificity is 1 − {{ m.fpr }} = {{ m.specificity }}.
  interpretation: |
    An ROC chart alone cannot show the precision, because each of its axes is a share of one class, whatever that class's
    size. At point {{ curve.names[point] }}, {{ m.sensitivity.summary }}, and {{ m.precision.summary }}.

examples:
  - given: {curve: "roc_through([[0.1, 0.5], [0.3, 0.8], [0.5, 0.9], [0.7, 0.95]]).lettered()", point: 1, positives: 60, negatives: 440, cutoffs: [0.7, 0.5, 0.4, 0.2], asked: 2}
    answers: [48, 132, 0.2667, Point C]
