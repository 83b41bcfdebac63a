title: Write the report
difficulty: 3

draw:
  s: story(tool="model")
  m: typical_matrix(400, 1500)
  cutoff: between(0.15, 0.45, step=0.05)
  rule: pick("at least", "above")
  year: between(2021, 2025)
  region: pick("northern", "southern", "eastern", "western")

focus: sensitivity-for-precision

question: |
  {{ s.intro }} Each outcome is determined {{ s.period }}. The model was tested on the {{ s.count(m.n) }} from the
  {{ region }} region in {{ year }}. None of them was used to fit it. It flagged those with a score
  {{ "of at least" if rule == "at least" else "above" }} {{ cutoff | places(2) }}.

  {{ m | table }}

parts:
  - m.prevalence
  - m.sensitivity
  - m.precision
  - ask: In four or five sentences, report this test to {{ s.reader }}, who has not seen the table and is not a statistician.
    points: 5
    lines: 8
    hint: Say what was predicted and for which {{ s.cases }}, then the rule for a flag, then how many were found and how many flags were right.
    model: |
      We tested the model on the {{ s.count(m.n) }} from the {{ region }} region in {{ year }}, all of them new to it.
      Of these, {{ s.positive(m.positives) }} {{ s.period }} ({{ m.prevalence | percent(0) }}), and that is the outcome we
      want to predict. Flagging every score {{ "of at least" if rule == "at least" else "above" }} {{ cutoff | places(2) }}, the
      model found {{ m.tp }} of those {{ m.positives }} ({{ m.sensitivity | percent(0) }}) and missed {{ m.fn }}. It raised
      {{ m.flagged }} flags in all, of which {{ m.tp }} were right ({{ m.precision | percent(0) }}) and {{ m.fp }} were false alarms, so a flag
      {{ "is usually right, though not certain" if m.precision >= 0.7 else "is a reason to look closer, and not a finding" }}. Results may differ in other regions and years.
    checklist:
      - Names the positive class, and when the outcome is determined
      - Says which {{ s.cases }} were tested, how many, and the prevalence among them
      - States the cutoff and its rule ("{{ rule }}")
      - Gives the counts beside each rate, covering both misses and false alarms
      - Treats a flag as a prediction, and the rates as this sample's

solution:
  method: Work out the rates first. Then tell the reader what was predicted, for whom, by what rule, and with what result.
  interpretation: |
    Give counts, since they let the reader weigh the two kinds of error, where rates alone do not. With each of the {{ m.fn | plural("miss", "misses") }}, {{ s.miss }}. With each of the
    {{ m.fp | plural("false alarm") }}, {{ s.false_alarm }}.

examples:
  - given: {m: "matrix(tp=72, fp=88, fn=24, tn=616)"}
    answers: [0.12, 0.75, 0.45]
