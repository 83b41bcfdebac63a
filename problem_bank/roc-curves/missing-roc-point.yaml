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
    hint: The curve runs in a straight line from (0, 0) to the first point. What shape lies under it?
    or_undefined: false
    at_least: 0
    at_most: x1
    explain: The curve starts at (0, 0), so the first strip is a triangle.
    mistakes:
      - id: rectangles-for-trapezoids
        answer: x1 * y1
        say: That is a rectangle. The curve rises from (0, 0) in a straight line, so the area is half of it.
      - id: wrong-point
        name: Reading another point of the chart
        answer: y1 / 2
        say: That is the strip's mean height. Multiply it by the width.
      - id: wrong-point
        name: Reading another point of the chart
        answer: x1 * x1 / 2
        say: That is the area under the diagonal. The curve rises to {{ y1 }} over this strip.
      - id: wrong-point
        name: Reading another point of the chart
        answer: (1 - x1) * y1 / 2
        say: That takes the specificity as the width. Across is the false positive rate.
      - id: auc-as-sensitivity
        name: Reading the AUC as a sensitivity
        answer: x1 * AUC
        say: That gives the strip the whole curve's mean height. Use this strip's own heights.
  - ask: The missing sensitivity
    id: missing
    answer: (2 * (AUC - first) - (x2 - x1) * y1 - (1 - x2)) / (1 - x1)
    unit: rate
    symbol: y_2
    points: 2
    hint:
      - Call the missing sensitivity $y_2$. The second strip runs from {{ x1 }} to {{ x2 }}, and the third from {{ x2 }} to 1, where the height is 1.
      - Solve ${{ x2 - x1 }}({{ y1 }} + y_2)/2 + {{ 1 - x2 }}(y_2 + 1)/2 = {{ AUC }} - A_1$.
    at_least: y1
    at_most: 1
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
      - id: strip-left-out
        name: Leaving a strip out of an area
        answer: (2 * AUC - (x2 - x1) * y1 - (1 - x2)) / (1 - x1)
        say: That leaves out the first strip. Take its area from the AUC first.
      - id: strip-left-out
        name: Leaving a strip out of an area
        answer: 2 * (AUC - first) / (x2 - x1) - y1
        say: That leaves out the last strip, which runs on to (1, 1).
      - id: rectangles-for-trapezoids
        answer: 2 * (AUC - first - (1 - x2)) / (x2 - x1) - y1
        say: That gives the last strip a height of 1 throughout. It rises from the missing sensitivity to 1.
      - id: rectangles-for-trapezoids
        answer: (AUC - first) / (1 - x1)
        say: That treats the rest of the area as one rectangle. It is two trapezoids, which meet at the missing height.
      - id: rectangles-for-trapezoids
        answer: (AUC - first - (x2 - x1) * y1) / (1 - x2)
        say: That gives the last two strips the heights at their left edges. Their tops slope, so use the mean heights.
      - id: curve-taken-as-straight
        name: Taking a bent curve to be straight
        answer: y1 + (1 - y1) * (x2 - x1) / (1 - x1)
        say: That puts the point on the straight line from the first point to (1, 1). Use the AUC to find how far above it lies.
      - id: auc-as-sensitivity
        name: Reading the AUC as a sensitivity
        answer: AUC
        say: That is the AUC, the mean height of the whole curve. Solve for the height at {{ x2 }}.

solution:
  method: Write the area as three strips, with the missing sensitivity as the unknown, and solve.
  counts: |
    The curve joins $(0, 0)$, $(x_1, y_1) = ({{ x1 }}, {{ y1 }})$, $(x_2, y_2) = ({{ x2 }}, y_2)$ and $(1, 1)$.
  check: |
    The three strips are {{ first }}, {{ (x2 - x1) * (y1 + missing) / 2 }} and {{ (1 - x2) * (missing + 1) / 2 }}, which add up to
    {{ AUC }}. The answer also lies between {{ y1 }} and 1, as it must.

    {{ roc_chart(curve, labels=[s.tool | capitalize], shade=true) }}
  interpretation: |
    Adding the {{ s.cases }} rated medium raises the share of {{ s.positive_cases }} flagged from {{ y1 | percent }} to
    {{ missing | percent }}. The price is flagging {{ x2 | percent }} of the {{ s.negative_cases }} instead of {{ x1 | percent }}.

examples:
  - given: {curve: "roc_through([[0.1, 0.5], [0.4, 0.9]])"}
    answers: [0.025, 0.9]
