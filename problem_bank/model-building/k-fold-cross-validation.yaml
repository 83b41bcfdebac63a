title: Tuning by cross-validation
difficulty: 2

draw:
  settings:
    - {firm: A disability insurer, target: the length of a claim, unit: days, rows: claims, knob: tree depth, values: [2, 4, 6]}
    - {firm: A delivery company, target: the time that a route takes, unit: minutes, rows: routes, knob: polynomial degree, values: [1, 2, 3]}
    - {firm: A home insurer, target: the time to settle a claim, unit: days, rows: claims, knob: minimum leaf size, values: [20, 50, 100]}
  s: pick(settings)
  k: pick(4, 5, 6)
  n: between(1200, 9000, step=600)
  difficulty_of_fold: vector(several(k, 18, 24, step=0.1))
  x: difficulty_of_fold + vector(several(k, -1.5, 1.5, step=0.1))
  y: difficulty_of_fold + vector(several(k, -1.5, 1.5, step=0.1))
  z: difficulty_of_fold + vector(several(k, -1.5, 1.5, step=0.1))
  means: sort([mean(x), mean(y), mean(z)])

require:
  - means[1] - means[0] >= 0.15

question: |
  {{ s.firm }} predicts {{ s.target }}. It tunes the model's {{ s.knob }} by {{ k }}-fold cross-validation on a training
  set of {{ n }} {{ s.rows }}, with folds of equal size. The table shows the mean absolute error (MAE), in {{ s.unit }},
  on each fold when it was held out.

  {{ zip(range(1, k + 1), x | places(1), y | places(1), z | places(1)) | table(header=["Fold", (s.knob | capitalize) ~ " " ~ s.values[0], (s.knob | capitalize) ~ " " ~ s.values[1], (s.knob | capitalize) ~ " " ~ s.values[2]]) }}

parts:
  - ask: The number of {{ s.rows }} to which each model in the table was fitted
    id: rows_fitted
    answer: n * (k - 1) / k
    or_undefined: false
    places: 0
    hint: One fold is held out, and the model is fitted to the others.
    mistakes:
      - {name: Fitting to one fold, answer: n / k, say: That is the size of the fold that is held out.}
      - {name: Fitting to every fold, answer: n, say: That would leave no unseen fold to score.}
  - ask: The cross-validation MAE for a {{ s.knob }} of {{ s.values[0] }}
    id: first
    symbol: \text{CV}
    answer: mean(x)
    places: 2
    or_undefined: false
    mistakes:
      - {name: &best Taking the best fold, answer: min(x), say: &one That is the best fold alone. Average them all.}
      - {name: &sum Adding the folds, answer: sum(x), say: &total That is the total. Divide by the number of folds.}
  - ask: The cross-validation MAE for a {{ s.knob }} of {{ s.values[1] }}
    id: second
    symbol: \text{CV}
    answer: mean(y)
    places: 2
    or_undefined: false
    mistakes:
      - {name: *best, answer: min(y), say: *one}
      - {name: *sum, answer: sum(y), say: *total}
  - ask: For a {{ s.knob }} of {{ s.values[2] }}, the cross-validation MAE is {{ mean(z) | places(2) }}. Which {{ s.knob }} does best?
    hint: Compare the three averages, not single folds.
    shuffle: false
    choices:
      - text: '{{ s.knob | capitalize }} {{ s.values[0] }}'
        correct: first < second and first < mean(z)
        name: &wrong Not choosing the lowest average error
        say: &say Another setting has a lower error on average over the folds.
      - text: '{{ s.knob | capitalize }} {{ s.values[1] }}'
        correct: second < first and second < mean(z)
        name: *wrong
        say: *say
      - text: '{{ s.knob | capitalize }} {{ s.values[2] }}'
        correct: mean(z) < first and mean(z) < second
        name: *wrong
        say: *say
    explain: It has the lowest average error.
  - ask: Give one advantage and one cost of this method compared with a single validation set, and say how to get the final model.
    points: 3
    hint: How often is each row scored, and how many fits did the table take?
    model: |
      Every one of the {{ n }} {{ s.rows }} is scored once by a model that did not see it, so the comparison depends less on one
      lucky split. The cost is time: the table took {{ 3 * k }} fits and not 3. For the final model, refit with the chosen
      {{ s.knob }} on the whole training set, and then assess it once on a separate test set.
    checklist:
      - Says that every row is used for validation, or that the estimate is steadier
      - Says that it takes more fits
      - Refits on all of the training data, and does not keep one fold's model

solution:
  method: Each fold is held out in turn. The folds are of equal size, so a setting's error is the plain average of its column.
  interpretation: |
    The best setting misses by {{ means[0] | places(2) }} {{ s.unit }} on average, and the next by {{ means[1] | places(2) }}.
    Single folds range from {{ min(min(x), min(y), min(z)) | places(1) }} to {{ max(max(x), max(y), max(z)) | places(1) }}, so all settings
    must be scored on the same folds. Otherwise the luck of the split could decide.

examples:
  - given: {s: "settings[0]", k: 4, n: 2400, x: "vector([20, 22, 19, 23])", y: "vector([19.5, 21, 20, 21.5])", z: "vector([18, 23, 21, 23])"}
    answers: [1800, 21, 20.5, Tree depth 4]
