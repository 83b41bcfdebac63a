title: "Case study: a vendor's claim from a balanced sample"
difficulty: 3

draw:
  ratio: pick(3, 3, 4, 4, 5, 6, 8)
  s: story(field="insurance", rare=true, cost_ratio=ratio)
  prevalence: typical_prevalence(low=0.02, high=0.06)
  size: pick(200, 300, 400, 500)
  sensitivity: between(0.75, 0.90, step=0.05)
  specificity: pick(0.82, 0.84, 0.86, 0.88, 0.92)
  study: matrix_from_totals(size, size, sensitivity, specificity).as_given()
  n: pick(10000, 20000, 30000)
  year: matrix_from_rates(n, prevalence, sensitivity, specificity)
  fee: cost_near(s.false_alarm_cost)
  benefit: fee * ratio
  value: payoffs(tp=benefit - fee, fp=-fee)
  profit: value.total(year)

require:
  - abs(year.precision - fee / benefit) > 0.02

expect:
  - year.precision < 0.5 and study.precision > fee / benefit
  - (profit > 0) == (year.precision > fee / benefit)

focus: sample-value-kept

question: |
  {{ s.intro }} The model comes from a vendor, and is on trial. The vendor tested it on random samples of {{ s.positives(size) }} and
  {{ s.negatives(size) }}, and says that "the great majority of our flags are right".

  {{ study | table }}

  The buyer expects {{ s.count(n) }} next year, with a prevalence of {{ prevalence | percent }}. Every flag would lead to {{ s.an_action }},
  at a cost of {{ fee | money }}. When the flag is correct, that brings a benefit of {{ benefit | money }} on average, before that cost.
  Assume that, within each actual class, the model will perform as it did for the vendor. Write a loss as a negative profit.

parts:
  - ask: Precision in the vendor's sample
    answer: study.precision
  - ask: Expected number of true positives next year
    answer: year.tp
    hint: Find the sensitivity in the vendor's table. Apply it to next year's {{ s.positive_cases }}, which are {{ prevalence | percent }} of the {{ s.count(n) }}.
    mistakes:
      - id: sample-counts-kept
        name: Carrying a sample's counts over to a population with another mix
        answer: n * study.tp / study.n
        say: That scales up the vendor's table, in which half of the {{ s.cases }} are positive. Next year {{ prevalence | percent }} are.
      - id: sample-counts-kept
        name: Carrying a sample's counts over to a population with another mix
        answer: study.tp
        say: That is the count in the vendor's sample. Apply its rate to next year's {{ s.positive_cases }}.
      - id: precision-for-sensitivity
        answer: year.positives * study.precision
        say: That applies the vendor's precision. The share of the {{ s.positive_cases }} flagged is the sensitivity.
  - ask: Expected number of false positives next year
    answer: year.fp
    hint: Find the false positive rate in the vendor's table. Apply it to next year's {{ s.negative_cases }}.
    mistakes:
      - id: sample-counts-kept
        name: Carrying a sample's counts over to a population with another mix
        answer: n * study.fp / study.n
        say: That scales up the vendor's table, in which half of the {{ s.cases }} are negative. Next year {{ (1 - prevalence) | percent }} are.
      - id: sample-counts-kept
        name: Carrying a sample's counts over to a population with another mix
        answer: study.fp
        say: That is the count in the vendor's sample. Apply its rate to next year's {{ s.negative_cases }}.
      - id: fdr-for-fpr
        answer: year.negatives * (1 - study.precision)
        say: That applies the share of the vendor's flags that were wrong. Use the share of the {{ s.negative_cases }} that were flagged.
  - ask: Expected precision next year
    answer: year.precision
    mistakes:
      - id: sample-value-kept
        answer: study.precision
        say: That is the vendor's figure, which holds only when half of the {{ s.cases }} are positive.
  - ask: Expected profit from acting on next year's flags
    answer: profit
    points: 2
    hint: Every flag costs {{ fee | money }}, right or wrong. Only the true positives bring the benefit.
    unit: dollars
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * year.tp - fee * year.fp
        say: That charges only for the false alarms. The {{ year.tp }} correct flags cost {{ fee | money }} each, too.
      - id: contact-cost-left-out
        answer: benefit * year.tp
        say: That is the benefit alone. The {{ year.flagged }} {{ s.actions }} have to be paid for.
      - id: sample-value-kept
        answer: benefit * study.tp - fee * study.flagged
        say: That is the profit on the vendor's sample. Use next year's counts.
      - id: value-on-every-contact
        answer: (benefit - fee) * year.flagged
        say: That gives every flag the benefit, which only the true positives bring.
      - id: misses-charged
        name: Charging a missed benefit as a cost
        answer: profit - benefit * year.fn
        say: That also charges for the misses, which have no cost and no benefit here.
  - ask: In four to six sentences, advise {{ s.reader }}, who is not a statistician, on whether to adopt the model. Respond to what the vendor says.
    points: 5
    lines: 9
    hint:
      - Let the sign of (e) decide your advice, and open with it.
      - 'Then explain why (a) and (d) differ: what share of the vendor''s sample was positive, and what share of next year''s is?'
    model: |
      I recommend that we {{ "adopt the model, provided that its price is well below" if profit > 0 else "do not adopt the model as it stands: acting on its flags would lose about" }}
      {{ abs(profit) | roughly | money }} a year{{ ", which is what its flags should earn after the cost of acting on them" if profit > 0 }}. What the vendor says is true of its own test, but half of
      the {{ s.cases }} there {{ s.were_positive }}, against {{ prevalence | percent }} of ours. We should expect about {{ year.tp | roughly }} correct flags a year and
      {{ year.fp | roughly }} false alarms, so about {{ year.precision | percent(0) }} of the flags would be right, and we would still miss some {{ year.fn | roughly }} {{ s.positive_cases }}.
      Acting on the flags pays only if more than about {{ (fee / benefit) | percent(0) }} of them are right, so
      {{ "the model clears the bar, though staff should expect most flags to lead nowhere" if profit > 0 else "the model falls short" }}.
      These figures assume that our {{ s.cases }} resemble the vendor's, so
      {{ "we should confirm them in a pilot before committing" if profit > 0 else "before looking again I would ask for a test on our own data, with a stricter cutoff" }}.
    checklist:
      - Advises {{ "in favor of" if profit > 0 else "against" }} the model, and says so at the start
      - Explains in plain words why the vendor's share of correct flags will not carry over
      - Gives next year's correct flags and false alarms as counts
      - States the expected {{ "profit" if profit > 0 else "loss" }} in dollars
      - Names an assumption, and a next step that would test it

solution:
  method: The vendor chose the mix of classes, so only the rates within each class can be trusted. Apply those to next year's {{ s.cases }}, and then put a net value $v$ on each kind of flag, which is any benefit less the cost of the {{ s.action }}.
  counts: The vendor's sample, in the first table, has a sensitivity of ${{ study.tp }}/{{ size }} = {{ sensitivity }}$ and a specificity of ${{ study.tn }}/{{ size }} = {{ specificity }}$. The second table applies those rates to next year.
  check: Next year's {{ year.flagged }} flags cost {{ (fee * year.flagged) | money }} and bring in {{ (benefit * year.tp) | money }}, which leaves {{ profit | money }}.
  interpretation: |
    The share of flags that are right falls from {{ study.precision | percent }} to {{ year.precision | percent }} with no change in the model. When
    someone quotes a precision, ask what the prevalence was in their sample.

examples:
  - given: {size: 200, sensitivity: 0.80, specificity: 0.90, n: 10000, prevalence: 0.04, fee: 100, benefit: 600}
    answers: [0.8889, 320, 960, 0.25, 64000]
