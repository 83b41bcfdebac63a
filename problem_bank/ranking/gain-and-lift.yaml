title: Gain and lift from ranked groups
difficulty: 1

draw:
  s: story(tool="model")
  g: typical_gains(size=pick(100, 200, 400, 500), groups=5)
  k: between(2, 3)

expect:
  - g.lifts[0] > g.lifts[k - 1] > 1

focus: not-cumulative

question: |
  {{ s.intro }} A test sample of {{ s.count(g.n) }} was sorted by score and cut into five equal groups.

  {{ g | table }}

parts:
  - ask: Cumulative gain of the top {{ g.depth(k) | percent }}, as a proportion
    answer: g.gain(k)
  - ask: Cumulative lift of the top {{ g.depth(k) | percent }}
    id: lift
    answer: g.lift(k)
  - ask: Lift of group {{ k }} alone
    answer: g.group_lift(k)

solution:
  check: |
    Lift is also the gain divided by the share taken:
    $({{ g.found(k) }}/{{ g.positives }})/{{ g.depth(k) }} {{ "=" if whole(10000 * lift) else "\\approx" }} {{ lift | places(4) }}$.
  interpretation: |
    The top {{ g.depth(k) | percent }} of {{ s.cases }} holds {{ g.found(k) }} of the {{ s.positives(g.positives) }}
    ({{ g.gains[k - 1] | percent }}). That is about {{ lift | places(1) }} times what a random group of that size would hold. The advantage
    shrinks down the list, and is gone when every {{ s.case }} is taken.

    {{ lift_chart(g) }}

examples:
  - given: {g: "gains_from(200, [48, 24, 15, 9, 4])", k: 2}
    answers: [0.72, 1.8, 1.2]
