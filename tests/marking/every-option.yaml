title: Every option of a part
draw:
  hits: between(11, 60)
  n: between(70, 99)
question: There are {{ hits }} hits in {{ n }} tries.
parts:
  - {ask: Rate, id: p, answer: hits / n, unit: percent, places: 1, at_least: 0, at_most: 1}
  - {ask: Percentage missed, answer: 100 * (1 - p), places: 2}
  - {ask: Score, id: z, answer: (p - 0.5) / sqrt(0.25 / n), significant: 3, or_undefined: false}
  - {ask: Tail, answer: normal_cdf(z / 4)}
  - {ask: Quantile, answer: normal_quantile(p)}
  - {ask: Cost, answer: "round(p * 1000, 1) // 3 + floor(p * 50) % 7", unit: dollars, places: 2, tolerance: 1%}
  - {ask: Tiny, answer: p / 10 ** 6, accept: [p / 10]}
  - ask: Conclusion
    or_none: true
    choices:
      - {text: High, correct: z > 1 and p >= 0.5}
      - {text: Low, correct: not z >= -1 or p == 0}
  - ask: Pick
    id: picked
    choices:
      - {text: Hits, correct: true, value: p}
      - {text: Misses, value: 1 - p}
  - {ask: Its logarithm, answer: ln(picked), places: 3}
