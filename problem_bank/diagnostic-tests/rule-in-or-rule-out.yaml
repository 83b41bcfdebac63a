title: Choose a test to rule in or to rule out
difficulty: 2

draw:
  s: story(tool="test")
  prior: pick(0.10, 0.20, 0.25, 0.30, 0.40)
  sensitive: population(prior, between(0.97, 0.99, step=0.01), between(0.55, 0.70, step=0.05))
  specific: population(prior, between(0.55, 0.70, step=0.05), between(0.97, 0.99, step=0.01))
  even: population(prior, between(0.84, 0.88, step=0.02), between(0.85, 0.89, step=0.02))
  tests: shuffle(sensitive, specific, even)
  confirm: pick(true, false)
  best: specific if confirm else sensitive

expect:
  - specific.lr_pos > max(sensitive.lr_pos, even.lr_pos)
  - sensitive.lr_neg < min(specific.lr_neg, even.lr_neg)

focus: rule-in-for-rule-out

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
    shuffle: false
    choices:
      - text: Version 1
        correct: tests[0] == best
        mistake: rule-in-for-rule-out
        name: Choosing the wrong test to rule in or rule out
        say: &why A {{ "positive" if confirm else "negative" }} result misleads when it is a {{ "false alarm" if confirm else "miss" }}, and it takes a high {{ "specificity" if confirm else "sensitivity" }} to make those rare.
      - text: Version 2
        correct: tests[1] == best
        mistake: rule-in-for-rule-out
        name: Choosing the wrong test to rule in or rule out
        say: *why
      - text: Version 3
        correct: tests[2] == best
        mistake: rule-in-for-rule-out
        name: Choosing the wrong test to rule in or rule out
        say: *why
    explain: |
      {% if confirm %}
      It has the highest LR+, which is Se/(1 − Sp). In order, the three are
      {{ tests[0].lr_pos | places(1) }}, {{ tests[1].lr_pos | places(1) }} and {{ tests[2].lr_pos | places(1) }}.
      {% else %}
      It has the lowest LR−, which is (1 − Se)/Sp. In order, the three are
      {{ tests[0].lr_neg | places(3) }}, {{ tests[1].lr_neg | places(3) }} and {{ tests[2].lr_neg | places(3) }}.
      {% endif %}
  - ask: If that version gives a {{ "positive" if confirm else "negative" }} result, what is the probability that the result is right?
    answer: best.precision if confirm else best.npv

solution:
  method: Compare the likelihood ratios of the result that matters. Then apply Bayes' rule to the best version, with the probability before testing as the prevalence.
  counts: Part (a) needs only the stated rates. The table here is for part (b), and describes the best version.
  interpretation: |
    {% if confirm %}
    A test that almost never raises a false alarm is the best at ruling the positive class in: its flag takes the probability from {{ prior | percent }} to
    {{ best.precision | percent }}. Its negative result settles much less, since it misses {{ (1 - best.sensitivity) | percent }} of the {{ s.positive_cases }}.
    {% else %}
    A test that almost never misses is the best at ruling the positive class out: its negative result takes the probability from {{ prior | percent }} to
    {{ (1 - best.npv) | percent }}. Its flag settles much less, since it flags {{ (1 - best.specificity) | percent }} of the {{ s.negative_cases }}.
    {% endif %}

examples:
  - given: {prior: 0.20, sensitive: "population(0.20, 0.98, 0.60)", tests: "[specific, sensitive, even]", confirm: false}
    answers: [Version 2, 0.9917]
