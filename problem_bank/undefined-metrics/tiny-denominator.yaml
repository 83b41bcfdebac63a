title: One case in the denominator
difficulty: 2

draw:
  s: story(rare=true)
  n: between(80, 300, step=10)
  positives: between(4, 12)
  hit: pick(true, true, false)
  tp: 1 if hit else 0
  fp: 0 if hit else 1
  m: matrix(tp=tp, fp=fp, fn=positives - tp, tn=n - positives - fp)
  new_precision: m.tp / (m.flagged + 1) if hit else (m.tp + 1) / (m.flagged + 1)

expect:
  - m.flagged == 1
  - defined(m.precision)
  - new_precision == 0.5

focus: one-case-called-undefined

question: |
  {{ s.intro }} In a sample of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} flagged just one
  {{ s.case }}, and that {{ s.case }} {{ s.was_positive if hit else s.was_negative }}.

parts:
  - m.precision
  - m.sensitivity
  - ask: One more {{ s.negative_case if hit else s.positive_case }} joins the sample, and is flagged. Find the new precision.
    answer: new_precision
    explain: There are now 2 flags, and 1 of them is right.
    mistakes:
      - id: group-not-updated
        name: Leaving a new case out of its group
        answer: m.precision
        say: That is the old precision. The new flag joins the denominator.
  - ask: Which describes the precision of the original sample?
    choices:
      - text: Defined, but weak evidence about future flags
        correct: true
      - text: Undefined, since a rate needs at least two flags
        mistake: one-case-called-undefined
        name: Calling a rate on one case undefined
        say: Only a denominator of 0 makes a rate undefined. One case is weak evidence, but it is evidence.
      - text: Undefined, since one of the counts in its formula is 0
        name: Calling a rate undefined because one count is 0
        say: Only the whole denominator matters, and TP + FP is 1.
      - text: Defined, and well supported by a sample of {{ s.count(n) }}
        name: Judging a rate's evidence by the whole sample's size
        say: Precision is taken over the flags, so it rests on one {{ s.case }}, however large the sample.
    explain: The rate exists, but one more flag could move it by 50 percentage points.

solution:
  counts: The one flag is a {{ "true" if hit else "false" }} positive. The other counts follow from the totals.
  interpretation: |
    "Precision {{ m.precision | percent }}" is true here, but "{{ tp }} of 1" tells the reader how little stands
    behind it. The firmer finding is that {{ m.fnr.words }}.

examples:
  - given: {n: 100, positives: 8, hit: true}
    answers: [1, 0.125, 0.5, "Defined, but weak"]
