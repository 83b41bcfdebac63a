title: Good rates, yet most flags are false
difficulty: 2

draw:
  s: story(rare=true)
  prevalence: typical_prevalence(high=0.05)
  sensitivity: between(0.60, 0.95, step=0.05)
  specificity: pick(0.85, 0.88, 0.90, 0.92, 0.94, 0.95)
  n: total_for(prevalence, sensitivity, specificity, low=1000, high=10000, step=200)
  m: matrix_from_rates(n, prevalence, sensitivity, specificity)

require:
  - m.precision < 0.45

expect:
  - prevalence <= 0.05
  - m.fp > m.tp

focus: sensitivity-for-precision

question: |
  {{ s.intro }} Of {{ s.count(n) }} screened, {{ prevalence | percent }} {{ s.were_positive }}. The {{ s.tool }}
  flagged {{ sensitivity | percent }} of the {{ s.positive_cases }}, and left {{ specificity | percent }} of the
  {{ s.negative_cases }} unflagged.

parts:
  - ask: Number of true positives
    answer: m.tp
    hint: First find how many {{ s.positive_cases }} there are. The share flagged applies to them alone.
  - ask: Number of false positives
    answer: m.fp
    hint: First find how many {{ s.negative_cases }} there are. The question says what share of them was left unflagged, and you need the rest.
  - ask: One of the flagged {{ s.cases }} is picked at random. What is the probability of picking {{ s.a_positive_case }}?
    answer: m.precision
    mistakes:
      - id: prior-for-posterior
        answer: prevalence
        say: That is the chance for any {{ s.case }}, flagged or not.

solution:
  method: Turn the percentages into counts, one actual class at a time. The probability asked for is the precision, since it is taken among the flags.
  check: Bayes' rule needs no counts. It gives ${{ prevalence * sensitivity }}/({{ prevalence * sensitivity }} + {{ (1 - prevalence) * (1 - specificity) }})$, from ${{ prevalence }} \times {{ sensitivity }}$ and ${{ 1 - prevalence }} \times {{ 1 - specificity }}$, which is {{ population(prevalence, sensitivity, specificity).precision | places }} again.
  interpretation: |
    Only {{ m.precision.summary }}. The {{ s.tool }} errs on just {{ m.fpr | percent }} of the
    {{ s.negative_cases }}, but there are {{ m.negatives }} of them against {{ s.positives(m.positives) }}, so false
    alarms outnumber true flags. A flag raises the chance from {{ prevalence | percent }} to
    {{ m.precision | percent }}: a reason to look closer, and not a finding.

examples:
  - given: {n: 1200, prevalence: 0.05, sensitivity: 0.60, specificity: 0.90}
    answers: [36, 114, 0.24]
