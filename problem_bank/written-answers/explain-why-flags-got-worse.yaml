title: Explain why fewer flags are right
difficulty: 3

draw:
  s: story(tool="model", prevalence=0.08)
  cause: pick("rarer", "looser", "worse")
  n: pick(4000, 5000, 6000)
  p1: round(n * between(0.100, 0.120, step=0.001))
  p2: round(p1 * (between(0.40, 0.55, step=0.01) if cause == "rarer" else between(0.99, 1.01, step=0.005)))
  se1: between(0.62, 0.76, step=0.01)
  se2: se1 + (between(-0.01, 0.01, step=0.005) if cause == "rarer" else between(0.11, 0.15, step=0.01) * (1 if cause == "looser" else -1))
  fpr1: between(0.040, 0.070, step=0.001)
  fpr2: fpr1 * (between(0.98, 1.02, step=0.01) if cause == "rarer" else between(2.1, 2.6, step=0.1) if cause == "looser" else between(1.6, 2.0, step=0.1))
  hits: "[round(p1 * se1), round(p2 * se2)]"
  alarms: "[round((n - p1) * fpr1), round((n - p2) * fpr2)]"
  old: matrix(hits[0], alarms[0], p1 - hits[0], n - p1 - alarms[0]).as_given("Last year:")
  new: matrix(hits[1], alarms[1], p2 - hits[1], n - p2 - alarms[1]).as_given("This year:")

expect:
  - new.precision < old.precision - 0.08
  - (cause == "rarer") == (new.prevalence < 0.6 * old.prevalence) == (abs(new.sensitivity - old.sensitivity) < 0.02) == (new.fpr < 1.1 * old.fpr)

question: |
  {{ s.intro }} Each year the model is checked on {{ s.count(n) }}, chosen at random.

  {{ [["Last year", old.tp, old.fp, old.fn, old.tn], ["This year", new.tp, new.fp, new.fn, new.tn]] | table(["Sample", "TP", "FP", "FN", "TN"], "lr") }}

  Last year the prevalence was {{ old.prevalence | percent(1) }}, the sensitivity {{ old.sensitivity | percent(1) }} and the false positive rate
  {{ old.fpr | percent(1) }}. {{ s.reader | capitalize }} says: *"The share of flags that are right has dropped from {{ old.precision | percent(0) }} to
  {{ new.precision | percent(0) }}. Must we rebuild the model?"*

parts:
  - ask: This year's sensitivity
    answer: new.sensitivity
  - ask: This year's false positive rate
    answer: new.fpr
  - ask: In four or five plain sentences, explain the drop to {{ s.reader }}. Say what has and has not changed, and what to do.
    points: 4
    lines: 7
    hint:
      - Three things set the share of flags that are right. Compare each with last year's, the prevalence included.
      - If both rates rose, the model flags more freely. If they moved toward each other, it separates the classes less well.
    model: |
      {% if cause == "rarer" %}
      No, these results give no reason to rebuild it.
      {% elif cause == "looser" %}
      Not yet, since the model is flagging more freely, which need not mean that it is worse.
      {% else %}
      Probably, since the model now does worse at telling the two kinds of {{ s.case }} apart.
      {% endif %}
      It flags {{ new.sensitivity | percent(0) }} of the {{ s.positive_cases }}, against {{ old.sensitivity | percent(0) }} last year, and
      {{ new.fpr | percent(1) }} of the {{ s.negative_cases }}, against {{ old.fpr | percent(1) }}.
      {% if cause == "rarer" %}
      What has changed is that there is less to find: {{ s.positives(new.positives) }}, down from {{ old.positives }}. Right flags have fallen with them while
      false alarms have not, so a smaller share of the flags is right. Keep the model, and try a higher cutoff if the false alarms now cost more than the catches are worth.
      {% elif cause == "looser" %}
      The number of {{ s.positive_cases }} has hardly moved, so the drop comes from {{ new.fp - old.fp }} more false alarms, which came with only {{ new.tp - old.tp }} more catches.
      Find out whether the cutoff was lowered or the scores have crept up. Then set the cutoff to flag as many as last year, and rebuild only if it catches clearly fewer than it did.
      {% else %}
      The number of {{ s.positive_cases }} has hardly moved, so that is not the cause. Moving the cutoff would only trade one kind of error for the other, and both have grown.
      Check first for a fault in the data that the model is fed, and if there is none, refit it on recent {{ s.cases }}.
      {% endif %}
    checklist:
      - Compares both rates with last year's, in plain words
      - Notes that {{ s.positive_cases }} are {{ "much rarer than" if cause == "rarer" else "about as common as" }} last year
      - Puts the drop down to {{ "the rarer event, and not to a worse model" if cause == "rarer" else "freer flagging, as from a lower cutoff" if cause == "looser" else "a model that makes more errors of both kinds" }}
      - Advises {{ "keeping the model" if cause == "rarer" else "checking the cutoff before any rebuilding" if cause == "looser" else "checking its data or refitting it" }}

solution:
  method: Precision depends on the prevalence, the sensitivity and the false positive rate. Find which of them moved, and which way.
  interpretation: |
    A rarer event, a lower cutoff and a decayed model can all lower precision, and each calls for a different response. The rates within each
    actual class tell them apart, so monitor those too.

examples:
  - given: {cause: '"rarer"', n: 5000, p1: 500, p2: 250, hits: [350, 176], alarms: [225, 228]}
    answers: [0.704, 0.048]
