title: Correct a score for oversampling
difficulty: 3

draw:
  s: story(tool="model", rare=true)
  prevalence: typical_prevalence(low=0.02, high=0.08)
  trained_at: pick(0.20, 0.25, 0.40, 0.50, 0.50)
  score: between(0.55, 0.90, step=0.05)
  real: corrected_score(score, trained_at, prevalence)
  # Each figure, the way that the correction moves it, and why.
  figure: |
    pick(
      ["the average of the scores", -1, "The factor is below 1, so every score falls."],
      ["the intercept of the regression", -1, "Multiplying the odds by a factor below 1 adds a negative constant to the log-odds."],
      ["the area under the ROC curve", 0, "All the odds are multiplied by the same factor, so the order of the scores is kept."],
      ["the slopes of the regression", 0, "Multiplying the odds adds a constant to the log-odds, which moves only the intercept."],
      ["the probability given to the negative class", 1, "The factor is below 1, so every score falls, and 1 minus it rises."],
      ["the expected number of negatives in a batch", 1, "The factor is below 1, so every score falls, and 1 minus it rises."])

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
    or_undefined: false
  - ask: Corrected probability that the new {{ s.case }} belongs to the positive class
    answer: real.probability
    places: 3
    hint:
      - 'The factor acts on odds, so turn the score into odds first: score/(1 − score).'
      - Multiply those odds by the factor from (a), and turn back with odds/(1 + odds).
    or_undefined: false
  - ask: What does correcting every score in this way do to {{ figure[0] }}?
    hint: The correction multiplies all the odds by one factor, which adds one constant to all the log-odds. Is the factor above or below 1?
    shuffle: false
    choices:
      - text: A decrease
        correct: figure[1] == -1
        name: &misjudged Misjudging what correcting the scores changes
        say: &reason "{{ figure[2] }}"
      - text: No change
        correct: figure[1] == 0
        name: *misjudged
        say: *reason
      - text: An increase
        correct: figure[1] == 1
        name: *misjudged
        say: *reason
    explain: *reason

solution:
  interpretation: |
    A score of {{ score | places(2) }} means a chance of about {{ real.probability | percent(0) }}, against {{ prevalence | percent }} among all
    {{ s.cases }}. The raw scores are fine for ranking, but correct them before using them as probabilities in a price, a
    forecast or a break-even cutoff.

examples:
  - given: {prevalence: 0.04, trained_at: 0.25, score: 0.80, figure: '["the area under the ROC curve", 0, "The order is kept."]'}
    answers: [0.125, 0.333, No change]
