title: Flag on either of two tests
difficulty: 2

draw:
  s: story(tool="test")
  prevalence: typical_prevalence(low=0.04, high=0.30)
  se1: pick(0.60, 0.70, 0.75, 0.80)
  sp1: pick(0.85, 0.90, 0.95)
  se2: pick(0.60, 0.70, 0.80, 0.90)
  sp2: pick(0.80, 0.90)
  either: parallel(se1, sp1, se2, sp2)
  together: population(prevalence, either.sensitivity, either.specificity)
  alone: population(prevalence, se1, sp1)

require:
  - se2 != sp2 and se1 != se2

expect:
  - either.sensitivity > max(se1, se2) and either.specificity < min(sp1, sp2)

focus: serial-parallel-swapped

question: |
  {{ s.intro }} The {{ s.tool }}'s sensitivity is {{ se1 | percent }} and its specificity {{ sp1 | percent }}. A second test has a sensitivity of
  {{ se2 | percent }} and a specificity of {{ sp2 | percent }}. From now on, both tests will be run on every {{ s.case }}, with a flag if at least
  one is positive. The two results are independent, given the true class. The prevalence is {{ prevalence | percent }}.

parts:
  - ask: Sensitivity of the new procedure
    answer: either.sensitivity
    hint: It is easier to find the chance that both tests miss {{ s.a_positive_case }}. What is left is the chance of a flag.
  - ask: Specificity of the new procedure
    answer: either.specificity
  - ask: What share of all {{ s.cases }} will be flagged?
    answer: prevalence * either.sensitivity + (1 - prevalence) * (1 - either.specificity)
    unit: rate
    symbol: \text{share flagged}
    hint: Flags come from both classes. What share of each class is flagged, and how large is that class?
    explain: Flags come from both classes. Weight the share flagged in each class by the size of that class.
    mistakes:
      - id: only-true-flags-counted
        answer: together.tp
        say: Those are only the correct flags. The false alarms are flagged too.
      - id: one-cell-on-top
        answer: together.fp
        say: Those are only the false alarms. Add the correct flags.
      - id: error-rate-unweighted
        answer: together.tp + 1 - either.specificity
        say: That leaves 1 − specificity unweighted. Multiply it by 1 − prevalence.
      - id: rate-for-its-complement
        answer: together.tp + together.tn
        say: That is the accuracy. The {{ s.negative_cases }} are flagged at a rate of 1 − specificity.
      - id: prevalence-ignored
        answer: either.sensitivity + 1 - either.specificity
        say: That adds the two classes' rates. First weight each by the size of its class.
      - id: prevalence-for-share-flagged
        answer: prevalence
        say: That is the prevalence. A flag is not an outcome.
      - id: one-test-alone
        answer: alone.share_flagged
        say: That is the share flagged by the first test on its own.
      - id: independence-across-classes
        name: Treating two tests as independent over all cases
        answer: 1 - (1 - alone.share_flagged) * (1 - population(prevalence, se2, sp2).share_flagged)
        say: The two results are independent only within a class. Combine them there, and then weight the classes.
      - id: another-rate
        answer: together.precision
        say: That is the precision, the share of the flags that are right.
      - id: complement
        answer: together.tn + together.fn
        say: That is the share left unflagged.

solution:
  interpretation: |
    Against the first test alone, the miss rate among {{ s.positive_cases }} falls from {{ (1 - se1) | percent }} to
    {{ (1 - either.sensitivity) | percent }}, while the share of all {{ s.cases }} that are flagged rises from
    {{ alone.share_flagged | percent(1) }} to {{ together.share_flagged | percent(1) }}. This rule suits a setting in which a miss is much
    worse than a false alarm.

examples:
  - given: {prevalence: 0.10, se1: 0.70, sp1: 0.95, se2: 0.80, sp2: 0.90}
    answers: [0.94, 0.855, 0.2245]
