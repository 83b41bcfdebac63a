title: Practice for Exam PA
about: For the Society of Actuaries' Exam PA, with insurance stories and much writing. quizgen has no tie to the Society.
leaves_out: >
  The real exam is one long business case, answered in writing and marked by people; here most parts are
  calculations, and you mark your own writing. There is nothing on unstructured data, sampling design
  or implementing a model. The five areas' weights lie within ranges from a secondary source on the April 2026
  syllabus, so check your own sitting's. Classifiers, which the syllabus does not list apart, take the rest.
instructions: Where words are asked for, write for a reader who has not studied statistics.
field: insurance
count: 15
terms: {sensitivity: sensitivity}
# The case study is fifth because reviews soon crowd out new problems for a student who struggles.
start:
  - framing-the-question
  - rates-from-counts
  - accuracy-paradox
  - cost-of-errors
  - case-two-models
  - training-validation-and-test
  - read-a-histogram
  - choose-distribution-and-link
  - read-a-tree
  - all-negative-predictions
  - moving-the-cutoff
  - explain-an-auc

problems:
  - area: Defining the problem
    weight: 13%
    points: 6
    from: model-building
  - area: Exploring data
    weight: 21%
    points: 6
    from: exploring-data
  - area: Unsupervised learning
    weight: 12%
    points: 6
    from: unsupervised-learning
  - area: Generalized linear models
    weight: 28%
    points: 6
    from:
      - glms
      - regularization
      - logistic-score-to-class
      - logistic-decision-boundary
  - area: Trees
    weight: 12%
    points: 6
    from:
      - trees
      - node-impurity
      - information-gain
      - best-split
  - area: Explaining a classifier's results
    weight: 9%
    points: 6
    from:
      - case-studies
      - written-answers
      - write-the-report
      - software-says-zero
  - area: Measuring a classifier
    weight: 5%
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
