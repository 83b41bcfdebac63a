title: A missing point, from the AUC
difficulty: 3

draw:
  s: story()
  curve: typical_roc(points=2)
  x1: curve.fpr[0]
  y1: curve.tpr[0]
  x2: curve.fpr[1]
  AUC: curve.auc

expect:
  - (2 * AUC - x2 * y1 - (1 - x2)) / (1 - x1) == curve.tpr[1]

focus: rectangles-for-trapezoids

question: |
  {{ s.intro }} The {{ s.tool }} rates each {{ s.case }} as low, medium or high, so its ROC curve is made of three straight
  lines. The area under it is {{ AUC | places(3) }}. One entry in the table is illegible.

  | Rule | False positive rate | Sensitivity |
  |:--|:-:|:-:|
  | Flag high ratings only | {{ x1 }} | {{ y1 }} |
  | Flag medium and high ratings | {{ x2 }} | ? |

parts:
  - ask: Area under the curve between false positive rates of 0 and {{ x1 }}
    id: first
    answer: x1 * y1 / 2
    symbol: A_1
    explain: The curve starts at (0, 0), so the first strip is a triangle.
    mistakes:
      - id: rectangles-for-trapezoids
        answer: x1 * y1
        say: That is a rectangle. The curve rises from (0, 0) in a straight line, so the area is half of it.
  - ask: The missing sensitivity
    id: missing
    answer: (2 * (AUC - first) - (x2 - x1) * y1 - (1 - x2)) / (1 - x1)
    symbol: y_2
    points: 2
    explain: |
      The other two strips are trapezoids, and make up the rest of the area:
      $(x_2 - x_1)(y_1 + y_2)/2 + (1 - x_2)(y_2 + 1)/2 = \text{AUC} - A_1$. Double both sides. The terms in $y_2$ then add up to
      $(1 - x_1) y_2$, so
    mistakes:
      - id: balanced-accuracy-for-auc
        name: Taking the AUC from one point of the curve
        answer: 2 * AUC - (1 - x2)
        say: That treats the AUC as the mean of sensitivity and specificity, which holds only for a curve with one corner.
      - id: trapezoids-not-halved
        answer: (AUC - x1 * y1 - (x2 - x1) * y1 - (1 - x2)) / (1 - x1)
        say: That adds each strip's two heights without halving them.

solution:
  method: Write the area as three strips, with the missing sensitivity as the unknown, and solve.
  counts: |
    The curve joins $(0, 0)$, $(x_1, y_1) = ({{ x1 }}, {{ y1 }})$, $(x_2, y_2) = ({{ x2 }}, y_2)$ and $(1, 1)$.
  check: |
    The three strips are {{ first }}, {{ (x2 - x1) * (y1 + missing) / 2 }} and {{ (1 - x2) * (missing + 1) / 2 }}, which add up to
    {{ AUC }}. The answer also lies between {{ y1 }} and 1, as it must.

    {{ roc_chart(curve, labels=[s.tool | capitalize], shade=true) }}
  interpretation: |
    Adding the {{ s.cases }} rated medium raises the share of {{ s.positive_cases }} found from {{ y1 | percent }} to
    {{ missing | percent }}. The price is flagging {{ x2 | percent }} of the {{ s.negative_cases }} instead of {{ x1 | percent }}.

examples:
  - given: {curve: "roc_through([[0.1, 0.5], [0.4, 0.9]])"}
    answers: [0.025, 0.9]
