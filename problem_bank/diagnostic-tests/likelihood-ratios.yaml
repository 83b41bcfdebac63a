title: Likelihood ratios from a study
difficulty: 2

draw:
  s: story(tool="test")
  sensitivity: between(0.60, 0.92, step=0.04)
  specificity: pick(0.75, 0.80, 0.85, 0.90, 0.95)
  positives: size_for(sensitivity, 25, 150)
  usual: typical_prevalence(low=0.08, high=0.4)
  negatives: size_for(specificity, positives * (1 / usual - 1), positives / usual, step=20)
  m: matrix_from_totals(positives, negatives, sensitivity, specificity).as_given()
  layout: any_layout()
  change: pick("more positives", "fewer alarms", "more alarms", "fewer misses")

require:
  - sensitivity != specificity

expect:
  - m.lr_neg < 1 < m.lr_pos

focus: wrong-rate-in-lr

question: |
  {{ s.intro }} The table shows the results of a study.

  {{ m | table(layout) }}

parts:
  - m.lr_pos
  - m.lr_neg
  - answer: m.dor
    places: 2
  - ask: |
      {% if change == "more positives" %}
      Suppose that the study had twice as many {{ s.positive_cases }}, flagged at the same rate, and the same results for the {{ s.negative_cases }}.
      {% elif change == "fewer misses" %}
      Suppose that the {{ s.tool }} missed half as many of the same {{ s.positive_cases }}, with the same results for the {{ s.negative_cases }}.
      {% else %}
      Suppose that the {{ s.tool }} flagged {{ "half" if change == "fewer alarms" else "twice" }} as many of the same {{ s.negative_cases }}, with the same results for the {{ s.positive_cases }}.
      {% endif %}
      What would happen to the positive likelihood ratio?
    hint: LR+ is the sensitivity over the false positive rate. Work out what the change does to each of the two.
    choices:
      - text: It would stay as it is.
        correct: change == "more positives"
        say: This change alters a rate within one class, and LR+ is a ratio of such rates.
      - text: It would double.
        correct: change == "fewer alarms"
        say: That needs the sensitivity to double, or the false positive rate to be halved. Neither happens here.
      - text: It would be halved.
        correct: change == "more alarms"
        say: That needs the sensitivity to be halved, or the false positive rate to double. Neither happens here.
      - text: It would rise, but not double.
        correct: change == "fewer misses"
        say: '{{ "That describes the precision. LR+ uses only rates within each actual class." if change == "more positives" else "The false positive rate is the whole denominator of LR+, and it changes by a factor of exactly 2." }}'
    explain: |
      {% if change == "more positives" %}
      Doubling TP and FN together leaves the sensitivity as it was, and the specificity is not touched.
      {% elif change == "fewer misses" %}
      The sensitivity would go from {{ sensitivity }} to {{ (1 + sensitivity) / 2 }}, over the same false positive rate.
      {% else %}
      The false positive rate, which is the denominator, would go from {{ m.fpr }} to {{ m.fpr / 2 if change == "fewer alarms" else 2 * m.fpr }}.
      {% endif %}

solution:
  method: A likelihood ratio divides the chance of a result among the actual positives by its chance among the actual negatives. Start from the sensitivity and the specificity.
  check: Straight from the cells, the odds ratio is $({{ m.tp }} \times {{ m.tn }})/({{ m.fp }} \times {{ m.fn }})$, which is {{ (m.tp * m.tn / (m.fp * m.fn)) | places(2) }} again.
  interpretation: |
    A flag multiplies the odds of the positive class by about {{ m.lr_pos | places(1) }}, and the absence of a flag multiplies them
    by about {{ m.lr_neg | places(2) }}. A ratio of 1 would tell us nothing, and ratios of 10 and 0.1 are equally strong evidence, in opposite directions. A ratio is not a probability:
    to get one, we also need the odds before the test.

examples:
  - given: {positives: 50, negatives: 400, sensitivity: 0.84, specificity: 0.90, change: '"more positives"'}
    answers: [8.4, 0.1778, 47.25, It would stay]
