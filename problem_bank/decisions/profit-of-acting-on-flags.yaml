title: Act on the flags, on everything, or not at all
difficulty: 2

draw:
  ratio: pick(1.2, 1.5, 2, 3, 4, 8, 12, 15, 20)
  keep_any: between(1, 8) == 1
  s: story(field="insurance", cost_ratio=ratio)
  m: typical_matrix(400, 1500)
  fee: cost_near(s.false_alarm_cost)
  benefit: round(fee * ratio)
  value: payoffs(tp=benefit - fee, fp=-fee)
  by_model: value.total(m, "flags")
  by_all: value.flag_all(m)
  best: max(by_model, by_all, 0)

require:
  - distinct(by_model, by_all, 0) and m.precision > m.false_omission_rate
  # Left alone, acting on the flags would nearly always win.
  - keep_any or best != by_model

expect:
  - by_model == benefit * m.tp - fee * m.flagged

focus: contact-cost-on-false-alarms

question: |
  {{ s.intro }} Each {{ s.action }} costs {{ fee | money }}, whatever the outcome. For {{ s.a_target }}, the
  {{ s.action }} also brings a benefit of {{ benefit | money }} on average. With no {{ s.action }} there is no cost and no benefit.
  The table shows the results on a test sample. Write a loss as a negative profit.

  {{ m | table }}

parts:
  - ask: Profit from {{ s.an_action }} for each flagged {{ s.case }}
    answer: by_model
    hint: Every flag costs {{ fee | money }}, right or wrong. Only the true positives bring the benefit.
    unit: dollars
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * m.tp - fee * m.fp
        say: That charges only for the false alarms. The {{ m.tp }} correct flags cost {{ fee | money }} each, too.
      - id: contact-cost-left-out
        answer: benefit * m.tp
        say: That is the benefit alone. The {{ m.flagged }} {{ s.actions }} have to be paid for.
      - id: value-on-every-contact
        answer: (benefit - fee) * m.flagged
        say: That gives every flag the benefit, which only the true positives bring.
      - id: misses-charged
        name: Charging a missed benefit as a cost
        answer: by_model - benefit * m.fn
        say: That also charges for the misses. With no {{ s.action }} there is no cost and no benefit.
      - id: other-plan-priced
        answer: benefit * m.positives - fee * m.flagged
        say: That counts a benefit for every actual positive. Only the flagged ones get {{ s.an_action }}.
  - ask: Profit from {{ s.an_action }} for every {{ s.case }}
    answer: by_all
    hint: All {{ s.count(m.n) }} cost {{ fee | money }} each. Every actual positive brings the benefit, flagged or not.
    unit: dollars
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * m.positives - fee * m.negatives
        say: That charges only for the {{ s.negative_cases }}. All {{ m.n }} {{ s.actions }} have to be paid for.
      - id: contact-cost-left-out
        answer: benefit * m.positives
        say: That is the benefit alone. All {{ m.n }} {{ s.actions }} have to be paid for.
      - id: value-on-every-contact
        answer: (benefit - fee) * m.n
        say: That gives every {{ s.case }} the benefit, which only the actual positives bring.
      - id: other-plan-priced
        answer: benefit * m.tp - fee * m.n
        say: That counts a benefit only for the true positives. This plan reaches the false negatives too.
  - ask: Which plan does best on this sample?
    hint: Set your two profits beside that of doing nothing, which is $0.
    shuffle: false
    choices:
      - text: Act on none of the {{ s.cases }}.
        correct: by_model < 0 and by_all < 0
        name: &plan Choosing a plan with a lower profit
        say: That earns nothing, and another plan makes a profit.
      - text: Act only on the flags.
        correct: by_model > 0 and by_model > by_all
        name: *plan
        say: Another plan does better. Compare with acting on everything, and with the $0 from doing nothing.
      - text: Act on all of the {{ s.cases }}.
        correct: by_all > 0 and by_all > by_model
        name: *plan
        say: Another plan does better. Compare with acting on the flags, and with the $0 from doing nothing.
    explain: Acting on none gives $0, on the flagged ones {{ by_model | money }}, and on all of them {{ by_all | money }}.

solution:
  method: Give each cell its net value $v$. A true positive earns the benefit less the cost of the {{ s.action }}, a false positive loses that cost, and the unflagged cells are worth 0.
  check: Counted another way, the {{ m.flagged }} flags cost {{ (fee * m.flagged) | money }} and bring in {{ (benefit * m.tp) | money }}, which leaves {{ by_model | money }}.
  interpretation: |
    A group is worth acting on if more than {{ (fee / benefit) | percent }} of it is positive, which is the cost over the benefit. That
    share is {{ m.precision | percent }} among the flagged {{ s.cases }} and {{ m.false_omission_rate | percent }} among the rest, so
    {{ "neither group pays its way" if best == 0 else "both groups pay their way" if best == by_all else "only the flags pay their way" }}.
    Always set a model against the two plans that need no model.

examples:
  - given: {m: "matrix(tp=60, fp=90, fn=20, tn=630)", fee: 100, benefit: 600}
    answers: [21000, -32000, Act only]
