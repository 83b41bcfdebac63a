title: A matrix from precision and recall
difficulty: 3

draw:
  s: story(tool="model")
  recall: between(0.60, 0.90, step=0.05)
  precision: pick(0.25, 0.30, 0.40, 0.50, 0.60, 0.75, 0.80)
  positives: size_for(recall / precision, 60, 400, step=20)
  usual: typical_prevalence(low=0.05, high=0.20)
  n: 100 * ceil(positives / usual / 100)
  m: matrix_from_precision(n, positives, recall, precision)

require:
  - recall != precision
  - m.specificity >= 0.6

expect:
  - m.sensitivity == recall and m.precision == precision

focus: precision-on-negatives

question: |
  {{ s.intro }} A summary of a test on {{ s.count(n) }} says that {{ s.positive(positives) }}, and that the
  model had a recall of exactly {{ recall | percent }} and a precision of exactly {{ precision | percent }}. The
  confusion matrix was not kept.

parts:
  - fill: m
  - m.specificity

solution:
  method: Both recall (sensitivity) and precision have TP on top, so find TP from the rate whose denominator is known, and then work backward to the other denominator.
  check: The counts give the precision back, since ${{ m.tp }}/{{ m.flagged }} = {{ precision }}$.
  interpretation: |
    Precision and recall say nothing about the true negatives, so the specificity needs the size of the sample as
    well. Here the {{ m.fp }} false alarms are {{ m.fdr | percent }} of the flags, and {{ m.fpr | percent }} of the
    {{ s.negatives(m.negatives) }}.

examples:
  - given: {n: 1500, positives: 120, recall: 0.75, precision: 0.40}
    answers: [90, 30, 135, 1245, 0.9022]
