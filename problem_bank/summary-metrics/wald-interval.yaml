title: A confidence interval for one rate
difficulty: 2

draw:
  s: story()
  m: typical_matrix(600, 1500)
  rate: pick("sensitivity", "specificity", "specificity", "precision")
  interval: wald(m[rate])

require:
  - 10 <= m[rate].numerator <= m[rate].denominator - 10
  # The group must be clearly smaller than the sample, or taking n to be N would hardly matter.
  - m[rate].denominator <= 0.75 * m.n

expect:
  - 0 < interval.low < m[rate] < interval.high < 1

focus: interval-over-n

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a random sample of {{ s.count(m.n) }}.

  {{ m | table }}

  Find a 95% confidence interval for the {{ rate }}. Use the normal approximation (the Wald interval), with
  $z = 1.96$ and no continuity correction.

parts:
  - ask: Estimated {{ rate }}
    answer: m[rate]
  - ask: Standard error of the estimate. Keep at least three significant figures under the square root.
    answer: interval.standard_error
    # The variance is tiny, so rounding it on the way moves the last place of its root.
    tolerance: 0.0005
  - ask: Lower limit
    answer: interval.low
    places: 3
  - ask: Upper limit
    answer: interval.high
    places: 3

solution:
  method: The {{ rate }} is a proportion within one group, so only the size of that group counts as its sample size. With at least 10 {{ s.cases }} of each kind in it ({{ m[rate].numerator }} and {{ m[rate].denominator - m[rate].numerator }}), the normal approximation is reasonable.
  interpretation: |
    In this sample {{ m[rate].summary }}, which is consistent with a long-run {{ rate }} from about
    {{ interval.low | percent(0) }} to {{ interval.high | percent(0) }}, for {{ s.cases }} like these. Halving the width would take a sample about four times as large.

examples:
  - given: {m: "matrix(tp=80, fp=90, fn=20, tn=810)", rate: '"sensitivity"'}
    answers: [0.8, 0.04, 0.722, 0.878]
