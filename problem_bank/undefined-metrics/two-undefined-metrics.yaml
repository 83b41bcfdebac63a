title: Two empty groups
difficulty: 2

draw:
  s: story()
  n: between(6, 40)
  events: pick(true, false)
  m: matrix(tp=0, fp=0, fn=n, tn=0) if events else matrix(tp=0, fp=n, fn=0, tn=0)

expect:
  - undefined(m.precision) == events
  - undefined(m.specificity) == events
  - undefined(m.sensitivity) != events
  - undefined(m.npv) != events
  - m.accuracy == 0

focus: zero-for-undefined

question: |
  {{ s.intro }} A review looks at a file of {{ s.count(n) }} that staff had set aside. All {{ n }}
  {{ s.were_positive if events else s.were_negative }}, and the {{ s.tool }} had flagged
  {{ "none" if events else "every one" }} of them.

parts: [m.precision, m.sensitivity, m.specificity, m.npv]

solution:
  counts: Every {{ s.case }} in the review is a false {{ "negative" if events else "positive" }}, so the other three cells are 0.
  interpretation: |
    Two rates are missing, for different reasons.
    {% if events %}
    Precision is undefined because of what the {{ s.tool }} did: it flagged none of them. Specificity is undefined
    because of what the sample holds: no {{ s.negative_cases }}.
    {% else %}
    The NPV is undefined because of what the {{ s.tool }} did: it flagged them all. Sensitivity is undefined
    because of what the sample holds: no {{ s.positive_cases }}.
    {% endif %}
    The other two are measured zeros, each 0 of {{ n }}. Since staff picked these {{ s.cases }} out,
    none of this describes the {{ s.tool }} in ordinary use.

examples:
  - given: {n: 14, events: true}
    answers: [undefined, 0, undefined, 0]
  - given: {n: 9, events: false}
    answers: [0, undefined, 0, undefined]
