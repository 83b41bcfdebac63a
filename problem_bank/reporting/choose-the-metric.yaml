title: Match the metric to the purpose
difficulty: 1

draw:
  s: story()
  m: typical_matrix(300, 900)
  wanted: pick("sensitivity", "specificity", "precision", "npv")

require:
  - distinct(m.sensitivity, m.specificity, m.precision, m.npv)

expect:
  - defined(m[wanted])

focus: metric-for-another-purpose

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample.

  {{ m | table }}

  {{ s.reader | capitalize }} says:
  {% if wanted == "sensitivity" %}
  *"The costly error is when {{ s.miss }}. How likely are we to catch {{ s.a_target }}?"*
  {% elif wanted == "specificity" %}
  *"I get complaints whenever {{ s.false_alarm }}. How likely is {{ s.a_negative_case }} to be left alone?"*
  {% elif wanted == "precision" %}
  *"We have time for only so many {{ s.actions }}. When we act on a flag, how likely is that flag to be right?"*
  {% else %}
  *"I would like to stop checking the {{ s.cases }} that are not flagged. How far can I trust an all-clear?"*
  {% endif %}

parts:
  - ask: Which metric answers this question?
    id: metric
    hint: Find the group that the speaker starts from. Is it defined by the actual class, or by what the {{ s.tool }} said?
    choices:
      - text: Sensitivity
        correct: wanted == "sensitivity"
        value: m.sensitivity
        mistake: metric-for-another-purpose
        name: Choosing a metric that answers another question
        say: Sensitivity starts from the {{ s.positive_cases }}, and says how many of them get flagged.
      - text: Specificity
        correct: wanted == "specificity"
        value: m.specificity
        mistake: metric-for-another-purpose
        name: Choosing a metric that answers another question
        say: Specificity starts from the {{ s.negative_cases }}, and says how many of them go unflagged.
      - text: Positive predictive value
        correct: wanted == "precision"
        value: m.precision
        mistake: metric-for-another-purpose
        name: Choosing a metric that answers another question
        say: The positive predictive value, or precision, starts from the flags, and says how many of them are right.
      - text: Negative predictive value
        correct: wanted == "npv"
        value: m.npv
        mistake: metric-for-another-purpose
        name: Choosing a metric that answers another question
        say: The negative predictive value starts from the unflagged {{ s.cases }}, and says how many of them are right.
      - text: Accuracy
        value: m.accuracy
        mistake: accuracy-alone
        name: Judging by accuracy alone
        say: Accuracy is taken over all the {{ s.cases }}, but the question is about one group of them.
    explain: The question starts from the {{ s.positive_cases if wanted == "sensitivity" else s.negative_cases if wanted == "specificity" else "flagged " ~ s.cases if wanted == "precision" else "unflagged " ~ s.cases }}, so they are the group to divide by.
  - ask: From the table, estimate the metric that answers the question.
    answer: metric

solution:
  method: Find the group that the question takes as given. That group is the denominator, and it picks the metric.
  interpretation: |
    Tell {{ s.reader }} that, in this sample, {{ m[wanted].summary }}. No one rate should be a target on its own,
    since a change of cutoff that improves it tends to worsen another.

examples:
  - given: {m: "matrix(tp=56, fp=44, fn=24, tn=476)", wanted: '"npv"'}
    answers: [Negative predictive value, 0.952]
