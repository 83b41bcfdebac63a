title: One case in the denominator
difficulty: 2

draw:
  s: story(rare=true)
  n: between(80, 300, step=10)
  positives: between(4, 12)
  hit: pick(true, false)
  tp: 1 if hit else 0
  fp: 0 if hit else 1
  m: matrix(tp=tp, fp=fp, fn=positives - tp, tn=n - positives - fp)
  next_hit: pick(true, false)
  right_flags: tp + 1 if next_hit else tp
  subject: pick("precision", "specificity", "emptied")

expect:
  - m.flagged == 1
  - defined(m.precision)

question: |
  {{ s.intro }} In a sample of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} flagged just one
  {{ s.case }}, and that {{ s.case }} {{ s.was_positive if hit else s.was_negative }}.

parts:
  - m.precision
  - m.sensitivity
  - ask: One more {{ s.positive_case if next_hit else s.negative_case }} joins the sample, and is flagged. Find the new precision.
    answer: (m.tp + 1) / (m.flagged + 1) if next_hit else m.tp / (m.flagged + 1)
    unit: rate
    symbol: \text{new precision}
    hint: Decide which cell the new {{ s.case }} belongs to, and count the flags again.
    explain: There are now 2 flags, and {{ ["neither is", "1 of them is", "both are"][right_flags] }} right.
    mistakes:
      - id: group-not-updated
        name: Leaving a new case out of its group
        answer: m.precision
        say: That is the old precision. The new flag joins the denominator.
      - id: group-not-updated
        answer: right_flags
        say: That still divides by 1. The new flag joins the denominator.
      - id: new-case-in-wrong-cell
        name: Putting a new case in the wrong cell
        answer: (tp if next_hit else tp + 1) / 2
        say: A flagged {{ s.positive_case if next_hit else s.negative_case }} is a {{ "true" if next_hit else "false" }} positive.
      - id: sensitivity-for-precision
        answer: right_flags / (positives + 1 if next_hit else positives)
        say: That is the new sensitivity. Precision is taken over the flags.
  - ask: |
      {% if subject == "emptied" %}
      Suppose that the one flagged {{ s.case }} were dropped from the original sample. Which would describe the precision?
      {% else %}
      Which describes the {{ subject }} of the original sample?
      {% endif %}
    hint: Count the {{ s.cases }} in this rate's denominator. That number decides both whether it exists and how firm it is.
    choices:
      - text: Defined, but it rests on a single {{ s.case }}
        correct: subject == "precision"
        say: '{{ "With that flag gone, no flag is left to divide by." if subject == "emptied" else "Specificity is taken over the " ~ s.negative_cases ~ ", not over the flags." }}'
      - text: Defined, and it rests on many {{ s.cases }}
        correct: subject == "specificity"
        name: Judging a rate's evidence by the whole sample's size
        say: Precision is taken over the flags alone, however large the sample.
      - text: Undefined, since its group is empty
        correct: subject == "emptied"
        mistake: undefined-for-empty-cell
        say: The {{ "flags" if subject == "precision" else s.negative_cases }} are its group, and that group is not empty.
      - text: Undefined, since its group has just one member
        mistake: one-case-called-undefined
        name: Calling a rate on one case undefined
        say: Only a denominator of 0 makes a rate undefined. One case is weak evidence, but it is evidence.
    explain: |
      {% if subject == "precision" %}
      The rate exists, but one more flag could move it by 50 percentage points.
      {% elif subject == "specificity" %}
      It is taken over the {{ s.negatives(m.negatives) }}, however few the flags.
      {% else %}
      TP + FP would go from 1 to 0.
      {% endif %}

solution:
  counts: The one flag is a {{ "true" if hit else "false" }} positive. The other counts follow from the totals.
  interpretation: |
    "Precision {{ m.precision | percent }}" is true here, but "{{ tp }} of 1" tells the reader how little stands
    behind it. The firmer finding is that {{ m.fnr.words }}.
  mistake: Answering undefined in (a). Only a denominator of 0 makes a rate undefined. One flag is weak evidence, but it is evidence.

examples:
  - given: {n: 100, positives: 8, hit: true, next_hit: false, subject: '"precision"'}
    answers: [1, 0.125, 0.5, "Defined, but"]
  - given: {n: 100, positives: 8, hit: false, next_hit: false, subject: '"emptied"'}
    answers: [0, 0, 0, "Undefined, since its group is empty"]
