format: 1
title: Flags
draw:
  s: story()
  year: between(2001, 2099)
  m: matrix(tp=36, fp=114, fn=24, tn=1026)
question: |
  {{ s.intro }} In {{ year }} it found {{ m.tp }} of {{ s.positives(60) }}, with {{ m.fp }} false alarms.
parts:
  - m.precision
  - ask: Most flags are
    shuffle: false
    choices: [{text: Wrong, correct: true}, Right]
  - {ask: Say why., model: Few cases are positive., points: 2, lines: 2, checklist: [Names the rarity, Gives a count]}
