title: What the software printed
difficulty: 2

draw:
  s: story(rare=true)
  n: between(100, 400, step=10)
  positives: between(3, 14)
  flags: between(2, 12)
  missing: pick("precision", "sensitivity", "neither")
  mark: pick("0.00", "0.00", "NA", "NaN") if missing != "neither" else "0.00"
  fp: 0 if missing == "precision" else flags
  fn: 0 if missing == "sensitivity" else positives
  tn: n - fp - fn
  m: matrix(tp=0, fp=fp, fn=fn, tn=tn)

expect:
  - undefined(m.precision) == (missing == "precision")
  - undefined(m.sensitivity) == (missing == "sensitivity")

question: |
  {{ s.intro }} A script summarizes the latest {{ s.count(n) }}. Its counts are right, but nobody has checked
  how it prints rates.

  ```
  TP {{ m.tp }}   FP {{ m.fp }}   FN {{ m.fn }}   TN {{ tn }}
  precision    {{ mark if missing == "precision" else "0.00" }}
  sensitivity  {{ mark if missing == "sensitivity" else "0.00" }}
  ```

parts:
  - ask: Precision, as it should be reported
    answer: m.precision
  - ask: Sensitivity, as it should be reported
    answer: m.sensitivity
  - ask: Restate both rates for {{ s.reader }}, in words and with their counts.
    points: 2
    lines: 3
    model: |
      {% if missing == "precision" %}
      No {{ s.case }} was flagged, so precision cannot be measured on this sample.
      {% else %}
      {{ m.precision.words | capitalize }}, so precision is 0.
      {% endif %}
      {% if missing == "sensitivity" %}
      The sample has no {{ s.positive_cases }}, so sensitivity cannot be measured on it.
      {% else %}
      {{ m.sensitivity.words | capitalize }}, so sensitivity is 0.
      {% endif %}
    checklist:
      - Names the group behind each rate, and gives its size
      - '{{ "Says that both zeros are real measurements" if missing == "neither" else "Says that the " ~ missing ~ " was not measured, and why" }}'

solution:
  method: Ignore the printed rates, and work each one out again from the counts, looking first at its denominator.
  interpretation: |
    Some software prints 0 for 0/0, and some prints NA or NaN with no reason given.
    {% if missing == "neither" %}
    Here both zeros happen to be real, but only the counts can show that.
    {% elif mark == "0.00" %}
    Here the two printed zeros look alike, yet only one of them is a measurement.
    {% else %}
    Here {{ mark }} is not a fault in the data: it stands for an empty group, which the report should name.
    {% endif %}

examples:
  - given: {n: 200, positives: 10, missing: '"precision"'}
    answers: [undefined, 0]
