title: What changes an AUC?
difficulty: 2

draw:
  s: story(tool="model")
  AUC: pick(between(0.62, 0.92, step=0.02), between(0.62, 0.92, step=0.02), between(0.16, 0.38, step=0.02))
  factor: pick(0.2, 0.25, 0.4, 0.5, 0.8)
  constant: pick(0.1, 0.2, 0.3, 0.4)
  all_tied: 1 / 2
  copies: pick(2, 3, 5)
  repeated: '"twice" if copies == 2 else copies ~ " times"'

expect:
  - AUC != all_tied

focus: scores-mistaken-for-ranks

question: |
  {{ s.intro }} On a test sample with both classes, the model's scores lie between 0 and 1 and have an area under the ROC curve
  (AUC) of {{ AUC | places(2) }}. Higher scores are always flagged first. Give the AUC after each change, made separately.

parts:
  - ask: Every score is multiplied by {{ factor }}.
    answer: AUC.value
    symbol: \text{new AUC}
    explain: Every pair stays in the same order, so the AUC is unchanged.
    mistakes:
      - id: scores-mistaken-for-ranks
        name: Thinking that the AUC depends on the size of the scores
        answer: factor * AUC
        say: That scales the AUC with the scores. The AUC depends only on their order.
  - ask: Every score is replaced by 1 minus that score.
    answer: 1 - AUC
    symbol: \text{new AUC}
    explain: Every pair that was in the right order is now in the wrong one, and the other way around. Ties stay ties.
    mistakes:
      - id: reversal-ignored
        name: Thinking that reversing the scores keeps the AUC
        answer: AUC
        say: Only a change that keeps the order keeps the AUC. This one reverses the order.
  - ask: Every score is replaced by {{ constant }}.
    answer: all_tied
    symbol: \text{new AUC}
    explain: Every pair is now a tie, and a tie counts as one half.
    mistakes:
      - id: tied-pair-as-loss
        answer: 0
        say: That gives a tied pair nothing. It counts as half a win.
      - id: scores-mistaken-for-ranks
        name: Thinking that the AUC depends on the size of the scores
        answer: constant
        say: That is the score. The AUC depends only on the order of the scores.
      - id: ties-as-undefined
        name: Calling the AUC of equal scores undefined
        answer: undefined
        say: Both classes are still there, so there are pairs to compare. They all tie.
  - ask: Each {{ s.negative_case }} is entered in the sample {{ repeated }} instead of once, with the same score.
    answer: AUC.value
    symbol: \text{new AUC}
    explain: Every pair now appears {{ repeated }}, so the share that is in the right order is unchanged.
    mistakes:
      - id: auc-depends-on-prevalence
        name: Thinking that the AUC depends on the mix of classes
        answer: AUC / copies
        say: That multiplies the number of pairs but not the number in the right order. Both grow alike.

solution:
  method: Ask what each change does to the order within a pair. No curve needs to be drawn.
  counts: |
    The AUC is the share of pairs, of one {{ s.positive_case }} and one {{ s.negative_case }}, in which the
    {{ s.positive_case }} scores higher. A tie counts as one half.
  check: Each pair counts for either the original or the reversed scores, or half for each, and {{ AUC | places(2) }} + {{ (1 - AUC) | places(2) }} = 1.
  interpretation: |
    The AUC sees only the ranking. It cannot tell whether the scores are sound probabilities, or how rare the
    {{ s.positive_cases }} are. An AUC well below 0.5{{ ", as here," if AUC < 0.5 else "" }} means that the ranking carries
    information but points the wrong way, so check how the classes were coded.

examples:
  - given: {AUC: 0.74}
    answers: [0.74, 0.26, 0.5, 0.74]
