title: Correct a matrix from a rebalanced sample
difficulty: 3

draw:
  s: story(tool="model", rare=true)
  prevalence: pick(0.02, 0.04, 0.05)
  positives: between(100, 300, step=50)
  negatives: positives * pick(1, 1, 2, 3)
  tp: between(positives * 65 // 100, positives * 90 // 100)
  fp: between(negatives * 5 // 100, negatives * 18 // 100)
  m: matrix(tp, fp, positives - tp, negatives - fp).as_given()
  real: reweighted(m, prevalence)
  # Each figure, how the population's compares with the sample's, and why.
  figure: |
    pick(
      ["F1 score", -1, "The weight adds false positives and no true positives."],
      ["share flagged", -1, "The weight adds actual negatives, which are flagged less often than actual positives."],
      ["false positive rate", 0, "It is taken within the actual negatives, so the weight cancels."],
      ["sensitivity", 0, "It is taken within the actual positives, which keep their counts."],
      ["negative predictive value", 1, "The weight adds true negatives and no false negatives."],
      ["share of the errors that are false alarms", 1, "The weight adds false positives and no false negatives."])

require:
  - prevalence >= s.lowest
  - whole(2 * real.weight) and m.fp != m.fn

expect:
  - real.precision < m.precision

focus: sample-value-kept

question: |
  {{ s.intro }} That class makes up only {{ prevalence | percent }} of all {{ s.cases }}. To raise its share, an analyst built a test
  sample that keeps every {{ s.positive_case }} and only a random share of the others. The table shows the results on that sample.

  {{ m | table }}

parts:
  - ask: How many {{ s.negative_cases }} in the population does each one in the sample stand for?
    answer: real.weight
    places: 1
    hint: At a prevalence of {{ prevalence | percent }}, how many {{ s.negative_cases }} go with {{ s.positives(positives) }}? Compare that with the number in the sample.
    or_undefined: false
  - ask: Estimated precision in the population
    answer: real.precision
  - ask: Estimated accuracy in the population
    answer: real.accuracy
  - ask: How does the {{ figure[0] }} in the population compare with that in the sample?
    hint: Write it in terms of the four counts, and then multiply FP and TN by the weight.
    shuffle: false
    choices:
      - text: It is lower.
        correct: figure[1] == -1
        name: &misjudged Misjudging what the mix of classes changes
        say: &reason "{{ figure[2] }}"
      - text: It is the same.
        correct: figure[1] == 0
        mistake: sample-value-kept
        say: *reason
      - text: It is higher.
        correct: figure[1] == 1
        name: *misjudged
        say: *reason
    explain: "{{ figure[2] }} A rate that is taken within one actual class carries over with no correction, unlike one that mixes the two."

solution:
  method: Put back the {{ s.negative_cases }} that were left out, by giving each one in the sample a weight. Then take the rates from the weighted counts.
  check: "{{ real.check() }}"
  interpretation: |
    In the sample {{ m.precision.summary }}, but the sample holds far too few {{ s.negative_cases }}. In use, the same
    {{ m.tp }} correct flags would come with about {{ round(real.weight * m.fp) }} false alarms, so only {{ real.precision | percent }} of the flags would be right.
    Dropping negatives, as here, is called undersampling, and repeating positives is called oversampling. Both inflate the prevalence, and both need this correction.

examples:
  - given: {prevalence: 0.04, positives: 200, negatives: 400, tp: 160, fp: 36, figure: '["false positive rate", 0, "The weight cancels."]'}
    answers: [12, 0.2703, 0.9056, It is the same]
