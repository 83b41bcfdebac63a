title: Tests and treatments in clinical practice
about: For students of medicine, nursing and public health, with health stories and quick best-answer items.
leaves_out: >
  This track is about reading diagnostic and screening tests, and comparing two risks. It leaves out most of study design,
  bias and confounding, survival analysis and the critical appraisal of papers, which board and course exams also cover.
field: health
terms:
  sensitivity: sensitivity
  precision: positive predictive value
  predicted_positive: Positive result
  predicted_negative: Negative result
rates: percent
places: 3
start:
  - rates-from-counts
  - name-the-measure
  - natural-frequencies
  - chance-after-one-result
  - low-prevalence-screening
  - moving-the-cutoff
  - likelihood-ratios
  - relative-risk
  - number-needed-to-treat

problems:
  - area: The 2 × 2 table
    weight: 15%
    from:
      - rates-from-counts
      - error-rates
      - matrix-from-margins
      - matrix-from-class-totals
      - matrix-from-rates
      - zero-or-undefined
      - tiny-denominator
      - wald-interval
  - area: Prevalence and predictive values
    weight: 15%
    from: [natural-frequencies, low-prevalence-screening, move-to-a-new-population, precision-from-prevalence, true-prevalence]
  - area: Likelihood ratios and combined tests
    weight: 15%
    from: [likelihood-ratios, pre-test-to-post-test, serial-tests, parallel-tests]
  - area: Cutoffs and ROC curves
    weight: 10%
    from: [moving-the-cutoff, cutoff-for-a-target, youden-or-accuracy, counts-from-an-roc-point, crossing-roc-curves]
  - area: Risk and treatment
    weight: 15%
    from: risk-and-treatment
  - area: Explaining results
    weight: 5%
    from: [critique-unchecked-cases, explain-an-auc, explain-why-flags-got-worse]
  - area: Quick best-answer items
    weight: 25%
    choices: true
    from:
      - name-the-measure
      - chance-after-one-result
      - the-test-in-another-setting
      - choose-the-metric
      - move-a-reference-limit
      - the-most-telling-result
      - rule-in-or-rule-out
