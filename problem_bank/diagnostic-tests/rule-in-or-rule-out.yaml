title: Choose a test to rule in or to rule out
difficulty: 2

draw:
  s: story(tool="test")
  prior: pick(0.10, 0.20, 0.25, 0.30, 0.40)
  confirm: pick(true, false)
  # Errors in the ratio 3 : 4 : 5 beside other rates of 48%, 64% and 80% would tie, so any of the three can be made to win.
  unit: pick(0.01, 0.02, 0.03)
  winner: pick(0, 1, 2)
  lift: between(0.08, 0.12, step=0.01)
  drop: several(3, 0, 0.03, step=0.01)
  main: [1 - 3 * unit, 1 - 4 * unit, 1 - 5 * unit]
  other:
    - 0.48 + (lift if winner == 0 else -drop[0])
    - 0.64 + (lift if winner == 1 else -drop[1])
    - 0.80 + (lift if winner == 2 else -drop[2])
  se: other if confirm else main
  sp: main if confirm else other
  versions:
    - population(prior, se[0], sp[0])
    - population(prior, se[1], sp[1])
    - population(prior, se[2], sp[2])
  best: versions[winner]
  tests: shuffle(versions)

expect:
  - not confirm or best.lr_pos == max(tests[0].lr_pos, tests[1].lr_pos, tests[2].lr_pos)
  - confirm or best.lr_neg == min(tests[0].lr_neg, tests[1].lr_neg, tests[2].lr_neg)

focus: one-rate-for-the-ratio

question: |
  {{ s.intro }} Three versions of the {{ s.tool }} are available.

  | Version | Sensitivity | Specificity |
  |:--|:-:|:-:|
  {% for test in tests %}
  | {{ loop.index }} | {{ test.sensitivity | percent }} | {{ test.specificity | percent }} |
  {% endfor %}

  Before testing, one {{ s.case }} has a probability of {{ prior | percent }} of belonging to the positive class. Only one version can be run.
  The aim is for a {{ "positive result to confirm" if confirm else "negative result to rule out" }} the positive class as firmly as possible.

parts:
  - ask: Which version serves this aim best?
    id: chosen
    shuffle: false
    hint: Neither rate settles it alone. For each version, compare the chance of a {{ "positive" if confirm else "negative" }} result in one class with its chance in the other.
    choices:
      - text: Version 1
        correct: tests[0] == best
        value: tests[0].precision if confirm else tests[0].npv
        mistake: one-rate-for-the-ratio
        name: Choosing a test by one rate instead of its likelihood ratio
        say: &why Another version has a {{ "higher LR+, which is Se/(1 − Sp)" if confirm else "lower LR−, which is (1 − Se)/Sp" }}. That ratio says how far the result moves the odds, and it depends on both rates.
      - text: Version 2
        correct: tests[1] == best
        value: tests[1].precision if confirm else tests[1].npv
        mistake: one-rate-for-the-ratio
        name: Choosing a test by one rate instead of its likelihood ratio
        say: *why
      - text: Version 3
        correct: tests[2] == best
        value: tests[2].precision if confirm else tests[2].npv
        mistake: one-rate-for-the-ratio
        name: Choosing a test by one rate instead of its likelihood ratio
        say: *why
    explain: |
      {% if confirm %}
      It has the highest LR+, which is Se/(1 − Sp). In order, the three are
      {{ tests[0].lr_pos | places(1) }}, {{ tests[1].lr_pos | places(1) }} and {{ tests[2].lr_pos | places(1) }}.
      {% else %}
      It has the lowest LR−, which is (1 − Se)/Sp. In order, the three are
      {{ tests[0].lr_neg | places(3) }}, {{ tests[1].lr_neg | places(3) }} and {{ tests[2].lr_neg | places(3) }}.
      {% endif %}
  - ask: If the version in (a) gives a {{ "positive" if confirm else "negative" }} result, what is the probability that the result is right?
    answer: chosen
    mistakes:
      - id: one-rate-for-the-ratio
        answer: tests[0].precision if confirm else tests[0].npv
        say: That is the probability for version 1, which is not the one that serves this aim best.
      - id: one-rate-for-the-ratio
        answer: tests[1].precision if confirm else tests[1].npv
        say: That is the probability for version 2, which is not the one that serves this aim best.
      - id: one-rate-for-the-ratio
        answer: tests[2].precision if confirm else tests[2].npv
        say: That is the probability for version 3, which is not the one that serves this aim best.

solution:
  method: Compare the likelihood ratios of the result that matters. Then apply Bayes' rule to the best version, with the probability before testing as the prevalence.
  counts: Part (a) needs only the stated rates. The table here is for part (b), and describes the best version.
  check: |
    {% if confirm %}
    The odds after the result are ${{ prior }}/{{ 1 - prior }}$ times LR+, or {{ (prior / (1 - prior) * best.lr_pos) | places }}, which is a probability of {{ best.precision | places(3) }}.
    {% else %}
    The odds after the result are ${{ prior }}/{{ 1 - prior }}$ times LR−, or {{ (prior / (1 - prior) * best.lr_neg) | places }}, which leaves {{ best.npv | places(3) }} for the negative class.
    {% endif %}
  interpretation: |
    The best version's {{ "positive" if confirm else "negative" }} result takes the probability of the positive class from {{ prior | percent }} to
    {{ (best.precision if confirm else 1 - best.npv) | percent(1) }}. A high {{ "specificity" if confirm else "sensitivity" }} helps to rule
    {{ "in" if confirm else "out" }}, but it is the likelihood ratio that decides.
    {% if winner == 0 %}
    Here the two point to the same version, which they need not do.
    {% else %}
    Here the most {{ "specific" if confirm else "sensitive" }} version loses, because its {{ "sensitivity" if confirm else "specificity" }} is only {{ other[0] | percent }}.
    {% endif %}

examples:
  - given: {prior: 0.20, confirm: false, unit: 0.01, winner: 1, lift: 0.11, drop: [0, 0, 0], tests: versions}
    answers: [Version 2, 0.9868]
  - given: {prior: 0.25, confirm: true, unit: 0.02, winner: 2, lift: 0.10, drop: [0, 0, 0], tests: versions}
    answers: [Version 3, 0.75]
