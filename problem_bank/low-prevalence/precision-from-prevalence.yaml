title: One test in two populations
difficulty: 3

draw:
  s: story(rare=true)
  sensitivity: between(0.70, 0.95, step=0.05)
  specificity: pick(0.80, 0.85, 0.90, 0.92, 0.95, 0.96)
  low: typical_prevalence(high=0.04)
  high: between(0.10, 0.25, step=0.05)
  general: population(low, sensitivity, specificity)
  referred: population(high, sensitivity, specificity)

expect:
  - referred.precision > general.precision

focus: sensitivity-for-precision

question: |
  {{ s.intro }} The prevalence is {{ low | percent }} among {{ s.cases }} in general, and {{ high | percent }} among those in a
  high-risk group. In both populations, the {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of
  {{ specificity | percent }}.

parts:
  - ask: Precision among {{ s.cases }} in general
    answer: general.precision
  - ask: Precision in the high-risk group
    answer: referred.precision
  - ask: Why do the two differ?
    choices:
      - text: The mix of classes differs, and so does the ratio of true flags to false ones.
        correct: true
      - text: The {{ s.tool }} flags a larger share of the {{ s.positive_cases }} in the high-risk group.
        mistake: rates-change-with-prevalence
        say: That share is the sensitivity, which is {{ sensitivity | percent }} in both populations.
      - text: The {{ s.tool }} flags a smaller share of the {{ s.negative_cases }} in the high-risk group.
        mistake: rates-change-with-prevalence
        say: That share is 1 − specificity, which is {{ (1 - specificity) | percent }} in both populations.
      - text: The high-risk group is smaller, so fewer {{ s.cases }} are flagged in it.
        name: Thinking that a rate depends on the population's size
        say: Scaling a population up or down changes every count alike, and so no rate.
    explain: Each class is flagged at the same rate in both populations. Only the sizes of the classes change.

solution:
  method: No counts are given, so work with shares of each population. Precision is the share that are true positives, over the share that are flagged.
  interpretation: |
    Of 100 flags, about {{ round(100 * general.precision) }} are right in the general population and about
    {{ round(100 * referred.precision) }} in the high-risk group, though the {{ s.tool }} is the same. A precision
    quoted without its prevalence cannot be carried from one population to another.

examples:
  - given: {low: 0.02, high: 0.20, sensitivity: 0.90, specificity: 0.95}
    answers: [0.2687, 0.8182, The mix of classes]
