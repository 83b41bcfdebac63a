title: What changes an AUC?
difficulty: 2

draw:
  s: story(tool="model")
  AUC: pick(between(0.62, 0.92, step=0.02), between(0.62, 0.92, step=0.02), between(0.16, 0.38, step=0.02))
  kinds: shuffle([pick("scaled", "shifted", "squared", "rooted")] + sample(["repeated", "complemented", "negated", "inverted", "relabeled", "constant", "floored", "leaked"], 3))
  first: score_change(kinds[0], AUC)
  second: score_change(kinds[1], AUC)
  third: score_change(kinds[2], AUC)
  fourth: score_change(kinds[3], AUC)

expect:
  - AUC in [first.auc, second.auc, third.auc, fourth.auc]

focus: scores-mistaken-for-ranks

question: |
  {{ s.intro }} On a test sample with both classes, the model's scores lie strictly between 0 and 1 and have an area under the ROC curve
  (AUC) of {{ AUC | places(2) }}. Higher scores are always flagged first. Give the AUC after each change, made separately.

parts:
  - ask: "{{ first.words }}"
    answer: first.auc
  - ask: "{{ second.words }}"
    answer: second.auc
  - ask: "{{ third.words }}"
    answer: third.auc
  - ask: "{{ fourth.words }}"
    answer: fourth.auc

solution:
  method: Ask what each change does to the order within a pair. No curve needs to be drawn.
  counts: |
    The AUC is the share of pairs, of one {{ s.positive_case }} and one {{ s.negative_case }}, in which the
    {{ s.positive_case }} scores higher. A tie counts as one half.
  interpretation: |
    The AUC sees only the ranking. It cannot tell whether the scores are sound probabilities, or how rare the
    {{ s.positive_cases }} are. {% if AUC < 0.5 %}The original AUC is well below 0.5, so that ranking carries
    information but points the wrong way. Check how the classes were coded.{% endif %}

examples:
  - given: {AUC: 0.74, kinds: '["scaled", "complemented", "constant", "repeated"]'}
    answers: [0.74, 0.26, 0.5, 0.74]
  - given: {AUC: 0.30, kinds: '["negated", "leaked", "squared", "floored"]'}
    answers: [0.7, 1, 0.3, 0.5]
  - given: {AUC: 0.88, kinds: '["inverted", "shifted", "relabeled", "rooted"]'}
    answers: [0.12, 0.88, 0.12, 0.88]
