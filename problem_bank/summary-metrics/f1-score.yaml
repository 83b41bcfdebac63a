title: The F1 score, and what it ignores
difficulty: 1

draw:
  s: story()
  m: typical_matrix(200, 900)
  extra: between(20, 90, step=10)
  added: pick("tn", "fp", "tp")
  later: matrix(m.tp + extra * (added == "tp"), m.fp + extra * (added == "fp"), m.fn, m.tn + extra * (added == "tn"))

require:
  - abs(m.precision - m.sensitivity) > 0.1

expect:
  - (later.f1 == m.f1) == (added == "tn")

focus: plain-mean-for-f1

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample.

  {{ m | table }}

parts:
  - m.precision
  - ask: Recall
    answer: m.recall
    explain: Recall, or sensitivity, looks at what the {{ s.tool }} misses.
  - m.f1
  - ask: The sample gains {{ extra }} more {{ s.positive_cases if added == "tp" else s.negative_cases }}, and {{ "none of them is" if added == "tn" else "all of them are" }} flagged. What happens to the F1 score?
    shuffle: false
    hint: Decide which cell the new {{ s.cases }} fall in, and see where that cell appears in the formula for F1.
    choices:
      - text: It goes up.
        correct: later.f1 > m.f1
        say: F1 rises only with more true positives or fewer errors, and these are {{ "true negatives" if added == "tn" else "false positives" }}.
      - text: It goes down.
        correct: later.f1 < m.f1
        say: F1 falls only with more errors or fewer true positives, and these {{ s.cases }} are classified correctly.
      - text: It stays the same.
        correct: later.f1 == m.f1
        say: The only cell that F1 ignores is TN, and these {{ s.cases }} are flagged.
    explain: |
      {% if added == "tn" %}
      They are true negatives, and TN appears nowhere in the formula.
      {% else %}
      They are {{ "true" if added == "tp" else "false" }} positives, and they take F1 to {{ later.f1 | places }}.
      {% endif %}

solution:
  method: F1 is the harmonic mean of precision and recall. Working from the counts avoids rounding either of them.
  check: As a harmonic mean, F1 is 2 over the sum of the two reciprocals, and $2/({{ m.flagged }}/{{ m.tp }} + {{ m.positives }}/{{ m.tp }})$ is {{ (2 / (1 / m.precision + 1 / m.sensitivity)) | places }} again.
  interpretation: |
    F1 leans toward the weaker of its two rates, so a {{ s.tool }} cannot score well by excelling at just one. Here
    {{ m.precision.summary }}, and {{ m.sensitivity.summary }}. F1 gives no credit for rightly leaving {{ s.negatives(m.tn) }} unflagged.

examples:
  - given: {m: "matrix(tp=48, fp=52, fn=12, tn=388)", added: '"tn"'}
    answers: [0.48, 0.8, 0.6, It stays]
