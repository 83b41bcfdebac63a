title: Brier score against a flat forecast
difficulty: 1

draw:
  s: story(tool="model", common=true)
  n: pick(4, 5, 5)
  positives: between(1, n - 2)
  cases: scores_among(positives, n - positives, [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
  prevalence: positives / n
  flat: cases.rescaled(times=0, plus=prevalence)

require:
  - cases.brier != flat.brier

expect:
  - flat.brier == prevalence * (1 - prevalence)

focus: thresholded-first

question: |
  {{ s.intro }} Each score is the model's probability that the {{ s.case }} is in the positive class.

  {{ cases | table("case") }}

parts:
  - ask: Brier score of the model
    answer: cases.brier
  - ask: Brier score of a flat forecast that gives every {{ s.case }} a probability of {{ prevalence }}
    answer: flat.brier
  - ask: By the Brier score, which did better on this sample?
    shuffle: false
    choices:
      - text: The model
        correct: cases.brier < flat.brier
        mistake: higher-loss-as-better
        name: Taking a higher loss to be better
        say: The Brier score is an error, so lower is better, and the model's is the higher.
      - text: The flat forecast
        correct: flat.brier < cases.brier
        mistake: higher-loss-as-better
        name: Taking a higher loss to be better
        say: The Brier score is an error, so lower is better, and the flat forecast's is the higher.
      - text: They did equally well
        say: The two scores differ.
    explain: The Brier score is a mean squared error, so lower is better.

solution:
  method: Code each outcome as 1 or 0, square its distance from the probability, and take the mean. No cutoff is involved.
  counts: Of the {{ n }} {{ s.cases }}, {{ s.positive(positives) }}, so the flat forecast is the sample's own prevalence.
  check: A flat forecast at the prevalence $r$ always scores $r(1 - r)$, and {{ prevalence }} × {{ 1 - prevalence }} = {{ flat.brier }}.
  interpretation: |
    The model's mean squared error is {{ cases.brier }}, which is {{ "below" if cases.brier < flat.brier else "above" }} the {{ flat.brier }} that comes from knowing
    only the prevalence. A Brier score means little without that yardstick, and {{ n }} {{ s.cases }} are too few to settle
    which forecast is better in general.

examples:
  - given: {n: 5, positives: 2, cases: "scores_from([.9, .4], [.6, .2, .1])"}
    answers: [0.156, 0.24, The model]
