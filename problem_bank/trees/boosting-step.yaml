title: One round of boosting
difficulty: 3

draw:
  settings:
    - {cases: claims, case: claim, target: cost in hundreds of dollars, split: Attorney involved}
    - {cases: patients, case: patient, target: days in rehabilitation, split: Had surgery}
    - {cases: stores, case: store, target: weekly sales in thousands of dollars, split: In a mall}
  s: pick(settings)
  names: [A, B, C, D, E, F]
  group: vector(shuffle(1, 1, 1, 0, 0, 0))
  current: vector(sample(range(24, 50), 6))
  y: current + (2 * group - 1) * vector(several(6, 1, 12))
  rate: pick(0.05, 0.1, 0.2, 0.3)
  who: between(0, 5)
  actual: where(y, group == group[who])
  predicted: where(current, group == group[who])
  old: current[who]
  changes:
    - {text: "The learning rate is halved, and nothing else changes", effect: 0}
    - {text: "The number of trees is doubled, and nothing else changes", effect: 1}
    - {text: "The trees are allowed to be deeper, and nothing else changes", effect: 1}
    - {text: "The learning rate is halved, and the number of trees is doubled", effect: 2}
    - {text: "Training is stopped after half as many trees", effect: 0}
    - {text: "The learning rate is doubled, and the number of trees is halved", effect: 2}
  change: pick(changes)

require:
  - y[who] - old != mean(actual - predicted)

focus: rate-left-out

question: |
  A boosted model of {{ s.target }} uses squared error and a learning rate of {{ rate }}. These are its six training {{ s.cases }}, with its predictions so far. The next tree has one split, on "{{ s.split }}".

  | {{ s.case | capitalize }} | {{ s.split }} | Actual | Predicted so far |
  |:-:|:-:|:-:|:-:|
  {% for i in range(6) %}
  | {{ names[i] }} | {{ "Yes" if group[i] == 1 else "No" }} | {{ y[i] }} | {{ current[i] }} |
  {% endfor %}

parts:
  - ask: The value of the new tree's leaf that holds {{ s.case }} {{ names[who] }}, before the learning rate is applied
    id: leaf
    answer: mean(actual - predicted)
    places: 3
    or_undefined: false
    hint: The new tree is fitted to the residuals, and a leaf takes the mean over its own records.
    mistakes:
      - {name: Fitting the target for the residuals, answer: mean(actual), say: "The new tree predicts the residuals, and not the target."}
      - {name: Subtracting the wrong way round, answer: mean(predicted - actual), say: A residual is the actual value less the prediction.}
      - {name: Using one record's residual, answer: "y[who] - old", say: Average the residuals of all three records in the leaf.}
      - {name: Averaging both leaves, answer: mean(y - current), say: Use only the records on this side of the split.}
  - ask: The updated prediction for {{ s.case }} {{ names[who] }}
    id: updated
    answer: old + rate * leaf
    places: 3
    or_undefined: false
    hint: Move the old prediction by only a fraction of the leaf's value.
    mistakes:
      - {id: rate-left-out, name: Leaving out the learning rate, answer: old + leaf, say: Multiply the leaf's value by the learning rate first.}
      - {name: Moving away from the target, answer: old - rate * leaf, say: "Add the step, keeping its sign."}
      - {name: Using one record's residual, answer: "old + rate * (y[who] - old)", say: "The step comes from the leaf's mean, and not from this record's own residual."}
  - ask: A larger model of this kind has 500 trees and a learning rate of 0.02. {{ change.text }}. What is the likely effect on its training error?
    hint: How far the model gets depends on the size of each step, and on the number of steps.
    explain: Training error falls as the trees get deeper, and as the learning rate times the number of trees grows.
    shuffle: false
    choices:
      - {text: It rises, correct: change.effect == 0, say: That happens when the model makes less progress in all.}
      - {text: It falls, correct: change.effect == 1, say: That happens when the model makes more progress in all.}
      - {text: It barely changes, correct: change.effect == 2, say: That needs one change to offset another.}
  - ask: Contrast boosting with a random forest. Say how the trees are built, and what adding very many trees does to each.
    points: 3
    lines: 4
    hint: Does a tree depend on the ones before it?
    model: >
      Boosting builds small trees in sequence, each fitted to the errors that remain, and adds them up. That mainly reduces bias. A forest builds deep trees independently and averages them,
      which mainly reduces variance. More trees only steady a forest, but a boosted model ends by fitting noise, so its number of trees should be chosen by cross-validation.
    checklist:
      - Says that boosted trees are fitted in sequence to residuals, while a forest's are independent
      - Links boosting to bias, and the forest to variance
      - Says that too many trees can overfit in boosting, but not in a forest

solution:
  method: Find the residuals, average them within the leaf, and add a fraction of that average to the old prediction.
  interpretation: The step removes {{ rate | percent }} of the leaf's mean residual, and leaves the rest to later trees. Small steps need more trees, but give any one tree's noise less influence.

examples:
  - given: {group: "vector([1, 0, 1, 0, 1, 0])", current: "vector([30, 40, 25, 35, 45, 28])", y: "vector([33, 38, 35, 30, 50, 20])", rate: 0.2, who: 1, change: "changes[0]"}
    answers: [-5, 39, It rises]
