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
  - ask: Estimated precision in the population
    answer: real.precision
  - ask: Estimated accuracy in the population
    answer: real.accuracy
  - ask: Which of these can be taken from the sample with no correction?
    choices:
      - text: The false positive rate
        correct: true
      - text: The negative predictive value
        mistake: sample-value-kept
        say: The NPV mixes the two actual classes. It goes from {{ m.npv | percent }} to {{ real.npv | percent }}.
      - text: The share flagged
        mistake: sample-value-kept
        say: Flags come from both actual classes, so their share depends on the mix.
      - text: The F1 score
        mistake: sample-value-kept
        say: F1 is built on the precision, which depends on the mix of classes.
    explain: It is taken within one actual class, so the weight cancels. The same goes for the sensitivity and the specificity.

solution:
  method: Put back the {{ s.negative_cases }} that were left out, by giving each one in the sample a weight. Then take the rates from the weighted counts.
  check: "{{ real.check() }}"
  interpretation: |
    In the sample {{ m.precision.summary }}, but the sample holds far too few {{ s.negative_cases }}. In use, the same
    {{ m.tp }} correct flags would come with about {{ round(real.weight * m.fp) }} false alarms, so only {{ real.precision | percent }} of the flags would be right.
    Dropping negatives, as here, is called undersampling, and repeating positives is called oversampling. Both inflate the prevalence, and both need this correction.

examples:
  - given: {prevalence: 0.04, positives: 200, negatives: 400, tp: 160, fp: 36}
    answers: [12, 0.2703, 0.9056, The false positive]
