title: Brier score against a flat forecast
difficulty: 1

draw:
  s: story(tool="model", common=true)
  n: pick(4, 5, 5)
  positives: between(1, n - 2)
  cases: scores_among(positives, n - positives, [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
  prevalence: positives / n
  flat: cases.rescaled(times=0, plus=prevalence)
  lead: pick(-1, 1, 1) * between(0.02, 0.06, step=0.01)
  rival: round(min(cases.brier, flat.brier) + lead, 2)
  keep_any: pick(true, false)

require:
  - distinct(cases.brier, flat.brier, rival) and rival > 0
  # Left alone, the model would beat the flat forecast most of the time.
  - keep_any or flat.brier < cases.brier

expect:
  - flat.brier == prevalence * (1 - prevalence)

focus: thresholded-first

question: |
  {{ s.intro }} Each score is the model's probability that the {{ s.case }} is in the positive class.

  {{ cases | table("case") }}

parts:
  - ask: Brier score of the model
    answer: cases.brier
    or_undefined: false
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: flat.brier
        say: That is the score of a flat forecast. Use the model's own probabilities.
  - ask: Brier score of a flat forecast that gives every {{ s.case }} a probability of {{ prevalence }}
    answer: flat.brier
    hint: Use $p = {{ prevalence }}$ for every {{ s.case }}, with the same outcomes as before.
    or_undefined: false
    mistakes:
      - id: flat-at-half
        name: Taking a flat forecast to be 0.5
        answer: 0.25
        say: That is the score of a flat forecast of 0.5. This one is {{ prevalence }}.
      - id: predicted-for-observed
        answer: prevalence
        say: That is the forecast itself. Square its distance from each outcome, and average.
      - id: loss-of-the-mean
        name: Scoring the average outcome, not each case
        answer: 0
        say: The forecast matches the average outcome, but each {{ s.case }} is scored against an outcome of 0 or 1.
      - id: one-class-scored
        name: Scoring the cases of only one class
        answer: prevalence ** 2
        say: That is the squared error for {{ s.a_negative_case }} alone. Average over the {{ s.cases }} of both classes.
      - id: one-class-scored
        name: Scoring the cases of only one class
        answer: (1 - prevalence) ** 2
        say: That is the squared error for {{ s.a_positive_case }} alone. Average over the {{ s.cases }} of both classes.
      - id: one-class-scored
        name: Scoring the cases of only one class
        answer: (prevalence ** 2 + (1 - prevalence) ** 2) / 2
        say: That gives the two classes equal weight. Weight each squared error by its class's size.
  - ask: An expert's forecasts for the same {{ s.cases }} have a Brier score of {{ rival | places(2) }}. Which did best on this sample?
    hint: The Brier score is a mean squared error. Would a perfect forecast score high or low?
    shuffle: false
    choices:
      - text: The model
        correct: cases.brier < flat.brier and cases.brier < rival
        mistake: higher-loss-as-better
        name: &higher Taking a higher loss to be better
        say: The Brier score is an error, so lower is better, and the model's is not the lowest.
      - text: The flat forecast
        correct: flat.brier < cases.brier and flat.brier < rival
        mistake: higher-loss-as-better
        name: *higher
        say: The Brier score is an error, so lower is better, and the flat forecast's is not the lowest.
      - text: The expert
        correct: rival < cases.brier and rival < flat.brier
        mistake: higher-loss-as-better
        name: *higher
        say: The Brier score is an error, so lower is better, and the expert's is not the lowest.
    explain: The Brier score is a mean squared error, so the lowest, {{ min(cases.brier, flat.brier, rival) }}, is the best.

solution:
  method: Code each outcome as 1 or 0, square its distance from the probability, and take the mean. No cutoff is involved.
  counts: Of the {{ n }} {{ s.cases }}, {{ s.positive(positives) }}, so the flat forecast is the sample's own prevalence.
  check: A flat forecast at the prevalence $r$ always scores $r(1 - r)$, and {{ prevalence }} × {{ 1 - prevalence }} = {{ flat.brier }}.
  interpretation: |
    The model's mean squared error is {{ cases.brier }}, which is {{ "below" if cases.brier < flat.brier else "above" }} the {{ flat.brier }} that comes from knowing
    only the prevalence. A Brier score means little without that yardstick, and {{ n }} {{ s.cases }} are too few to settle
    which forecast is better in general.

examples:
  - given: {rival: 0.19, n: 5, positives: 2, cases: "scores_from([.9, .4], [.6, .2, .1])"}
    answers: [0.156, 0.24, The model]
