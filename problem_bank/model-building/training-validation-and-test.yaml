title: Which data choose the model, and which judge it?
difficulty: 1

draw:
  settings:
    - {firm: A dental insurer, target: each member's yearly claims, size: 5}
    - {firm: An auto insurer, target: the cost of each collision repair, size: 20}
    - {firm: A travel insurer, target: the cost of each canceled trip, size: 10}
  s: pick(settings)
  letters: [A, B, C, D]
  validation: s.size * vector(sample(range(90, 97), 4))
  training: validation - s.size * vector(several(4, 2, 20))
  test: validation + s.size * vector(several(4, -3, 6))
  best: sum(vector(range(4)) * (validation == min(validation)))

require:
  - training[best] > min(training) and test[best] > min(test) and test[best] != validation[best]

focus: validation-error-reported

question: |
  {{ s.firm }} predicts {{ s.target }}. An assistant split the data at random into training, validation and test
  sets, fitted four models to the training set, and worked out the root mean squared error (RMSE) of each on all
  three sets, in dollars.

  {{ zip(letters, training, validation, test) | table(header=["Model", "Training", "Validation", "Test"]) }}

  You must choose one model for its accuracy, and then report an unbiased estimate of its error on new data.

parts:
  - ask: Which model should you choose?
    id: test_RMSE
    hint: One set fits the models, one compares them, and one is kept for the final estimate.
    shuffle: false
    choices:
      - text: Model A
        correct: best == 0
        value: test[0]
        name: &set Choosing a model on the wrong data
        say: &say Training error rewards memorizing, and choosing on the test set spoils it for the final estimate.
      - {text: Model B, correct: best == 1, value: "test[1]", name: *set, say: *say}
      - {text: Model C, correct: best == 2, value: "test[2]", name: *set, say: *say}
      - {text: Model D, correct: best == 3, value: "test[3]", name: *set, say: *say}
    explain: It has the lowest validation RMSE.
  - ask: The RMSE that you should report for the model chosen in (a)
    id: RMSE
    answer: test_RMSE
    unit: dollars
    places: 0
    hint: Use data that played no part in fitting the model or in choosing it.
    explain: Read the chosen model's RMSE on the test set.
    mistakes:
      - {id: validation-error-reported, name: Reporting the validation error, answer: "validation[best]", say: "That is its validation RMSE. The model was chosen for that figure, so it tends to flatter."}
      - {name: Reporting the training error, answer: "training[best]", say: That is its error on the data to which it was fitted.}
      - {name: Reporting the best test error, answer: min(test), say: That is the lowest test RMSE. Picking it uses the test set to choose.}
  - ask: The assistant wants to take whichever model has the lowest test RMSE, and report that figure. Explain what is wrong with this.
    points: 2
    lines: 4
    hint: Each RMSE is partly luck. What happens to the luck when you pick the lowest of several?
    model: |
      Each test RMSE depends partly on which cases happened to fall in the test set. The lowest of four,
      {{ min(test) | money }}, is likely to be low partly by luck, so it tends to understate the error on new data.
      Once the test set has been used to choose, no untouched data remain. We should choose on the validation set,
      and use the test set once, for that model alone.
    checklist:
      - Says that the lowest of several errors tends to be optimistic
      - Gives the validation set the job of choosing, and the test set that of the final estimate

solution:
  method: Fit on the training set, choose on the validation set, and report from the test set.
  interpretation: |
    Model {{ letters[best] }} should miss by about {{ RMSE | money }} on new data, as RMSE measures it. Another model did
    better on this test set, which shows that small differences can be chance. If the model is for future years, holding
    out the latest year would be a harder and more realistic test than a random split.

examples:
  - given: {validation: "vector([950, 900, 930, 990])", training: "vector([820, 870, 900, 960])", test: "vector([980, 940, 920, 1000])"}
    answers: [Model B, 940]
