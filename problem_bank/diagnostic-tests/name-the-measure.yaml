title: Which measure was reported?
difficulty: 1

draw:
  s: story(tool="test")
  m: typical_matrix(300, 900)
  quoted: pick("sensitivity", "specificity", "precision", "npv")

require:
  - distinct(m.sensitivity, m.specificity, m.precision, m.npv)

question: |
  {{ s.intro }} The summary of a study says that {{ m[quoted].words }}, which is {{ m[quoted] | percent(0) }}.

parts:
  - ask: Which measure of the test is this?
    hint: Look at the group that the count is taken out of. Was it formed by the true state, or by the result of the test?
    choices:
      - text: Sensitivity
        correct: quoted == "sensitivity"
        mistake: another-rate
        say: Sensitivity is taken over all the {{ s.positive_cases }}, whatever their results.
      - text: Specificity
        correct: quoted == "specificity"
        mistake: another-rate
        say: Specificity is taken over all the {{ s.negative_cases }}, whatever their results.
      - text: Positive predictive value
        correct: quoted == "precision"
        mistake: another-rate
        say: The positive predictive value is taken over the {{ s.cases }} with a positive result.
      - text: Negative predictive value
        correct: quoted == "npv"
        mistake: another-rate
        say: The negative predictive value is taken over the {{ s.cases }} with a negative result.
    explain: >-
      The count is taken out of the {{ s.positive_cases if quoted == "sensitivity" else s.negative_cases if quoted == "specificity"
      else "flagged " ~ s.cases if quoted == "precision" else "unflagged " ~ s.cases }}, and it counts those whose result was right.

solution:
  method: The denominator names the measure. A group formed by the true state gives sensitivity or specificity, and a group formed by the result gives a predictive value.
  interpretation: |
    {% if quoted in ["sensitivity", "specificity"] %}
    This figure describes how the test behaves within one true state, so it does not say how far one result can be trusted.
    {% else %}
    This figure says how far a result can be trusted, but only where the prevalence is like the study's.
    {% endif %}

examples:
  - given: {m: "matrix(tp=56, fp=44, fn=24, tn=476)", quoted: '"precision"'}
    answers: [Positive predictive value]
