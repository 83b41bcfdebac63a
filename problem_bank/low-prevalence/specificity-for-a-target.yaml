title: The specificity that a target precision needs
difficulty: 3

draw:
  s: story(rare=true)
  prevalence: typical_prevalence(low=0.02, high=0.05)
  sensitivity: between(0.60, 0.90, step=0.05)
  target: pick(0.20, 0.25, 0.40, 0.60, 0.75, 0.80)
  needed: specificity_needed(prevalence, sensitivity, target)

expect:
  - population(prevalence, sensitivity, needed.specificity).precision == target

focus: over-n

question: |
  {{ s.intro }} The prevalence is {{ prevalence | percent }}. A new version must have a sensitivity of
  {{ sensitivity | percent }}, and {{ s.reader }} will accept it only if at least {{ target | percent }} of its flags are right.

parts:
  - ask: If the target is to be met, at most what share of all {{ s.cases }} can be false positives?
    answer: needed.false_alarms
  - ask: What specificity gives a precision of exactly {{ target | percent }}?
    answer: needed.specificity

solution:
  interpretation: |
    The {{ s.tool }} may flag no more than about {{ round(1000 * (1 - needed.specificity)) }} of every 1000
    {{ s.negative_cases }}. They outnumber the {{ s.positive_cases }} by about {{ round((1 - prevalence) / prevalence) }} to 1, so a
    small change in the specificity moves the precision a long way.

examples:
  - given: {prevalence: 0.04, sensitivity: 0.75, target: 0.40}
    answers: [0.045, 0.9531]
