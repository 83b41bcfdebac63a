title: Explain why one group is flagged more
difficulty: 3

draw:
  s: story(tool="model", prevalence=0.12)
  cause: pick("common", "alarms", "misses")
  names: sample(["North", "South", "East", "West"], 2)
  sizes: sample([2000, 2500, 3000, 4000], 2)
  p: between(0.130, 0.160, step=0.002)
  se: between(0.76, 0.86, step=0.01)
  fpr: between(0.040, 0.060, step=0.002)
  positives: '[round(sizes[0] * p), round(sizes[1] * p * (pick(0.45, 0.5, 0.55) if cause == "common" else pick(0.99, 1, 1.01)))]'
  hits: '[round(positives[0] * se), round(positives[1] * (se - (between(0.28, 0.36, step=0.01) if cause == "misses" else pick(-0.01, 0.01))))]'
  alarms: '[round((sizes[0] - positives[0]) * fpr * (between(2.2, 2.8, step=0.1) if cause == "alarms" else pick(0.97, 1.03))), round((sizes[1] - positives[1]) * fpr)]'
  more: matrix(hits[0], alarms[0], positives[0] - hits[0], sizes[0] - positives[0] - alarms[0]).as_given(names[0] ~ ":")
  less: matrix(hits[1], alarms[1], positives[1] - hits[1], sizes[1] - positives[1] - alarms[1]).as_given(names[1] ~ ":")

expect:
  - more.share_flagged > less.share_flagged + 0.025
  - (cause == "common") == (abs(more.prevalence - less.prevalence) > 0.005)
  - (cause == "alarms") == (abs(more.fpr - less.fpr) > 0.005)
  - (cause == "misses") == (abs(more.sensitivity - less.sensitivity) > 0.02)

question: |
  {{ s.intro }} The model was tested in two regions, with the same cutoff.

  {{ [[names[0], more.tp, more.fp, more.fn, more.tn, more.n], [names[1], less.tp, less.fp, less.fn, less.tn, less.n]] | table(["Region", "TP", "FP", "FN", "TN", "Total"], "lr") }}

  {{ s.reader | capitalize }} says: *"The model flags {{ more.share_flagged | percent(0) }} of the {{ s.cases }} in the {{ names[0] }}, and only
  {{ less.share_flagged | percent(0) }} in the {{ names[1] }}. Is it treating the regions unequally?"*

parts:
  - ask: Work out these rates for each region.
    points: 2
    places: 3
    fill:
      - [Region, Sensitivity, False positive rate]
      - ["names[0]", blank(more.sensitivity), blank(more.fpr)]
      - ["names[1]", blank(less.sensitivity), blank(less.fpr)]
  - ask: In four or five plain sentences, answer {{ s.reader }}. Say what does and does not explain the gap, and what to do.
    points: 4
    lines: 7
    hint:
      - Compare like with like. Is {{ s.a_positive_case }} as likely to be flagged in each region? Is {{ s.a_negative_case }}?
      - Work out each region's prevalence too.
    model: |
      {% if cause == "common" %}
      No, it makes each kind of error at about the same rate in both regions.
      {% elif cause == "alarms" %}
      Yes, it raises false alarms far more readily in the {{ names[0] }}.
      {% else %}
      Yes, it misses far more of the {{ s.positive_cases }} in the {{ names[1] }}.
      {% endif %}
      It flags {{ more.sensitivity | percent(0) }} of the {{ s.positive_cases }} in the {{ names[0] }} and {{ less.sensitivity | percent(0) }} in the {{ names[1] }}; for
      {{ s.negative_cases }} the figures are {{ more.fpr | percent(1) }} and {{ less.fpr | percent(1) }}.
      {% if cause == "common" %}
      The gap arises because {{ s.positive_cases }} are more common in the {{ names[0] }}, at {{ more.prevalence | percent(0) }} against {{ less.prevalence | percent(0) }}.
      Forcing the regions to the same share of flags would make their error rates unequal. I would leave the model as it is, and confirm that outcomes are recorded in the same way in both.
      {% else %}
      In each region {{ s.positive_cases }} make up about {{ p | percent(0) }} of the total, so a real difference in risk does not explain the gap.
      {% if cause == "alarms" %}
      The {{ names[0] }} bears the harm, each time {{ s.false_alarm }}. I would find which inputs push up its scores, correct the model, and test both regions again.
      {% else %}
      The trouble lies in the region with fewer flags, where it happens more often that {{ s.miss }}. I would find out what the model fails to see in the {{ names[1] }}, correct it, and test both regions again.
      {% endif %}
      {% endif %}
    checklist:
      - Compares the regions within each actual class, and not just by the share flagged
      - Notes that {{ s.positive_cases }} are {{ "more common in the " ~ names[0] if cause == "common" else "about equally common in both" }}
      - Concludes that {{ "the error rates are about equal" if cause == "common" else "the " ~ names[0] ~ " has a much higher rate of false alarms" if cause == "alarms" else "the " ~ names[1] ~ " has a much higher rate of misses" }}
      - '{{ "Gives a next step that does not force the shares flagged to match, such as keeping the model" if cause == "common" else "Advises finding or correcting the cause in that region" }}'

solution:
  method: The share flagged mixes how common the event is with how the model treats each class. Separate the two.
  interpretation: |
    A gap in the share flagged does not by itself show unequal treatment. Equal error rates are one standard of fairness, and an equal share of right flags is another. Where the prevalence differs, an imperfect
    model generally cannot meet both, so say which you checked.

examples:
  - given: {cause: '"alarms"', sizes: [2000, 4000], positives: [300, 600], hits: [240, 486], alarms: [204, 170]}
    answers: [0.8, 0.12, 0.81, 0.05]
