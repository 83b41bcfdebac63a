title: Correct a score for oversampling
difficulty: 3

draw:
  s: story(tool="model", rare=true)
  prevalence: typical_prevalence(low=0.02, high=0.08)
  trained_at: pick(0.20, 0.25, 0.40, 0.50, 0.50)
  score: between(0.55, 0.90, step=0.05)
  real: corrected_score(score, trained_at, prevalence)

expect:
  - prevalence < real.probability < score

focus: probability-times-ratio

question: |
  {{ s.intro }} That class makes up {{ prevalence | percent }} of all {{ s.cases }}, but it was oversampled at random to make up
  {{ trained_at | percent }} of the training data. The model is a logistic regression, and its scores are well calibrated
  for data with the training mix. A new {{ s.case }} gets a score of {{ score | places(2) }}.

parts:
  - ask: By what factor must the model's odds be multiplied to give the odds in the population?
    answer: real.factor
  - ask: Corrected probability that the new {{ s.case }} belongs to the positive class
    answer: real.probability
    places: 3
  - ask: Correcting every score in this way changes which of these?
    choices:
      - text: The average of the scores
        correct: true
      - text: The ranking of the {{ s.cases }}
        name: Thinking that correcting scores changes their order
        say: All the odds are multiplied by the same factor, so no {{ s.case }} overtakes another.
      - text: The area under the ROC curve
        name: Thinking that correcting scores changes their order
        say: The AUC depends only on the order of the scores, which stays the same.
      - text: The slopes of the regression
        name: Thinking that the correction changes the slopes
        say: Multiplying the odds adds a constant to the log odds, which moves only the intercept.
    explain: Every score falls, but their order is kept. On the log-odds scale, only the intercept moves.

solution:
  interpretation: |
    A score of {{ score | places(2) }} means a chance of about {{ real.probability | percent(0) }}, against {{ prevalence | percent }} among all
    {{ s.cases }}. The raw scores are fine for ranking, but correct them before using them as probabilities in a price, a
    forecast or a break-even cutoff.

examples:
  - given: {prevalence: 0.04, trained_at: 0.25, score: 0.80}
    answers: [0.125, 0.333, The average]
