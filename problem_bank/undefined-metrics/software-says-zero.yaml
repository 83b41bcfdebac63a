title: What the software printed
difficulty: 2

draw:
  s: story(rare=true)
  missing: pick("precision", "sensitivity", "both", "neither", "neither")
  # One hit among hundreds is printed as 0.00 too.
  tp: pick(0, 1, 1) if missing == "neither" else 0
  n: between(6000, 9000, step=100) if tp else between(100, 400, step=10)
  positives: between(210, 290) if tp else between(3, 14)
  flags: between(210, 390) if tp else between(2, 12)
  mark: pick("0.00", "0.00", "NA", "NaN") if missing != "neither" else "0.00"
  fp: 0 if missing in ["precision", "both"] else flags - tp
  fn: 0 if missing in ["sensitivity", "both"] else positives - tp
  m: matrix(tp=tp, fp=fp, fn=fn, tn=n - tp - fp - fn).as_given()

expect:
  - undefined(m.precision) == (missing in ["precision", "both"])
  - undefined(m.sensitivity) == (missing in ["sensitivity", "both"])

question: |
  {{ s.intro }} A script summarizes the latest {{ s.count(n) }}. Its counts are right, but nobody has checked
  how it prints rates.

  | TP | FP | FN | TN | Precision | Sensitivity |
  |:-:|:-:|:-:|:-:|:-:|:-:|
  | {{ m.tp }} | {{ m.fp }} | {{ m.fn }} | {{ m.tn }} | {{ m.precision | places(2) if m.flagged else mark }} | {{ m.sensitivity | places(2) if m.positives else mark }} |

parts:
  - ask: Precision, as it should be reported
    answer: m.precision
    mistakes:
      - id: printed-zero-copied
        name: Copying a rounded 0 from a printout
        answer: 0 if tp else m.precision
        say: The script rounds to two decimals. There is a true positive, so the rate is above 0.
  - ask: Sensitivity, as it should be reported
    answer: m.sensitivity
    mistakes:
      - id: printed-zero-copied
        answer: 0 if tp else m.sensitivity
        say: The script rounds to two decimals. There is a true positive, so the rate is above 0.
  - ask: Restate both rates for {{ s.reader }}, in words and with their counts.
    points: 2
    lines: 3
    hint: For each rate, say which group it is taken over and how large that group is. If the group is empty, say that instead of a number.
    model: |
      {% if m.flagged %}
      {{ "Just " ~ m.precision.words if tp else m.precision.words | capitalize }}, so precision is {{ "about " ~ m.precision | percent(1) if tp else 0 }}.
      {% else %}
      No {{ s.case }} was flagged, so precision cannot be measured on this sample.
      {% endif %}
      {% if m.positives %}
      {{ "Just " ~ m.sensitivity.words if tp else m.sensitivity.words | capitalize }}, so sensitivity is {{ "about " ~ m.sensitivity | percent(1) if tp else 0 }}.
      {% else %}
      The sample has no {{ s.positive_cases }}, so sensitivity cannot be measured on it.
      {% endif %}
    checklist:
      - Names the group behind each rate, and gives its size
      - |
        {% if tp %}Says that both rates are very small, but not 0
        {% elif missing == "neither" %}Says that both zeros are real measurements
        {% elif missing == "both" %}Says that neither rate was measured, and why
        {% else %}Says that the {{ missing }} was not measured, and why
        {% endif %}

solution:
  method: Ignore the printed rates, and work each one out again from the counts, looking first at its denominator.
  interpretation: |
    Some software prints 0 for 0/0, and some prints NA or NaN with no reason given.
    {% if tp %}
    Here the printed zeros are a third thing: small rates, rounded to two decimals.
    {% elif missing == "neither" %}
    Here both zeros happen to be real, but only the counts can show that.
    {% elif mark != "0.00" %}
    Here {{ mark }} is not a fault in the data: it stands for an empty group, which the report should name.
    {% elif missing == "both" %}
    Here neither printed zero is a measurement. They suggest a failure, yet the {{ s.tool }} made no error at all.
    {% else %}
    Here the two printed zeros look alike, yet only one of them is a measurement.
    {% endif %}

examples:
  - given: {n: 200, positives: 10, missing: '"precision"'}
    answers: [undefined, 0]
  - given: {missing: '"neither"', tp: 1, positives: 250, flags: 320}
    answers: [0.0031, 0.004]
