title: Read caret's confusion matrix
difficulty: 2

draw:
  s: story(tool="model")
  source: typical_matrix(300, 1200)
  m: matrix_from_output(source)
  level: pick("No", "No", "No", "Yes")

require:
  - distinct(m.sensitivity, m.specificity, m.precision, m.npv)
  - min(abs(m.sensitivity - m.specificity), abs(m.precision - m.npv)) > 0.02
  # A printed rate must not sit so near a tie that rounding it gives another last digit than the counts do.
  - max(abs(m.sensitivity - round(m.sensitivity, 4)), abs(m.precision - round(m.precision, 4))) < 0.000044

expect:
  - m.fp != m.fn

focus: wrong-positive-class

question: |
  {{ s.setting }} In the data, *{{ s.positive_label }}* is coded `Yes` and *{{ s.negative_label }}* is coded `No`.
  This is part of the output of `confusionMatrix`, from the R package caret, on a test sample.

  {{ caret_output(m, level) }}

parts:
  - ask: How many {{ s.positive_cases }} did the model miss?
    answer: m.fn
    hint: In caret's table the rows are the predictions, and `Reference` is the actual class. A miss is an actual `Yes` predicted `No`.
  - ask: What share of the {{ s.positive_cases }} did the model flag?
    answer: m.sensitivity
    hint: Read the last line of the output first. The statistics describe the class that it names.
    explain: In the output this is the line `{{ "Sensitivity" if level == "Yes" else "Specificity" }}`.
  - ask: What share of the flagged {{ s.cases }} {{ s.were_positive }}?
    answer: m.precision
    hint: You need the predictive value of a `Yes`. See whether caret calls that class positive or negative here.
    explain: In the output this is the line `{{ "Pos" if level == "Yes" else "Neg" }} Pred Value`.

solution:
  method: |
    Read the last line first.
    {% if level == "Yes" %}
    It says that caret took `Yes` as positive, as we do, so its statistics can be read as they stand.
    {% else %}
    It says that caret took `No` as positive, and we want `Yes`. So its sensitivity and specificity trade places, as do its two predictive values.
    {% endif %}
  counts: In caret's table the rows are the predictions, and `Reference` is the actual class. With *{{ s.positive_label }}* as positive, the cells are as follows.
  check: The table and the printed statistics agree, since ${{ m.tp }}/{{ m.positives }}$ and ${{ m.tp }}/{{ m.flagged }}$ match the two lines named above.
  interpretation: |
    Read caret's last line first, since the rates above it depend on which class is positive.
    Here {{ m.sensitivity.summary }}, and {{ m.precision.summary }}. Unless it is given `positive = "Yes"`, caret takes the
    first level as positive, which here is `No`. Its `Sensitivity` line {{ "would then show" if level == "Yes" else "therefore shows" }} {{ m.specificity | places }}, a rate that describes the
    {{ s.negative_cases }}.

examples:
  - given: {source: "matrix(tp=54, fp=66, fn=26, tn=654)", level: '"No"'}
    answers: [26, 0.675, 0.45]
