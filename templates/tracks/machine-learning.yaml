title: Evaluating classifiers in machine learning
about: For a machine learning course or interview, in the words of scikit-learn, such as recall and threshold.
leaves_out: >
  This track is about judging a classifier once it is trained. It leaves out training and optimization, features,
  neural networks, and writing code.
terms: {sensitivity: recall, precision: precision, cutoff: threshold}
start:
  - rates-from-counts
  - read-sklearn-matrix
  - f1-score
  - all-negative-predictions
  - accuracy-paradox
  - moving-the-cutoff

problems:
  - area: Precision, recall and F scores
    weight: 20%
    from:
      - rates-from-counts
      - read-sklearn-matrix
      - read-sklearn-report
      - f1-score
      - f-beta
      - flip-the-positive-class
      - matrix-from-precision-and-recall
      - one-against-the-rest
      - macro-micro-weighted
  - area: Imbalanced classes and undefined metrics
    weight: 20%
    from:
      - all-negative-predictions
      - no-actual-positives
      - software-says-zero
      - zero-or-undefined
      - accuracy-paradox
      - majority-baseline
      - balanced-accuracy-and-youden
      - matthews-correlation
      - precision-from-prevalence
      - reweight-an-oversampled-matrix
  - area: Thresholds and costs
    weight: 15%
    from: [thresholds, cost-of-errors, break-even-cutoff]
  - area: ROC and precision-recall curves
    weight: 20%
    from:
      - roc-points-with-ties
      - counts-from-an-roc-point
      - auc-by-pairs
      - auc-by-trapezoids
      - auc-after-rescaling
      - crossing-roc-curves
      - precision-recall-points
      - reading-a-precision-recall-curve
      - average-precision
  - area: Probabilities and splits
    weight: 10%
    from: [probabilities, node-impurity, information-gain]
  - area: Explaining results
    weight: 15%
    from: [choose-the-metric, spot-the-error, write-the-report, written-answers, case-two-models, case-vendor-claim]
