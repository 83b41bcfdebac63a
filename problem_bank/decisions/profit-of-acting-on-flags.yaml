title: Act on the flags, on everything, or not at all
difficulty: 2

draw:
  s: story(field="insurance", rare=true)
  m: typical_matrix(400, 1500)
  fee: between(100, 250, step=25)
  benefit: fee * pick(2, 2, 3, 5, 10, 20, 30, 40)
  value: payoffs(tp=benefit - fee, fp=-fee)
  by_model: value.total(m, "flags")
  by_all: value.flag_all(m)
  best: max(by_model, by_all, 0)

require:
  - distinct(by_model, by_all, 0)

expect:
  - by_model == benefit * m.tp - fee * m.flagged

focus: contact-cost-on-false-alarms

question: |
  {{ s.intro }} Following up {{ s.a_case }} costs {{ fee | money }}, whatever the outcome. For {{ s.a_positive_case }}, the
  follow-up also brings a benefit of {{ benefit | money }} on average. With no follow-up there is no cost and no benefit.
  The table shows the results on a test sample. Write a loss as a negative profit.

  {{ m | table }}

parts:
  - ask: Profit from following up the flagged {{ s.cases }}, in dollars
    answer: by_model
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * m.tp - fee * m.fp
        say: That charges only for the false alarms. The {{ m.tp }} correct flags cost {{ fee | money }} each to follow up, too.
  - ask: Profit from following up all the {{ s.cases }}, in dollars
    answer: by_all
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * m.positives - fee * m.negatives
        say: That charges only for the {{ s.negative_cases }}. All {{ m.n }} follow-ups have to be paid for.
  - ask: Which plan does best on this sample?
    shuffle: false
    choices:
      - text: Follow up none of the {{ s.cases }}.
        correct: best == 0
        say: That earns nothing, and another plan earns {{ best | money }}.
      - text: Follow up only the flags.
        correct: best == by_model
        say: That gives {{ by_model | money }}, and another plan gives {{ best | money }}.
      - text: Follow up all of the {{ s.cases }}.
        correct: best == by_all
        say: That gives {{ by_all | money }}, and another plan gives {{ best | money }}.
    explain: Following up none gives $0, the flagged ones {{ by_model | money }}, and all of them {{ by_all | money }}.

solution:
  method: Give each cell its net value $v$. A true positive earns the benefit less the fee for the follow-up, a false positive loses the fee, and the unflagged cells are worth 0.
  check: Counted another way, the {{ m.flagged }} flags cost {{ (fee * m.flagged) | money }} and bring in {{ (benefit * m.tp) | money }}, which leaves {{ by_model | money }}.
  interpretation: |
    A group is worth following up if more than {{ (fee / benefit) | percent }} of it is positive, which is the fee over the benefit. That
    share is {{ m.precision | percent }} among the flagged {{ s.cases }} and {{ m.false_omission_rate | percent }} among the rest, so
    {{ "neither group pays its way" if best == 0 else "both groups pay their way" if best == by_all else "only the flags pay their way" }}.
    Always set a model against the two plans that need no model.

examples:
  - given: {m: "matrix(tp=60, fp=90, fn=20, tn=630)", fee: 100, benefit: 600}
    answers: [21000, -32000, Follow up only]
