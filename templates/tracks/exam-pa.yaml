title: Practice for Exam PA
about: For the Society of Actuaries' Exam PA, with insurance stories and much writing. quizgen has no tie to the Society.
leaves_out: >
  The real exam is one long business case, answered in writing and marked by people; here most parts are
  calculations, and you mark your own writing. This track covers only the evaluation of classifiers.
instructions: Where words are asked for, write for a reader who has not studied statistics.
field: insurance
count: 12
start:
  - rates-from-counts
  - all-negative-predictions
  - accuracy-paradox
  - moving-the-cutoff
  - choose-the-metric
  - cost-of-errors
  - software-says-zero
  - case-two-models

problems:
  - area: Explaining a classifier's results
    weight: 50%
    points: 6
    from:
      - case-studies
      - write-the-report
      - software-says-zero
  - area: Measuring a classifier
    weight: 30%
    points: 6
    from:
      - rates-from-counts
      - error-rates
      - flip-the-positive-class
      - all-negative-predictions
      - zero-or-undefined
      - accuracy-paradox
      - majority-baseline
      - choose-the-metric
      - spot-the-error
      - read-caret-output
      - moving-the-cutoff
      - cheapest-cutoff
      - cost-of-errors
      - counts-from-an-roc-point
      - auc-by-trapezoids
      - auc-after-rescaling
      - crossing-roc-curves
      - gain-and-lift
      - reading-a-gain-chart
      - reweight-an-oversampled-matrix
  - area: Generalized linear models
    weight: 10%
    points: 6
    from:
      - logistic-score-to-class
      - logistic-decision-boundary
  - area: Trees
    weight: 10%
    points: 6
    from:
      - node-impurity
      - information-gain
      - best-split
