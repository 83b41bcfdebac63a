format: 1
title: Right flags
topic: flags
draw:
  m: matrix(tp=9, fp=3, fn=1, tn=7)
sections:
  - heading: How many flags are right?
    text: |
      Of {{ m.flagged }} flags, {{ m.tp }} were right, says Zoë.
      {{ step(m.precision) }}
  - heading: Your turn
    example: flags.yaml
    given: {year: 2050}
    leave: 1
terms:
  - precision
  - name: flag count
    also: [alarm count]
    meaning: How many cases are flagged.
    formula: '\text{TP} + \text{FP}'
exercises: [weights.yaml]
