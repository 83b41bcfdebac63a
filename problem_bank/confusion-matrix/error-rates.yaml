title: Four ways to count the errors
difficulty: 1

draw:
  s: story()
  m: typical_matrix(200, 900)
  layout: any_layout()

require:
  - distinct(m.fpr, m.fnr, m.fdr, m.error_rate)

expect:
  - m.fpr + m.specificity == 1 and m.fnr + m.sensitivity == 1

focus: fdr-for-fpr

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample of {{ s.cases }} whose outcomes are known.

  {{ m | table(layout) }}

parts:
  - m.fpr
  - m.fnr
  - ask: What share of the flags were false alarms?
    answer: m.fdr
  - ask: Overall error rate
    answer: m.error_rate

solution:
  method: Each of these rates counts errors, and they differ in the group that the errors are a share of. Name the group before dividing.
  interpretation: |
    The same {{ m.fp }} false alarms are {{ m.fpr | percent }} of the {{ s.negatives(m.negatives) }} and
    {{ m.fdr | percent }} of the {{ m.flagged }} flags. People call both figures a "false alarm rate", so say which
    group you mean. The first is the chance that {{ s.a_negative_case }} gets flagged, and the second is the share of the {{ s.actions }} that would be wasted.

examples:
  - given: {m: "matrix(tp=48, fp=52, fn=12, tn=388)"}
    answers: [0.1182, 0.2, 0.52, 0.128]
