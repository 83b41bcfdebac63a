title: What the errors cost
difficulty: 1

draw:
  s: story(field="insurance", rare=true)
  m: typical_matrix(400, 1500)
  miss: between(1000, 5000, step=500)
  alarm: between(100, 400, step=50)
  price: costs(miss, alarm)
  saving: price.flag_none(m) - price.total(m)

require:
  - saving > 0

expect:
  - saving == miss * m.tp - alarm * m.fp

focus: costs-swapped

question: |
  {{ s.intro }} When {{ s.miss }}, the cost is {{ miss | money }}. When {{ s.false_alarm }}, the cost is
  {{ alarm | money }}. Correct decisions cost nothing. The table shows last year's results.

  {{ m | table }}

parts:
  - ask: Total cost of the {{ s.tool }}'s errors, in dollars
    answer: price.total(m)
    id: cost
  - ask: Total cost if nothing had been flagged, in dollars
    answer: price.flag_none(m)
    id: without
    mistakes:
      - id: only-old-misses-counted
        name: Keeping the model's misses when nothing is flagged
        answer: miss * m.fn
        say: Those are only the {{ s.tool }}'s misses. With no flags, all {{ s.positives(m.positives) }} are missed.
  - ask: Saving per {{ s.case }} from using the {{ s.tool }} instead of flagging nothing, in dollars
    answer: (without - cost) / m.n
    symbol: \text{saving}
    places: 2
    explain: Spread the difference over all the {{ s.cases }}, flagged or not.

solution:
  method: Match each cost to its cell. A miss is a false negative, and a false alarm is a false positive.
  check: Counted another way, the {{ s.tool }} avoids {{ m.tp }} misses ({{ (miss * m.tp) | money }}) and adds {{ m.fp }} false alarms ({{ (alarm * m.fp) | money }}), a net saving of {{ saving | money }}.
  interpretation: |
    On these {{ s.count(m.n) }}, the {{ s.tool }} saved {{ saving | money }} against flagging nothing. Its
    {{ m.fn | plural("miss", "misses") }} cost {{ (miss * m.fn) | money }}, and its {{ m.fp }} false alarms {{ (alarm * m.fp) | money }}. Accuracy
    would count all {{ m.fn + m.fp }} errors alike.

examples:
  - given: {m: "matrix(tp=60, fp=90, fn=20, tn=630)", miss: 2000, alarm: 150}
    answers: [53500, 160000, 133.13]
