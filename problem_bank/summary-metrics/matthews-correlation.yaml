title: When F1 flatters and the MCC does not
difficulty: 3

draw:
  s: story(prevalence=0.80)
  n: pick(100, 120, 150, 200)
  negatives: between(n // 5, n // 4)
  flags_all: pick(false, false, false, true)
  fn: 0 if flags_all else between(3, n // 12)
  tn: 0 if flags_all else between(2, negatives // 4)
  m: matrix(n - negatives - fn, negatives - tn, fn, tn).as_given()
  change: pick("flip", "negatives", "alarms", "scale")

require:
  - flags_all or 0.01 < abs(m.mcc) < 0.25

expect:
  - undefined(m.mcc) == flags_all
  - m.f1 > 0.75

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample.

  {{ m | table }}

  The Matthews correlation coefficient is

  $$\text{MCC} = \frac{\text{TP} \times \text{TN} - \text{FP} \times \text{FN}}{\sqrt{(\text{TP} + \text{FP})(\text{TP} + \text{FN})(\text{TN} + \text{FP})(\text{TN} + \text{FN})}}$$

parts:
  - m.mcc
  - m.f1
  - ask: >-
      In general, which of the two measures can change when
      {{ "the other class is called positive" if change == "flip" else "every count is doubled" if change == "scale" else "true negatives are added" if change == "negatives" else "false positives are added" }}?
    shuffle: false
    hint: Make the change in each formula in turn, and see whether it cancels out or never appears.
    choices:
      - text: Only F1
        correct: change == "flip"
        say: &why >-
          {% if change == "flip" %}Trade TP with TN and FP with FN in each formula, and see which comes back as it was.
          {% elif change == "scale" %}In each formula, see what doubling does to the top and to the bottom.
          {% else %}See which of the two formulas have {{ "TN" if change == "negatives" else "FP" }} in them.{% endif %}
      - text: Only the MCC
        correct: change == "negatives"
        say: *why
      - text: Both of them
        correct: change == "alarms"
        say: *why
      - text: Neither
        correct: change == "scale"
        say: *why
    explain: |
      {% if change == "flip" %}
      The MCC treats the two classes alike. With *{{ s.negative_label }}* as the positive class, F1 here would be {{ flipped(m).f1 | places }}.
      {% elif change == "negatives" %}
      TN appears nowhere in F1, while the MCC uses all four cells.
      {% elif change == "alarms" %}
      FP appears in both formulas.
      {% else %}
      The top and the bottom of F1 both double, and those of the MCC both grow four times.
      {% endif %}

solution:
  method: Work out both measures from the counts. The MCC divides by all four totals, so look at those first.
  interpretation: |
    The F1 score of {{ m.f1 | places(2) }} looks strong mainly because {{ m.prevalence.words }}.
    {% if flags_all %}
    The {{ s.tool }} flags everything, and a prediction that never varies has no correlation with anything. Report the MCC as undefined, with that reason, even if software prints 0.
    {% else %}
    The {{ s.tool }} flags {{ m.sensitivity | percent(0) }} of the {{ s.positive_cases }} and {{ m.fpr | percent(0) }} of the {{ s.negative_cases }}, so a flag says
    little about the class. The MCC of {{ m.mcc | places(2) }} shows that, on a scale where 0 is no association and 1 is perfect.
    {% endif %}
  mistake: |
    {% if flags_all %}
    Answering 0 in (a). The numerator is 0, but so is the denominator, since nothing was left unflagged.
    {% else %}
    Taking the answer to (b) as a sign of skill. Flagging every {{ s.case }}, with no {{ s.tool }} at all, would give an F1 score of
    {{ matrix(m.positives, m.negatives, 0, 0).f1 | places }} here.
    {% endif %}

examples:
  - given: {n: 100, negatives: 20, flags_all: false, fn: 6, tn: 4, change: '"flip"'}
    answers: [0.1667, 0.8706, Only F1]
  - given: {n: 100, negatives: 25, flags_all: true, change: '"scale"'}
    answers: [undefined, 0.8571, Neither]
