title: An interval for a high sensitivity from few cases
difficulty: 3

draw:
  s: story()
  positives: pick(10, 16, 20, 25, 40, 50)
  missed: pick(0, 0, 1, 2)
  negatives: 10 * ceil(positives * (1 / typical_prevalence(low=0.05, high=0.5) - 1) / 10)
  fp: between(negatives // 10 + 1, negatives // 4 + 1)
  m: matrix(positives - missed, fp, missed, negatives - fp).as_given()
  simple: wald(m.sensitivity)
  better: wilson(m.sensitivity)

expect:
  - (simple.low == simple.high) if missed == 0 else (simple.high > 1)
  - 0 < better.low < better.high <= 1

focus: wald-for-wilson

question: |
  {{ s.intro }} The table shows the results of a pilot study.

  {{ m | table }}

  A 95% confidence interval is wanted for the sensitivity, with $z = 1.96$. For a proportion $\hat{p}$ out of $n$, the Wald
  limits are $\hat{p} \pm z\sqrt{\hat{p}(1 - \hat{p})/n}$, and the Wilson limits are

  $$\frac{n \times \hat{p} + z^2/2}{n + z^2} \pm \frac{z\sqrt{n \times \hat{p}(1 - \hat{p}) + z^2/4}}{n + z^2}$$

parts:
  - ask: Lower Wald limit
    answer: simple.low
    places: 3
  - ask: Lower Wilson limit
    answer: better.low
    places: 3
  - ask: What is wrong with the Wald interval for these data?
    choices:
      - text: It has no width at all.
        correct: missed == 0
        say: That happens only when the observed rate is 0 or 1. Here the standard error is {{ simple.standard_error | places }}.
      - text: It includes values above 1.
        correct: simple.high > 1
        say: The standard error is 0 here, so the upper limit is exactly 1.
      - text: It includes values below 0.
        say: Its lower limit is {{ simple.low | places(3) }}. Only a rate near 0 has that trouble.
      - text: It leaves out the observed rate.
        say: The Wald interval is always centered on the observed rate.
    explain: |
      {% if missed == 0 %}
      With no misses the standard error is 0, so it claims certainty from just {{ s.positives(positives) }}.
      {% else %}
      Its upper limit is {{ simple.high | places }}, which no sensitivity can reach.
      {% endif %}

solution:
  method: The sensitivity rests on the {{ s.positives(positives) }} alone, so $n = {{ positives }}$ in both formulas.
  check: Wilson's upper limit is {{ better.high | places(3) }}, so that interval holds the observed rate and stays within 0 and 1.
  interpretation: |
    In the pilot {{ m.sensitivity.words }}, but so small a group leaves much room for doubt. The data are
    consistent with a long-run sensitivity as low as {{ better.low | percent(0) }}. Report the Wilson interval, with the counts.

examples:
  - given: {positives: 20, missed: 0}
    answers: [1, 0.839, It has no width]
  - given: {positives: 25, missed: 1}
    answers: [0.883, 0.805, It includes values above]
