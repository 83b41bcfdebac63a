title: Testing whether two renewal rates differ
topic: inference

draw:
  n_1: between(200, 600, step=20)
  n_2: between(200, 600, step=20)
  x_1: between(n_1 * 6 // 10, n_1 * 8 // 10)
  x_2: between(n_2 * 6 // 10, n_2 * 8 // 10)
  alpha: pick(1%, 5%, 10%)
  pooled: (x_1 + x_2) / (n_1 + n_2)
  SE: sqrt(pooled * (1 - pooled) * (1 / n_1 + 1 / n_2))
  z: (x_1 / n_1 - x_2 / n_2) / SE
  p: 2 * (1 - normal_cdf(abs(z)))

require:
  - 0.3 < abs(z) < 3.2
  - abs(p - alpha) > 0.003

question: |
  An insurer sent each of {{ n_1 + n_2 }} customers one of two renewal letters, at random.

  {{ [["Letter", "Sent", "Renewed"], ["1", n_1, x_1], ["2", n_2, x_2]] | table }}

  Test $H_0: p_1 = p_2$ against $H_1: p_1 \ne p_2$ at the {{ alpha | percent }} level, by the pooled $z$ test.

parts:
  - ask: The pooled renewal rate
    answer: pooled
    mistakes:
      - name: Averaging the two rates
        answer: (x_1 / n_1 + x_2 / n_2) / 2
        say: That gives the two letters equal weight. Pool the customers instead.
  - ask: The test statistic, for letter 1 minus letter 2
    answer: z
    places: 2
    points: 2
  - ask: The $p$-value
    answer: p
    places: 3
    tolerance: 0.005
    mistakes:
      - name: One tail only
        answer: 1 - normal_cdf(abs(z))
        say: The alternative is two-sided, so both tails count.
  - ask: What do you conclude?
    choices:
      - text: Reject $H_0$
        correct: p < alpha
        say: The $p$-value is above the level of the test.
      - text: Do not reject $H_0$
        correct: p > alpha
        say: The $p$-value is below the level of the test.
      - text: The two rates are proved equal
        say: A test can fail to find a difference, but cannot prove that there is none.
  - ask: Say what the $p$-value means here.
    model: >
      If the letters worked equally well, a gap at least this large, in either direction, would arise with
      probability {{ p | places(3) }}.
    checklist: [Assumes the null hypothesis, Counts both directions]
    lines: 3

examples:
  - given: {n_1: 200, n_2: 200, x_1: 150, x_2: 130, alpha: 0.05}
    answers: [0.7, 2.18, 0.029, Reject]
