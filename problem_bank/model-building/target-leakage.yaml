title: What will be known in time?
difficulty: 1

draw:
  # Three variables are known at the first moment, three more by the second, and three only after both.
  settings:
    - firm: A workers' compensation insurer
      target: the final cost of a claim
      past: closed claims
      moments: [on the day that the injury is first reported, 30 days after the injury is first reported]
      variables:
        - The worker's age when injured
        - The employer's industry
        - The cause of injury given in the first report
        - Medical bills paid in the two weeks after the report
        - Whether a lawyer was hired within three weeks of the report
        - The adjuster's estimate ten days after the report
        - The total weeks of work missed
        - The number of payments over the life of the claim
        - Whether the claim ended in a court award
    - firm: A life insurer
      target: whether a policy will lapse in its second year
      past: policies sold at least three years ago
      moments: [on the day that the policy is issued, at the end of the policy's first year]
      variables:
        - The age of the insured at issue
        - The sales channel
        - The face amount at issue
        - The number of late payments in the first six months
        - Calls to the service center in the first nine months
        - Whether the address changed in the first six months
        - The total premium paid over the first three years
        - The reason recorded for ending the policy
        - The number of bills sent in the second year
    - firm: A lender
      target: whether a five-year loan will ever default
      past: loans that have ended
      moments: [when the application is approved, six months after the loan is paid out]
      variables:
        - The income stated on the application
        - The credit score at application
        - The purpose stated on the application
        - Whether the first monthly payment was late
        - The balance after three months
        - The number of reminders sent in the first four months
        - The total interest collected over the life of the loan
        - Whether the loan was ever sold to a debt collector
        - The number of payments made in all
  s: pick(settings)
  moment: between(0, 1)
  offered: sample(range(9), 5)
  first_late: 3 + 3 * moment
  leaks: sum(vector(offered) >= first_late)

require:
  - 1 <= leaks and leaks <= 4

question: |
  {{ s.firm }} wants to predict {{ s.target }}. The model will be run **{{ s.moments[moment] }}**. An assistant has
  fitted it to a file of {{ s.past }}, using every column, and reports excellent results on a random test set.

parts:
  - ask: Which of these predictors must be removed because they cause target leakage?
    several: true
    points: 2
    hint: Picture the day on which the model is run. Could someone look up this value then?
    choices:
      - text: '{{ s.variables[offered[0]] }}'
        correct: offered[0] >= first_late
        name: &name Removing a predictor that is known in time
        say: '{{ s.variables[offered[0]] }} is already known when the model is run.'
      - text: '{{ s.variables[offered[1]] }}'
        correct: offered[1] >= first_late
        name: *name
        say: '{{ s.variables[offered[1]] }} is already known when the model is run.'
      - text: '{{ s.variables[offered[2]] }}'
        correct: offered[2] >= first_late
        name: *name
        say: '{{ s.variables[offered[2]] }} is already known when the model is run.'
      - text: '{{ s.variables[offered[3]] }}'
        correct: offered[3] >= first_late
        name: *name
        say: '{{ s.variables[offered[3]] }} is already known when the model is run.'
      - text: '{{ s.variables[offered[4]] }}'
        correct: offered[4] >= first_late
        name: *name
        say: '{{ s.variables[offered[4]] }} is already known when the model is run.'
    explain: A predictor leaks if its value is not yet known {{ s.moments[moment] }}.
  - ask: The assistant says, "It cannot be a problem, since the model does so well on the test set." Reply, using one of the predictors in (a) as an example.
    points: 3
    hint: Where did the test set's columns come from, and where will they come from when the model is in use?
    model: |
      Take {{ s.variables[max(offered)] | lower }}. It is in our file only because we are looking back, and it will not be known
      {{ s.moments[moment] }}. The test set was cut from the same file, so it has the same information from the future
      and cannot reveal the fault. We should refit with only what is known at that moment. The test results will
      probably be worse, but they will show what to expect in use.
    checklist:
      - Names a predictor that is not known when the model is run
      - Explains that the test set shares the leak, so its results are too good
      - Recommends refitting and testing again without the leaking predictors

solution:
  method: Put each variable on a timeline, and mark the moment of prediction. Whatever comes after the mark must go.
  interpretation: |
    Leakage depends on when the model is run. Take {{ s.variables[3] | lower }}. That would leak in a model run
    {{ s.moments[0] }}, but is a fair predictor in one run {{ s.moments[1] }}. A later prediction can use more, but leaves less time to act.
  mistake: Removing a variable because it is closely related to the target. A strong predictor that is known in time is just what a model needs.

examples:
  - given: {s: "settings[0]", moment: 1, offered: "[0, 3, 4, 6, 8]"}
    answers: [The total weeks; Whether the claim ended]
