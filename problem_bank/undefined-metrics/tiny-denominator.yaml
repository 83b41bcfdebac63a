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
  {{ s.case }}, which {{ s.was_positive if hit else s.was_negative }}.

parts:
  - m.precision
  - m.sensitivity
  - ask: One more {{ s.case }} joins the sample. It was flagged, and it {{ s.was_negative if hit else s.was_positive }}. Find the new precision.
    answer: new_precision
    explain: There are now 2 flags, and 1 of them is right.
    mistakes:
      - id: group-not-updated
        name: Leaving a new case out of its group
        answer: m.precision
        say: That is the old precision. The new flag joins the denominator.
  - ask: How should the precision of the original sample be reported?
    choices:
      - text: As a number, with the counts behind it and a word of caution
        correct: true
      - text: As undefined, since a single flag is too few for a rate to be worked out
        mistake: one-case-called-undefined
        name: Calling a rate on one case undefined
        say: Only a denominator of 0 makes a rate undefined. One case is weak evidence, but it is evidence.
      - text: As a number alone, since an exact rate needs no further comment
        name: Reporting a rate without its counts
        say: The arithmetic is exact, but a reader cannot tell {{ tp }} of 1 from {{ 100 * tp }} of 100.
    explain: The rate exists, but one more flag could move it by 50 percentage points.

solution:
  counts: The one flag is a {{ "true" if hit else "false" }} positive. The other counts follow from the totals.
  interpretation: |
    "Precision {{ m.precision | percent }}" is true here, but "{{ tp }} of 1" tells the reader how little stands
    behind it. The firmer finding is that {{ m.fnr.words }}.

examples:
  - given: {n: 100, positives: 8, hit: true}
    answers: [1, 0.125, 0.5, "As a number, with the counts"]
