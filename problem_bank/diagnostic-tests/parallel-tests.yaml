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
  - ask: Specificity of the new procedure
    answer: either.specificity
  - ask: What share of all {{ s.cases }} will be flagged?
    answer: prevalence * either.sensitivity + (1 - prevalence) * (1 - either.specificity)
    symbol: \text{share flagged}
    explain: Flags come from both classes. Weight the share flagged in each class by the size of that class.
    mistakes:
      - id: only-true-flags-counted
        answer: together.tp
        say: Those are only the correct flags. The false alarms are flagged too.

solution:
  check: The true positives are {{ together.tp }} of all {{ s.cases }}, and the false positives {{ together.fp }}.
  interpretation: |
    Against the first test alone, the miss rate among {{ s.positive_cases }} falls from {{ (1 - se1) | percent }} to
    {{ (1 - either.sensitivity) | percent }}, while the share of all {{ s.cases }} needing a follow-up rises from
    {{ alone.share_flagged | percent(1) }} to {{ together.share_flagged | percent(1) }}. This rule suits a setting in which a miss is much
    worse than a false alarm.

examples:
  - given: {prevalence: 0.10, se1: 0.70, sp1: 0.95, se2: 0.80, sp2: 0.90}
    answers: [0.94, 0.855, 0.2245]
