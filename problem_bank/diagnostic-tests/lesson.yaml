title: What a test result tells you
builds_on: [confusion-matrix, low-prevalence]

draw:
  s: story(tool="test", prevalence=0.2)
  se: pick(0.60, 0.75, 0.90)
  sp: 0.95
  m: matrix_from_rates(1000, 0.2, se, sp).as_given()
  up: post_test(0.2, se, sp, true)
  down: post_test(0.2, se, sp, false)
  se2: 0.70
  sp2: 0.80
  both: serial(se, sp, se2, sp2)
  either: parallel(se, sp, se2, sp2)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name

expect:
  - up.probability == m.precision and 0.2 * m.lr_pos > 1

sections:
  - heading: How far should a result move you?
    text: |
      {{ s.intro }} The test's {{ sensitivity }} is {{ se | percent }}, and its {{ specificity }} is {{ sp | percent }}. A
      *positive result* is a flag, and a *negative result* is an all-clear.

      Many tests give a reading, and a *limit* says which readings count as positive: the high ones, or for some tests
      the low ones. Move it so that more count, and the {{ sensitivity }} rises while the {{ specificity }} falls.

      From all that you know of one {{ s.case }}, you put the chance of the positive class at 20%. That is the
      **pre-test probability**. Then the result comes. The chance that you should give now is the **post-test
      probability**. A result does not replace what you knew: it moves you from there.

  - heading: The strength of a result
    text: |
      Ask how often each class gives each result.

      | Result | Among positives | Among negatives | Ratio |
      |:--|--:|--:|--:|
      | Positive | {{ se | percent }} | {{ (1 - sp) | percent }} | {{ m.lr_pos }} |
      | Negative | {{ (1 - se) | percent }} | {{ sp | percent }} | {{ m.lr_neg }} |

      The ratio is the result's **likelihood ratio**. A positive result is {{ m.lr_pos }} times as likely from a
      positive case as from a negative one. That is LR+, and the ratio for a negative result is LR−.
      {{ step(m.lr_pos) }}
      {{ step(m.lr_neg) }}
      A ratio of 1 tells you nothing. As a rough guide, one above 10 is strong evidence for the positive class, and one
      below 0.1 is strong evidence against. To compare a ratio below 1 with one above, turn it over: 0.05 is 1/20, so it
      is stronger than 8. LR+ divided by LR− is the **{{ m.dor.name }}**, here {{ m.dor }}.

  - heading: Odds make it one multiplication
    text: |
      A probability compares the positives with *everyone*. **Odds** compare them with *the negatives*. A probability of
      20% is 20 positives to 80 negatives, so the odds are 20/80 = 0.25.

      1. Turn the pre-test probability $p$ into odds: $p/(1 - p)$.
      2. Pick the likelihood ratio of the result that you got.
      3. Multiply the odds by it.
      4. Turn the new odds back into a probability: odds/(1 + odds).

      | Result | Odds before | Ratio | Odds after | Probability |
      |:--|--:|--:|--:|--:|
      {% for name, each in [["Positive", up], ["Negative", down]] %}
      | {{ name }} | {{ each.pre_odds }} | {{ each.lr }} | {{ each.post_odds }} | {{ each.probability | percent(1) }} |
      {% endfor %}

      Counting gives the same. Of {{ m.n }} such cases, {{ m.tp }} positives and {{ m.fp }} negatives are flagged, and
      {{ m.tp }}/{{ m.flagged }} is {{ m.precision | percent(1) }}.

      To **rule in**, you want a positive result to be convincing: choose the test with the highest LR+. To **rule
      out**, you want a negative result to be convincing: choose the lowest LR−.

  - heading: What do two tests do together?
    text: |
      Add a second test, with a {{ sensitivity }} of {{ se2 | percent }} and a {{ specificity }} of {{ sp2 | percent }}.
      Suppose that the two are **independent given the true class**: within a class, one's result says nothing about the
      other's. Then the chance that two things both happen is the product of their chances.

      **In series**, a flag needs *both* results to be positive. A positive case must be caught twice, and a false alarm
      takes two errors.

      - {{ sensitivity | capitalize }}: {{ se }} × {{ se2 }} = {{ both.sensitivity }}
      - {{ specificity | capitalize }}: 1 − {{ 1 - sp }} × {{ 1 - sp2 }} = {{ both.specificity }}

      **In parallel**, *either* result is enough. Now a miss takes two errors, and a negative case must pass twice.

      - {{ sensitivity | capitalize }}: 1 − {{ 1 - se }} × {{ 1 - se2 }} = {{ either.sensitivity }}
      - {{ specificity | capitalize }}: {{ sp }} × {{ sp2 }} = {{ either.specificity }}

      So testing in series cuts false alarms and adds misses, and testing in parallel does the reverse.

  - heading: A worked example
    text: In the working, Se stands for the {{ sensitivity }}, and Sp for the {{ specificity }}.
    example: pre-test-to-post-test
    given: {flagged: true}

  - heading: Your turn
    text: This time the result is negative. The first two steps are done.
    example: pre-test-to-post-test
    given: {flagged: false}
    leave: 2

  - heading: Traps
    text: |
      - **Multiplying the probability.** 20% × {{ m.lr_pos }} is {{ (0.2 * m.lr_pos) | percent }}, which is impossible.
        The ratio multiplies *odds*.
      - **Stopping at the odds.** Odds of {{ up.post_odds }} are a probability of {{ up.probability | percent(1) }}.
      - **Dividing the {{ sensitivity }} by the {{ specificity }}.** A likelihood ratio compares the *same result* in the
        two classes, so one of its rates is always "1 minus".
      - **Choosing by one rate.** A high {{ specificity }} helps to rule in, and a high {{ sensitivity }} to rule out,
        but each ratio depends on both. Work it out.
      - **Assuming independence.** Two tests that fail on the same hard cases gain less than the products say.

  - heading: How to report it
    text: |
      Give the starting point, the result and the end point, as probabilities:

      *"Before the test, we put the chance at 20%. The positive result raises it to about
      {{ up.probability | percent(0) }}, so it is likely but not certain. A negative result would have lowered it to about
      {{ down.probability | percent(0) }}."*

terms:
  - name: odds
    meaning: The chance that something happens, divided by the chance that it does not.
    formula: '\text{odds} = \frac{p}{1 - p},\quad p = \frac{\text{odds}}{1 + \text{odds}}'
    legend: $p$ is the probability.
    undefined: the probability is 1
    example: A probability of 0.2 is odds of 0.2/0.8 = {{ up.pre_odds }}, or "1 to 4".
  - name: pre-test probability
    also: [prior, prior probability]
    meaning: The chance that a case is positive, before its result is known. With nothing else to go on, use the prevalence.
  - name: post-test probability
    also: [posterior, posterior probability]
    meaning: The chance that a case is positive, once its result is known. It is found by way of the odds.
    formula: '\text{post-test odds} = \text{pre-test odds} \times \text{LR}'
    legend: LR is the likelihood ratio of the result.
    example: >
      From 20%, with an LR of {{ up.lr }}, the odds go from {{ up.pre_odds }} to {{ up.post_odds }}. That is a
      probability of {{ up.probability | places }}.
  - name: likelihood ratio
    also: [LR]
    meaning: >
      How many times as likely a result is for a positive case as for a negative one. A positive result has LR+, and a
      negative one LR−.
  - lr_pos
  - lr_neg
  - dor
  - name: rule in
    meaning: To make the positive class nearly certain. It takes a positive result from a test with a high LR+.
  - name: rule out
    meaning: To make the positive class very unlikely. It takes a negative result from a test with an LR− near 0.
  - name: serial testing
    also: [tests in series, serial tests]
    meaning: Flagging a case only if both of two tests are positive. It cuts false alarms, and adds misses.
    formula: '\text{Se} = \text{Se}_1 \text{Se}_2,\quad \text{Sp} = 1 - (1 - \text{Sp}_1)(1 - \text{Sp}_2)'
    legend: Se is the {{ sensitivity }} and Sp the {{ specificity }}. The tests must be independent given the true class.
  - name: parallel testing
    also: [tests in parallel, parallel tests]
    meaning: Flagging a case if either of two tests is positive. It cuts misses, and adds false alarms.
    formula: '\text{Se} = 1 - (1 - \text{Se}_1)(1 - \text{Se}_2),\quad \text{Sp} = \text{Sp}_1 \text{Sp}_2'
    legend: Se is the {{ sensitivity }} and Sp the {{ specificity }}. The tests must be independent given the true class.
  - name: conditional independence
    also: [independent given the true class]
    meaning: Within each actual class, one test's result says nothing about the other's.

exercises: [likelihood-ratios, serial-tests, rule-in-or-rule-out]
