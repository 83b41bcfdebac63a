title: A matrix from three rates
difficulty: 2

draw:
  s: story()
  prevalence: typical_prevalence(low=0.06, high=0.4)
  sensitivity: between(0.60, 0.95, step=0.05)
  specificity: between(0.70, 0.95, step=0.05)
  n: total_for(prevalence, sensitivity, specificity, low=500, high=8000, step=500)
  m: matrix_from_rates(n, prevalence, sensitivity, specificity)

require:
  - m.fp != m.fn
  - sensitivity != specificity

expect:
  - m.prevalence == prevalence and m.sensitivity == sensitivity and m.specificity == specificity

focus: fpr-times-n

question: |
  {{ s.intro }} In a sample of {{ s.count(n) }}, {{ prevalence | percent }} {{ s.were_positive }}. On this sample the
  {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of {{ specificity | percent }}.

parts:
  - fill: m
  - m.precision
  - m.accuracy

solution:
  method: Split the sample into its two actual classes with the prevalence, then split each class with its own rate. The other rates follow from the counts.
  check: Bayes' rule gives the same precision with no counts. The true flags are ${{ prevalence }} \times {{ sensitivity }} = {{ prevalence * sensitivity }}$ of all {{ s.cases }} and the false ones ${{ 1 - prevalence }} \times {{ 1 - specificity }} = {{ (1 - prevalence) * (1 - specificity) }}$, and the first over their sum is {{ population(prevalence, sensitivity, specificity).precision | places }}.
  interpretation: |
    The {{ s.tool }} finds {{ m.tp }} of the {{ s.positives(m.positives) }}, at the price of {{ m.fp }} false alarms.
    So {{ m.precision.summary }}. That share depends on this sample's prevalence, and would differ where
    {{ s.positive_cases }} are rarer or more common.

examples:
  - given: {n: 5000, prevalence: 0.12, sensitivity: 0.75, specificity: 0.90}
    answers: [450, 150, 440, 3960, 0.5056, 0.8820]
