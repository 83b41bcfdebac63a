title: Bagged trees and out-of-bag error
difficulty: 2

draw:
  settings:
    - {case: claim, target: cost in hundreds of dollars}
    - {case: patient, target: days in rehabilitation}
    - {case: store, target: weekly sales in thousands of dollars}
  s: pick(settings)
  times: vector(shuffle(pick([0, 0, 1, 1, 2, 1], [0, 0, 0, 1, 2, 1], [0, 0, 1, 1, 3, 2])))
  actual: between(28, 42)
  # A deep tree comes close to the records that it was grown on.
  f: actual + (times > 0) * vector(several(6, -3, 3)) + (times == 0) * vector(sample(range(-13, 14), 6))
  u: where(f, times == 0)
  seen: where(f, times > 0)
  p: between(9, 20)
  changes:
    - {text: each split may choose from only a few random predictors, effect: 0}
    - {text: "hundreds more trees are grown in the same way", effect: 1}
    - {text: every tree is limited to a single split, effect: 2}
  change: pick(changes)

require:
  - abs(actual - mean(u)) > 2 and max(f) - min(f) >= 8

focus: in-bag-trees-used

question: |
  A bagged model of {{ s.target }} has {{ p }} predictors and six deep trees. Each tree was grown on its own bootstrap sample. One {{ s.case }} in the training data has an actual value of {{ actual }}.

  {{ [["Tree", 1, 2, 3, 4, 5, 6], ["Times this " ~ s.case ~ " is in its sample"] + times, ["Its prediction for this " ~ s.case] + f] | table }}

parts:
  - ask: The model's prediction for a new {{ s.case }} with the same predictor values
    id: bagged
    answer: mean(f)
    places: 2
    or_undefined: false
    hint: Every tree has an equal say.
    mistakes:
      - {name: Weighting trees by the bootstrap counts, answer: sum(times * f) / sum(times), say: The counts are not weights. Every tree counts once.}
      - {name: Using only the out-of-bag trees, answer: mean(u), say: A new case is predicted by all the trees.}
      - {name: Taking the median of the trees, answer: median(f), say: Bagging takes the mean.}
  - ask: The training {{ s.case }}'s out-of-bag residual, actual less predicted
    id: residual
    answer: actual - mean(u)
    places: 2
    or_undefined: false
    explain: Here $u$ lists the predictions of the trees with a count of 0.
    hint: Average only the trees that never saw it.
    mistakes:
      - {id: in-bag-trees-used, name: Testing on trees that saw the case, answer: actual - mean(f), say: That includes trees that were trained on this case.}
      - {name: Using the in-bag trees, answer: actual - mean(seen), say: Out of bag means the trees with a count of 0.}
      - {name: Subtracting the wrong way round, answer: mean(u) - actual, say: Take the prediction from the actual value.}
      - {name: Giving the prediction for the residual, answer: mean(u), say: That is the prediction. Take it from the actual value.}
  - ask: Suppose that {{ change.text }}. What is the main effect?
    hint: Does the change alter what a tree can fit, how alike the trees are, or only how many are averaged?
    explain: >
      {{ ["A strong predictor can no longer lead every tree.", "Each new tree is drawn like the others, so only the luck of the samples is averaged away.", "Averaging lowers variance, but cannot remove a bias that all the trees share."][change.effect] }}
    choices:
      - {text: "The trees become less alike, so averaging removes more variance", correct: change.effect == 0, say: That comes from limiting the predictors that each split may try.}
      - {text: "The average settles down, with the trees as alike as before", correct: change.effect == 1, say: That comes from adding trees. This change alters the trees themselves.}
      - {text: "Each tree misses more of the pattern, so the model underfits", correct: change.effect == 2, say: The trees can still grow deep.}
      - {text: "The trees begin to correct each other, so the model overfits", name: Confusing bagging with boosting, say: That describes boosting. Bagged trees are grown independently.}
  - ask: Explain to a manager why this model usually predicts better than one deep tree, what is given up, and why out-of-bag error is a fair test.
    points: 3
    lines: 4
    hint: Look at how much the six trees disagree.
    model: >
      One deep tree depends heavily on the records that it happened to get. Here the trees range from {{ min(f) }} to {{ max(f) }} for the same {{ s.case }}.
      Averaging cancels much of that noise. We give up a single diagram that explains each prediction. Out-of-bag error is fair because each record is predicted
      only by trees that were not trained on it.
    checklist:
      - Says that averaging reduces variance
      - Says that the model is harder to interpret
      - Says that out-of-bag predictions come from trees that did not see the record

solution:
  method: Bagging averages all the trees. An out-of-bag prediction averages only those whose samples left the record out.
  interpretation: A bootstrap sample leaves out about 37% of the records, so with hundreds of trees each record has many to test it. A random forest adds one step, letting each split try only some predictors. For regression the usual number is a third of them, here {{ p // 3 }}.

examples:
  - given: {f: "vector([30, 24, 36, 40, 28, 34])", times: "vector([1, 0, 2, 1, 0, 1])", actual: 35, change: "changes[0]"}
    answers: [32, 9, The trees become less alike]
