format: 1
title: Weights
draw:
  x: vector([2, 4, 9])
  day: between(1, 28)
question: |
  ![A café's scale](scale.png){width=1cm}

  On day {{ day }} the weights were {{ x }}, as in {{ csv_file({"weight": x}, "weights") }}.
parts:
  - fill: '[["Measure", "Value"], ["Total", blank(sum(x))]]'
  - {ask: The variance, answer: var(x), places: 1}
