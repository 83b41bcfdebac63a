title: Plan a workload from a gain chart
difficulty: 2

draw:
  s: story(tool="model")
  size: between(400, 1200, step=200)
  tenth: round(size * typical_prevalence(0.05, 0.25) / 2)
  tenths: pick([4, 3, 2, 1, 0], [5, 2, 1, 1, 1], [5, 3, 1, 1, 0], [6, 2, 1, 1, 0], [4, 3, 1, 1, 1], [4, 2, 2, 1, 1], [5, 2, 2, 1, 0])
  g: gains_from(size, products(tenths, [tenth, tenth, tenth, tenth, tenth]))
  k: between(1, 3)
  cases: g.n
  positives: g.positives
  target: g.gains[k - 1]
  depth: g.depth(k)

expect:
  - target > depth

focus: axes-swapped

question: |
  {{ s.intro }} The chart shows the model's cumulative gain on {{ s.count(cases) }}, including {{ s.positives(positives) }}. Each marked
  point lies where two gridlines cross.

  {{ gain_chart(g) }}

  Staff follow up {{ s.cases }} from the highest score down, until they have found {{ target | percent }} of the {{ s.positive_cases }}.

parts:
  - ask: Number of {{ s.cases }} that they follow up
    id: taken
    answer: depth * cases
    places: 0
    explain: The share on the horizontal axis is a share of all the {{ s.cases }}.
    mistakes:
      - id: axes-swapped
        answer: target * cases
        say: That takes {{ target | percent }} of all the {{ s.cases }}. The target is on the vertical axis; read the share to take from the horizontal one.
      - id: found-for-taken
        name: Giving the positives found for the cases taken
        answer: target * positives
        say: That is the number of {{ s.positive_cases }} found. Staff also follow up {{ s.negative_cases }} along the way.
  - ask: Precision among the {{ s.cases }} that they follow up
    id: precision
    answer: target * positives / taken
    explain: Divide the {{ s.positive_cases }} found by the {{ s.cases }} taken.
    mistakes:
      - id: sensitivity-for-precision
        answer: target
        say: That is the gain, which is the sensitivity. Precision is taken over the {{ s.cases }} followed up.
  - ask: How many more {{ s.cases }} would they expect to follow up, to reach the same target in a random order?
    id: extra
    answer: target * cases - taken
    places: 0
    explain: A random order follows the diagonal, so finding {{ target | percent }} means taking {{ target | percent }}.
    mistakes:
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: target * cases
        say: That is the whole workload in a random order. Subtract the {{ taken }} that the model needs.

solution:
  method: Go across from the target to the curve, and down to the share of {{ s.cases }} that must be taken.
  counts: The curve reaches {{ target | percent }} of the {{ s.positive_cases }} at a depth of {{ depth | percent }} of all {{ s.cases }}.
  check: |
    Precision over prevalence should equal gain over depth, since both are the lift. Each comes to
    {{ (target / depth) | places(2) }}.
  interpretation: |
    The model finds {{ target * positives }} of the {{ s.positives(positives) }} in {{ taken }} follow-ups, where a random order would
    need about {{ target * cases }}. Even so, {{ taken - target * positives }} of those follow-ups are of {{ s.negative_cases }}.

examples:
  - given: {size: 400, tenth: 20, tenths: "[5, 3, 1, 1, 0]", k: 2}
    answers: [800, 0.2, 800]
