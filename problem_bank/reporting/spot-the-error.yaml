title: Find the flaw in the report
difficulty: 3

draw:
  s: story(tool="model")
  m: typical_matrix(400, 1200)
  cutoff: between(0.20, 0.50, step=0.05)
  auc: ceil(100 * m.balanced_accuracy + between(2, 5)) / 100
  flaw: pick("denominator", "accuracy", "prevalence", "rule", "outcome", "auc")

require:
  - abs(m.precision - m.sensitivity) > 0.05
  - abs(auc - m.share_flagged) > 0.05 and auc < 0.98

question: |
  {{ s.intro }} The table shows the model's results on a test sample.

  {{ m | table }}

  A draft report, to be sent without the table, has one flaw. It reads:

  *"We tested the model on {{ s.count(m.n) }}
  {%- if flaw != "prevalence" %}, and {{ s.positive(m.positives) }} ({{ m.prevalence | percent(1) }}){% endif %}.
  {% if flaw == "rule" %}
  The cutoff for a flag was a score of {{ cutoff | places(2) }}.
  {% else %}
  We flagged each {{ s.case }} with a score of at least {{ cutoff | places(2) }}.
  {% endif %}
  {% if flaw == "accuracy" %}
  The model classified {{ m.accuracy | percent(1) }} of the {{ s.cases }} correctly, so it works well."*
  {% else %}
  The model caught {{ m.sensitivity | percent(1) }} of the {{ s.positive_cases }}, and
  {{ (m.sensitivity if flaw == "denominator" else m.precision) | percent(1) }} of its flags were right.
  {% if flaw == "auc" %}
  Its AUC is {{ auc | places(2) }}, so it flags about {{ round(100 * auc) }} of every 100 {{ s.cases }}."*
  {% elif flaw == "outcome" %}
  In all it identified {{ s.positives(m.flagged) }}."*
  {% else %}
  In all it flagged {{ s.count(m.flagged) }} for review."*
  {% endif %}
  {% endif %}

parts:
  - ask: What is the flaw?
    points: 2
    hint: Work out each figure in the draft from the table. If they all agree, ask what a reader without the table is not told.
    choices:
      - text: A rate is taken over the wrong group.
        correct: flaw == "denominator"
        say: Each rate that the draft takes from the table is over the right group.
      - text: Accuracy is the only measure of performance given.
        correct: flaw == "accuracy"
        say: The draft does not rest on accuracy. It speaks of what was caught and of how many flags were right.
      - text: It does not say how common the positive class is.
        correct: flaw == "prevalence"
        say: The first sentence gives the prevalence.
      - text: It does not say how a score equal to the cutoff is treated.
        correct: flaw == "rule"
        say: The draft says "at least", which settles a tie.
      - text: Flags are described as if they were confirmed outcomes.
        correct: flaw == "outcome"
        say: The draft keeps flags and outcomes apart.
      - text: A measure of ranking is read as the share flagged.
        correct: flaw == "auc"
        say: The draft does not mention the AUC or any other measure of ranking.
    explain: |
      {% if flaw == "denominator" %}
      The draft gives {{ m.sensitivity | percent(1) }} twice. That is the share of the {{ s.positives(m.positives) }} that were flagged; the share of flags that were right is taken over the {{ m.flagged }} flags.
      {% elif flaw == "accuracy" %}
      Always predicting the larger class would score {{ m.baseline | percent(1) }}, and accuracy does not separate the {{ m.fn | plural("miss", "misses") }} from the {{ m.fp | plural("false alarm") }}.
      {% elif flaw == "prevalence" %}
      It should say that {{ m.prevalence.words }}. The share of flags that are right depends on that.
      {% elif flaw == "rule" %}
      "At least {{ cutoff | places(2) }}" and "above {{ cutoff | places(2) }}" can give different counts, and the reader cannot tell which was used.
      {% elif flaw == "outcome" %}
      The model raised {{ m.flagged }} flags, but only {{ m.tp }} of those {{ s.cases }} {{ s.were_positive }}.
      {% else %}
      The AUC is the chance that {{ s.a_positive_case }} outscores {{ s.a_negative_case }}. The share flagged depends on the cutoff, and here is {{ m.share_flagged | percent(1) }}.
      {% endif %}
  - ask: From the table, what is the negative predictive value?
    answer: m.npv

solution:
  method: Check each number in the draft against the table. Then ask whether a reader is told the population, the prevalence, the rule and both kinds of error.
  interpretation: |
    A sound report would say that {{ m.prevalence.summary }}; that, with scores of at least {{ cutoff | places(2) }} flagged,
    {{ m.sensitivity.summary }}; and that {{ m.precision.summary }}.

examples:
  - given: {m: "matrix(tp=72, fp=88, fn=24, tn=616)", flaw: '"outcome"'}
    answers: [Flags are described, 0.9625]
