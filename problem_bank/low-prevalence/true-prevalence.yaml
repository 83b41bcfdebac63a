title: The true prevalence behind the flags
difficulty: 3

draw:
  s: story(rare=true)
  sensitivity: between(0.70, 0.95, step=0.05)
  specificity: pick(0.88, 0.90, 0.92, 0.94, 0.95)
  usual: typical_prevalence(low=0.02, high=0.12)
  n: pick(1000, 2000, 2500, 5000)
  flagged: 5 * round(n * population(usual, sensitivity, specificity).share_flagged / 5)
  survey: apparent_prevalence(flagged / n, sensitivity, specificity)

require:
  - sensitivity != specificity

expect:
  - 0 < survey.prevalence < flagged / n

focus: apparent-as-true-prevalence

question: |
  {{ s.intro }} Earlier studies show that the {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of
  {{ specificity | percent }}. It has just flagged {{ flagged }} of {{ s.count(n) }} whose true classes are not known.
  Assume that the same two rates hold among them.

parts:
  - ask: Estimate the prevalence among these {{ s.cases }}.
    answer: survey.prevalence
  - ask: Estimate the share of the flags that are right.
    answer: survey.precision

solution:
  interpretation: |
    The {{ s.tool }} flagged {{ (flagged / n) | percent }} of the {{ s.cases }}, but it would flag {{ (1 - specificity) | percent }} even if
    there were no {{ s.positive_cases }} at all. The estimate is about {{ s.positives(round(n * survey.prevalence)) }}, not
    {{ flagged }}. It leans heavily on the specificity, so an error of one point there would change it noticeably.

examples:
  - given: {n: 2000, flagged: 280, sensitivity: 0.85, specificity: 0.90}
    answers: [0.0533, 0.3238]
