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

  Staff will work down from the highest score, with one {{ s.action }} for each {{ s.case }}, until they have reached {{ target | percent }} of the {{ s.targets }}.

parts:
  - ask: Number of {{ s.actions }} needed
    id: taken
    answer: depth * cases
    places: 0
    hint: Find {{ target | percent }} on the vertical axis, go across to the curve, and read off the share of all {{ s.cases }} below.
    or_undefined: false
    at_least: 0
    at_most: cases
    explain: The share on the horizontal axis is a share of all the {{ s.cases }}.
    mistakes:
      - id: axes-swapped
        answer: target * cases
        say: That takes {{ target | percent }} of all the {{ s.cases }}. The target is on the vertical axis; read the share to take from the horizontal one.
      - id: found-for-taken
        name: Giving the positives found for the cases taken
        answer: target * positives
        say: That is the number of {{ s.targets }} reached. Other {{ s.cases }} are taken along the way.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: depth * positives
        say: That applies the share to the {{ s.positive_cases }}. The horizontal axis is a share of all {{ s.count(cases) }}.
      - id: wrong-point
        name: Reading another point of the chart
        answer: (depth + 0.2) * cases
        say: That goes one marked point too far. The target is reached sooner.
      - id: wrong-point
        name: Reading another point of the chart
        answer: (depth - 0.2 if k > 1 else depth) * cases
        say: That stops one marked point short of the target.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: depth
        say: That is the share to take. Multiply it by the {{ s.count(cases) }}.
  - ask: Precision among the {{ s.cases }} that they take
    id: precision
    answer: target * positives / taken
    unit: rate
    hint: Those taken include {{ target | percent }} of the {{ s.positives(positives) }}. What share of those taken is that?
    at_least: 0
    at_most: 1
    explain: Divide the {{ s.positive_cases }} among those taken by the number taken.
    mistakes:
      - id: sensitivity-for-precision
        answer: target
        say: That is the gain, which is the sensitivity. Precision is taken over the {{ s.cases }} taken.
      - id: share-flagged-for-precision
        answer: depth
        say: That is the share of all {{ s.cases }} taken. Precision is the share of those that are positive.
      - id: gain-lift-swapped
        answer: target / depth
        say: That is the lift. Multiply it by the prevalence.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: positives / taken
        say: That counts all the {{ s.positive_cases }}, but only {{ target | percent }} of them are taken.
      - id: over-n
        answer: target * positives / cases
        say: That divides by all the {{ s.cases }}, not by those taken.
      - id: prior-for-posterior
        answer: positives / cases
        say: That is the prevalence, which is the precision of a random order.
      - id: complement
        answer: 1 - target * positives / taken
        say: That is the share of those taken that are negative.
  - ask: How many more {{ s.actions }} would they expect to need, to reach the same target in a random order?
    id: extra
    answer: target * cases - taken
    places: 0
    hint: In a random order, any share of the {{ s.cases }} holds about the same share of the {{ s.positive_cases }}.
    or_undefined: false
    at_least: 0
    at_most: cases
    explain: A random order follows the diagonal, so finding {{ target | percent }} means taking {{ target | percent }}.
    mistakes:
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: target * cases
        say: That is the whole workload in a random order. Subtract the {{ taken }} that the model needs.
      - id: wrong-baseline
        name: Comparing with the wrong plan
        answer: cases - taken
        say: That has a random order take every {{ s.case }}. It can stop at the target too.
      - id: difference-reversed
        name: Subtracting the wrong way around
        answer: taken - target * cases
        say: That is the wrong way around. Take the model's workload from the random one.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: (target - depth) * positives
        say: That is how many more {{ s.positive_cases }} the model reaches for the same work. Compare the work for the same target.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: target - depth
        say: That is the extra share to take. Multiply it by the {{ s.count(cases) }}.

solution:
  method: Go across from the target to the curve, and down to the share of {{ s.cases }} that must be taken.
  counts: The curve reaches {{ target | percent }} of the {{ s.positive_cases }} at a depth of {{ depth | percent }} of all {{ s.cases }}.
  check: |
    Precision is also the prevalence times the lift, which is the gain over the depth:
    {{ positives }}/{{ cases }} × {{ target }}/{{ depth }} comes to {{ precision | places(4) }}.
  interpretation: |
    The model reaches {{ target * positives }} of the {{ positives }} {{ s.targets }} with {{ taken }} {{ s.actions }}, where a random order would
    need about {{ target * cases }}. The other {{ taken - target * positives }} of the {{ taken }} {{ s.actions }} are the price of reaching them.

examples:
  - given: {size: 400, tenth: 20, tenths: "[5, 3, 1, 1, 0]", k: 2}
    answers: [800, 0.2, 800]
