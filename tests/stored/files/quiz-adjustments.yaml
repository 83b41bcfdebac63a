format: 1
void: ["weights:b"]
credit:
  - part: flags:b
    papers: [120]
    why: This part was misprinted.
accept:
  - {part: "flags:a", answer: 0.6, credit: 50%}
  - {part: "flags:a", mistake: too-few-places}
out_of: 12
scale: 110%
bonus: 1
students:
  Ann Lee:
    excused: true
  120:
    1c: {points: 1, why: It is on the back.}
    late: 10%
    comment: Come and see me.
