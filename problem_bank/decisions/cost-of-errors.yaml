title: What the errors cost
difficulty: 1

draw:
  s: story(rare=true)
  m: typical_matrix(400, 1500)
  miss: cost_near(s.miss_cost)
  alarm: cost_near(s.false_alarm_cost)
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
  - ask: Total cost of the {{ s.tool }}'s errors
    answer: price.total(m)
    id: cost
    unit: dollars
  - ask: Total cost if nothing had been flagged
    answer: price.flag_none(m)
    id: without
    unit: dollars
    mistakes:
      - id: only-old-misses-counted
        name: Keeping the model's misses when nothing is flagged
        answer: miss * m.fn
        say: Those are only the {{ s.tool }}'s misses. With no flags, all {{ s.positives(m.positives) }} are missed.
      - id: right-flags-charged
        answer: miss * m.positives + alarm * m.fp
        say: That keeps the false alarms. With no flags there are none.
      - id: costs-swapped
        answer: alarm * m.positives
        say: That prices the misses as false alarms. A miss costs {{ miss | money }}.
  - ask: Saving per {{ s.case }} from using the {{ s.tool }} instead of flagging nothing
    answer: (without - cost) / m.n
    symbol: \text{saving}
    places: 2
    hint: Take the cost with the {{ s.tool }} from the cost without it. Then divide by all the {{ s.cases }} in the table.
    unit: dollars
    explain: Spread the difference over all the {{ s.cases }}, flagged or not.
    mistakes:
      - id: total-for-average
        name: Giving a total where an average is asked
        answer: without - cost
        say: That is the total saving. Divide it by the {{ s.count(m.n) }}.
      - id: saving-per-flag
        name: Spreading a total over the wrong group
        answer: (without - cost) / m.flagged
        say: That divides by the flags. Spread the saving over all {{ s.count(m.n) }}.
      - id: saving-per-flag
        name: Spreading a total over the wrong group
        answer: (without - cost) / m.positives
        say: That divides by the {{ s.positive_cases }}. Spread the saving over all {{ s.count(m.n) }}.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: cost / m.n
        say: That is the {{ s.tool }}'s cost per {{ s.case }}. The saving is how far it lies below the cost of flagging nothing.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: without / m.n
        say: That is the cost per {{ s.case }} of flagging nothing. The saving is how far the {{ s.tool }} lowers it.
      - id: difference-reversed
        name: Subtracting the wrong way around
        answer: (cost - without) / m.n
        say: That is the change in cost. A saving is the old cost less the new one.
      - id: one-error-counted
        name: Counting the change in only one kind of error
        answer: miss * m.tp / m.n
        say: That counts the misses avoided, but not the false alarms added.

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
