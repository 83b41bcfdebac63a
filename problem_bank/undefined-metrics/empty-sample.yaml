title: No cases at all
difficulty: 1

draw:
  s: story()
  n: between(300, 2000, step=50)
  month: pick("January", "March", "April", "June", "September", "November")
  m: matrix(tp=0, fp=0, fn=0, tn=0)

expect:
  - undefined(m.accuracy) and undefined(m.prevalence) and undefined(m.sensitivity) and undefined(m.precision)
  - m.fp + m.fn == 0

focus: one-for-undefined

question: |
  {{ s.intro }} Last year the {{ s.tool }} was applied to {{ s.count(n) }}, none of them in {{ month }}, when
  the system was being replaced. A dashboard shows each month separately. What should it show for {{ month }}?

parts:
  - ask: Number of {{ s.cases }} misclassified
    answer: m.fp + m.fn
    symbol: \text{errors}
    explain: A count needs no denominator, so it exists even for an empty month.
  - m.accuracy
  - m.sensitivity
  - m.precision

solution:
  counts: The {{ s.count(n) }} all belong to other months, so each count for {{ month }} is 0.
  interpretation: |
    The dashboard should say "no {{ s.cases }} in {{ month }}". Making no errors in 0 {{ s.cases }} is not an
    accuracy of 100%, and getting none right is not 0%. Either number would distort an average of the monthly rates.

examples:
  - answers: [0, undefined, undefined, undefined]
