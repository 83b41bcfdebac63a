title: From pre-test to post-test probability
difficulty: 2

draw:
  s: story(tool="test")
  sensitivity: between(0.70, 0.95, step=0.05)
  specificity: pick(0.75, 0.80, 0.90, 0.95)
  prior: pick(0.10, 0.15, 0.20, 0.25, 0.30, 0.40, 0.60)
  flagged: pick(true, false)
  result: post_test(prior, sensitivity, specificity, flagged)

require:
  - sensitivity != specificity

expect:
  - (result.probability > prior) == flagged

focus: probability-times-ratio

question: |
  {{ s.intro }} The {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of {{ specificity | percent }}.
  From other evidence, one {{ s.case }} has a probability of {{ prior | percent }} of belonging to the positive class. The
  {{ s.tool }} is then run, and the result is {{ "positive" if flagged else "negative" }}. Give odds as one number,
  so that odds of 1 to 2 are 0.5.

parts:
  - ask: Likelihood ratio of this result
    answer: result.lr
  - ask: Pre-test odds of the positive class
    answer: result.pre_odds
  - ask: Post-test odds of the positive class
    answer: result.post_odds
  - ask: Post-test probability of the positive class
    answer: result.probability

solution:
  interpretation: |
    The {{ "positive" if flagged else "negative" }} result takes the probability from {{ prior | percent }} to
    {{ result.probability | percent }}. It revises the earlier evidence and does not replace it: the same result would leave
    another {{ s.case }}, with another starting point, at a different probability.

examples:
  - given: {prior: 0.20, sensitivity: 0.85, specificity: 0.90, flagged: true}
    answers: [8.5, 0.25, 2.125, 0.68]
  - given: {prior: 0.40, sensitivity: 0.90, specificity: 0.75, flagged: false}
    answers: [0.1333, 0.6667, 0.0889, 0.0816]
