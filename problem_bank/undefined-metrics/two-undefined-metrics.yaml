title: Two empty groups
difficulty: 2

draw:
  s: story()
  n: between(6, 40)
  events: pick(true, false)
  m: matrix(tp=0, fp=0, fn=n, tn=0) if events else matrix(tp=0, fp=n, fn=0, tn=0)
  extra: between(2, 4)
  cell: pick("tp", "tn", "fp" if events else "fn")
  later: >-
    matrix(
      extra if cell == "tp" else 0, extra if cell == "fp" else m.fp, extra if cell == "fn" else m.fn, extra if cell == "tn" else 0
    ).as_given("With the " ~ extra ~ " added:")
  gaps: (["precision", "specificity"] if events else ["sensitivity", "npv"])

expect:
  - undefined(m.precision) == events
  - undefined(m.specificity) == events
  - undefined(m.sensitivity) != events
  - undefined(m.npv) != events
  - m.accuracy == 0
  - defined(later[gaps[0]]) or defined(later[gaps[1]])

focus: zero-for-undefined

question: |
  {{ s.intro }} A review looks at a file of {{ s.count(n) }} that staff had set aside. All {{ n }}
  {{ s.were_positive if events else s.were_negative }}, and the {{ s.tool }} had flagged
  {{ "none" if events else "every one" }} of them.

parts:
  - m.precision
  - m.sensitivity
  - m.specificity
  - m.npv
  - ask: >-
      The file now gains {{ s.positives(extra) if cell in ["tp", "fn"] else s.negatives(extra) }}, and the {{ s.tool }} had
      {{ "flagged" if cell in ["tp", "fp"] else "not flagged" }} them. Find the {{ gaps[0] }} of the enlarged file.
    answer: later[gaps[0]]
  - ask: Find the {{ "specificity" if events else "negative predictive value" }} of the enlarged file in (e).
    answer: later[gaps[1]]

solution:
  counts: Every {{ s.case }} in the review is a false {{ "negative" if events else "positive" }}, so the other three cells are 0.
  interpretation: |
    A group can be empty because of what the {{ s.tool }} did or of what the sample holds, and the original file has one of each.
    {% if events %}
    Precision is undefined because of what the {{ s.tool }} did: it flagged none of them. Specificity is undefined
    because of what the sample holds: no {{ s.negative_cases }}.
    {% else %}
    The NPV is undefined because of what the {{ s.tool }} did: it flagged them all. Sensitivity is undefined
    because of what the sample holds: no {{ s.positive_cases }}.
    {% endif %}
    The other two are measured zeros, each 0 of {{ n }}. The added {{ s.cases }} fill
    {{ "both" if cell in ["fp", "fn"] else "only one" }} of the empty groups. Since staff picked these {{ s.cases }} out,
    none of this describes the {{ s.tool }} in ordinary use.

examples:
  - given: {n: 14, events: true, extra: 2, cell: '"tn"'}
    answers: [undefined, 0, undefined, 0, undefined, 1]
  - given: {n: 9, events: false, extra: 3, cell: '"fn"'}
    answers: [0, undefined, 0, undefined, 0, 0]
