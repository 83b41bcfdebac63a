title: How many flags, and how many are right?
difficulty: 1

draw:
  s: story()
  source: typical_matrix(200, 900)
  n: source.n
  positives: source.positives
  missed: source.fn
  false_alarms: source.fp
  m: matrix(tp=positives - missed, fp=false_alarms, fn=missed, tn=n - positives - false_alarms)

require:
  - missed > 1 and false_alarms > 1

focus: sensitivity-for-precision

question: |
  {{ s.intro }} In a sample of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} missed
  {{ missed }} of those, and wrongly flagged {{ s.negatives(false_alarms) }}.

parts:
  - ask: How many {{ s.cases }} were flagged in all?
    answer: m.flagged
    hint: Flags come from both classes. First find how many of the {{ s.positive_cases }} were not missed.
    mistakes:
      - id: only-true-flags-counted
        name: Counting only the true positives as flags
        answer: m.tp
        say: Those are only the correct flags. The {{ false_alarms }} false alarms were flagged too.
      - id: misses-counted-as-flags
        name: Counting the missed positives as flags
        answer: positives + false_alarms
        say: That includes the {{ s.positives(missed) }} that the {{ s.tool }} missed.
      - id: errors-counted-as-flags
        name: Counting the errors as the flags
        answer: missed + false_alarms
        say: That counts the errors. A miss is not flagged, and a true positive is.
      - id: misses-counted-as-flags
        answer: positives + missed + false_alarms
        say: That adds the misses to the {{ s.positive_cases }}. Subtract them, since they were not flagged.
  - ask: What share of all the {{ s.cases }} were flagged?
    answer: m.share_flagged
  - ask: What share of the flags were right?
    answer: m.precision

solution:
  method: Flags come from both classes, so find the true positives first and add the false positives. Then divide by the group that each question names.
  interpretation: |
    Acting on every flag means {{ m.flagged }} {{ s.actions }}, to reach {{ m.tp }} {{ s.targets }}. The number
    of flags measures the workload; it is not the number of {{ s.positive_cases }}, which is {{ positives }}.

examples:
  - given: {n: 500, positives: 60, missed: 12, false_alarms: 32}
    answers: [80, 0.16, 0.6]
