title: Recover a missing count from a rate
difficulty: 2

draw:
  s: story()
  sensitivity: between(0.60, 0.92, step=0.04)
  specificity: between(0.70, 0.95, step=0.05)
  positives: size_for(sensitivity, 50, 200)
  usual: typical_prevalence(low=0.05, high=0.45)
  negatives: size_for(specificity, positives * (1 / usual - 1), positives / usual, step=20)
  source: matrix_from_totals(positives, negatives, sensitivity, specificity)
  cell: pick("tp", "fn", "fp", "tn")
  rate: ("sensitivity" if cell in ["tp", "fn"] else "specificity")
  m: matrix_with_unknown(source, cell, rate)
  layout: any_layout()

require:
  - positives != 100 and negatives != 100

expect:
  - m[cell] == source[cell]

focus: rate-on-cell

question: |
  {{ s.intro }} One count in this table of the {{ s.tool }}'s results has been lost. The {{ rate }} is known to be exactly
  {{ source[rate] | percent }}.

  {{ m | table(layout, hide=[cell]) }}

parts:
  - ask: The missing count
    answer: m[cell]
    hint: The {{ rate }} tells you what share of its class the known cell is. Divide that cell by its share to get the whole class.
  - m.accuracy

solution:
  method: The stated rate ties the missing cell to the other cell of the same actual class. Find the size of that class, and subtract.
  check: The counts give the {{ rate }} back, since ${{ m[rate].numerator }}/{{ m[rate].denominator }} = {{ m[rate] }}$.
  interpretation: |
    One count can be recovered from an exact rate, but a rate that had been rounded for a report could fit several. With
    the table whole again, we can say that {{ m[rate].words }}.

examples:
  - given: {source: "matrix(tp=42, fp=60, fn=8, tn=340)", cell: '"fp"'}
    answers: [60, 0.8489]
  - given: {source: "matrix(tp=57, fp=40, fn=18, tn=360)", cell: '"tp"'}
    answers: [57, 0.8779]
