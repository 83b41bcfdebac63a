title: Too simple, or too flexible?
difficulty: 1

draw:
  settings:
    - {firm: A crop insurer, target: a farm's loss per acre, model: regression trees, knob: tree depth, size: 0.5}
    - {firm: A pet insurer, target: a dog's yearly vet bills, model: polynomials in age and weight, knob: degree, size: 6}
    - {firm: A utility, target: a household's monthly bill, model: regression trees, knob: tree depth, size: 0.3}
  s: pick(settings)
  level: vector(range(1, 10))
  best: between(3, 7)
  state: pick("under", "right", "over")
  used: best if state == "right" else (between(1, best - 2) if state == "under" else between(best + 2, 9))
  fall: between(3, 5, step=0.5)
  rise: between(2.5, 4.5, step=0.5)
  valley: 100 + fall * (best - level) * (level < best) * (1 + (best - level) / 8) + rise * (level - best) * (level > best)
  validation: round(s.size * (valley + vector(several(9, -0.4, 0.4, step=0.2))), 1)
  training: round(s.size * (valley - 2 - level / 2 - (rise + 1.5) * (level - best) * (level > best)), 1)

expect:
  - validation[best - 1] == min(validation) and min(training[:8] > training[1:]) == 1

question: |
  {{ s.firm }} predicts {{ s.target }} with {{ s.model }}. The chart and table show the root mean squared error
  (RMSE), in dollars, at each {{ s.knob }}. An assistant proposes a {{ s.knob }} of {{ used }}.

  {{ line_chart(level, {"Training": training, "Validation": validation}, s.knob | capitalize, "RMSE") }}

  {{ [[s.knob | capitalize] + level, ["Training"] + (training | places(1)), ["Validation"] + (validation | places(1))] | table }}

parts:
  - ask: For the assistant's model, the validation RMSE less the training RMSE
    id: gap
    answer: validation[used - 1] - training[used - 1]
    unit: dollars
    places: 1
    hint: Read both rows in the column for {{ used }}.
    mistakes:
      - name: Subtracting in the wrong order
        answer: training[used - 1] - validation[used - 1]
        say: That is training less validation. The error on unseen data is the larger one here.
  - ask: Which best describes the assistant's model, compared with the others?
    hint: Would the error on unseen data fall if the model were more flexible, or less?
    shuffle: false
    choices:
      - text: It underfits
        correct: state == "under"
        name: &name Misreading the validation curve
        say: If it did, more flexibility would lower the validation error.
      - text: It is about right
        correct: state == "right"
        name: *name
        say: Another {{ s.knob }} has a clearly lower validation error. The gap between the curves does not decide.
      - text: It overfits
        correct: state == "over"
        name: Calling any gap overfitting
        say: If it did, less flexibility would lower the validation error. Some gap between the curves is normal.
    explain: The validation error is lowest at a {{ s.knob }} of {{ best }}.
  - ask: Recommend a {{ s.knob }}, and explain the shapes of the two curves in terms of bias and variance.
    points: 3
    hint: Which of bias and variance falls as the model becomes more flexible, and which rises?
    model: |
      I recommend {{ best }}, which has the lowest validation RMSE, {{ min(validation) | money }}. Training error keeps
      falling, because a more flexible model follows its own data more closely, noise included. Validation error falls
      at first, as the model picks up real patterns and its bias drops. Beyond {{ best }}, the fit depends more and more on the
      particular sample, and that added variance outweighs any further drop in bias.
    checklist:
      - Recommends {{ best }}, from the validation error
      - Explains why training error keeps falling
      - Links the fall in validation error to lower bias, and its rise to higher variance

solution:
  method: Find the bottom of the validation curve. Models to its left underfit, and those to its right overfit.
  interpretation: |
    {% if state == "right" %}The assistant's model has the lowest validation error, though its training error is lower still, as is usual.
    {% else %}Moving from {{ used }} to {{ best }} would cut the validation RMSE by {{ (validation[used - 1] - min(validation)) | money }}.
    {% endif %}The smallest gap between the curves is no goal, since a model can be equally poor on both sets.
  mistake: Choosing a {{ s.knob }} of 9 for its training RMSE of {{ training[8] | money }}. On unseen data its RMSE is {{ validation[8] | money }}.

examples:
  - given:
      best: 4
      state: '"over"'
      used: 7
      validation: vector([58, 55, 52, 50, 52, 54, 56, 58, 60])
      training: vector([57, 53, 50, 48, 47, 46, 44.5, 44, 43])
    answers: [11.5, It overfits]
