title: The best cutoff under a constraint
difficulty: 2

draw:
  s: story(tool="model")
  t: typical_cutoffs(sort(sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 5)), n=between(1000, 2000, step=500))
  goal: pick(["sensitivity", "specificity"], ["specificity", "sensitivity"])
  target: between(0.50, 0.85, step=0.05) if goal[0] == "sensitivity" else between(0.65, 0.95, step=0.05)
  best: best_cutoff(t, goal[1], needs=goal[0], at_least=target)
  m: best.m

require:
  - t.cutoffs[0] < best.cutoff < t.cutoffs[4]

expect:
  - m[goal[0]] >= target

focus: limit-overshot

question: |
  {{ s.intro }} The model was tested on {{ s.positives(t.positives) }} and {{ s.negatives(t.negatives) }}. A standing policy requires a
  {{ goal[0] }} of at least {{ target | percent }}. Subject to that, the {{ goal[1] }} should be as high as possible.

  {{ t | table }}

parts:
  - ask: Best cutoff in the table
    answer: best.cutoff
    places: 2
    points: 2
    hint:
      - Work out the {{ goal[0] }} at each cutoff, and strike out those below {{ target | percent }}.
      - Of the cutoffs that are left, take the one with the highest {{ goal[1] }}.
  - ask: Precision at the cutoff in (a)
    answer: m.precision

solution:
  method: Strike out the cutoffs that break the requirement. Only then compare the rest.
  interpretation: |
    At {{ best.cutoff | places(2) }}, {{ m.sensitivity.summary }}, with {{ m.fp | plural("false alarm") }}. One rate rises as the other
    falls, so the best cutoff is the {{ "highest" if goal[0] == "sensitivity" else "lowest" }} one that still meets the requirement. Its {{ goal[0] }} is
    {{ m[goal[0]] | percent }} on this sample, but could fall short of {{ target | percent }} on another.

examples:
  - given:
      t: cutoffs_from([.1, .2, .3, .5, .7], [92, 80, 66, 48, 25], [450, 220, 100, 40, 15], 100, 900)
      goal: '["sensitivity", "specificity"]'
      target: 0.65
    answers: [0.3, 0.3976]
