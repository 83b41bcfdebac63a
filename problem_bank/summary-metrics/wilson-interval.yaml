title: An interval for a high sensitivity from few cases
difficulty: 3

draw:
  s: story()
  missed: pick(0, 0, 1, 1, 2, 2, 4, 5)
  positives: pick(10, 16, 20, 25, 40, 50) if missed < 4 else pick(25, 32, 40, 50)
  negatives: 10 * ceil(positives * (1 / typical_prevalence(low=0.05, high=0.5) - 1) / 10)
  fp: between(negatives // 10 + 1, negatives // 4 + 1)
  m: matrix(positives - missed, fp, missed, negatives - fp).as_given()
  simple: wald(m.sensitivity)
  better: wilson(m.sensitivity)
  of_misses: pick(true, false)
  judged: wald(m.fnr) if of_misses else simple

expect:
  - (simple.low == simple.high) == (missed == 0) and (simple.high > 1) == (missed in [1, 2])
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
  - ask: Which is true of the Wald interval for the {{ "false negative rate" if of_misses else "sensitivity" }}, on these data?
    shuffle: false
    hint: Work out both Wald limits for this rate, and compare them with each other and with 0 and 1.
    choices:
      - text: It has no width at all.
        correct: missed == 0
        say: That happens only when the observed rate is 0 or 1.
      - text: It includes values above 1.
        correct: judged.high > 1
        say: Its upper limit is {{ judged.high | places }}.
      - text: It includes values below 0.
        correct: judged.low < 0
        say: Its lower limit is {{ judged.low | places }}.
      - text: It has none of those faults.
        correct: 0 < judged.low and judged.high < 1
        say: Work out both of its limits. With so few misses, the normal approximation breaks down.
    explain: |
      {% if missed == 0 %}
      With no misses the standard error is 0, so it claims certainty from just {{ s.positives(positives) }}.
      {% else %}
      It runs from {{ judged.low | places }} to {{ judged.high | places }}{{ ", but a rate lies between 0 and 1" if missed < 4 else ", though with so few misses it is still only rough" }}.
      {% endif %}

solution:
  method: The sensitivity rests on the {{ s.positives(positives) }} alone, so $n = {{ positives }}$ in both formulas.
  check: A Wilson limit $L$ lies $z$ of its own standard errors from $\hat{p}$. Unrounded, $\hat{p} - L$ and $z\sqrt{L(1 - L)/n}$ are both {{ (1.96 * sqrt(better.low * (1 - better.low) / positives)) | places(3) }}.
  interpretation: |
    In the pilot {{ m.sensitivity.words }}, but so small a group leaves much room for doubt. The data are
    consistent with a long-run sensitivity as low as {{ better.low | percent(0) }}. Report the Wilson interval, with the counts.

examples:
  - given: {positives: 20, missed: 0, of_misses: false}
    answers: [1, 0.839, It has no width]
  - given: {positives: 25, missed: 1, of_misses: true}
    answers: [0.883, 0.805, It includes values below]
