title: "Case study: a vendor's claim from a balanced sample"
difficulty: 3

draw:
  s: story(field="insurance", rare=true)
  prevalence: typical_prevalence(low=0.02, high=0.06)
  size: pick(200, 300, 400, 500)
  sensitivity: between(0.75, 0.90, step=0.05)
  specificity: pick(0.82, 0.84, 0.86, 0.88, 0.92)
  study: matrix_from_totals(size, size, sensitivity, specificity).as_given()
  n: pick(10000, 20000, 30000)
  year: matrix_from_rates(n, prevalence, sensitivity, specificity)
  fee: between(100, 250, step=50)
  benefit: fee * pick(2, 3, 4, 6, 8, 10)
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

  The insurer expects {{ s.count(n) }} next year, with a prevalence of {{ prevalence | percent }}. Every flag would be followed up,
  at a cost of {{ fee | money }}. Following up a correct flag brings a benefit of {{ benefit | money }} on average, before that cost.
  Assume that, within each actual class, the model will perform as it did for the vendor. Write a loss as a negative profit.

parts:
  - ask: Precision in the vendor's sample
    answer: study.precision
  - ask: Expected number of true positives next year
    answer: year.tp
  - ask: Expected number of false positives next year
    answer: year.fp
  - ask: Expected precision next year
    answer: year.precision
    mistakes:
      - id: sample-value-kept
        answer: study.precision
        say: That is the vendor's figure, which holds only when half of the {{ s.cases }} are positive.
  - ask: Expected profit from following up next year's flags, in dollars
    answer: profit
    points: 2
    mistakes:
      - id: contact-cost-on-false-alarms
        answer: benefit * year.tp - fee * year.fp
        say: That charges only for the false alarms. The {{ year.tp }} correct flags cost {{ fee | money }} each to follow up, too.
  - ask: In four to six sentences, advise {{ s.reader }}, who is not a statistician, on whether to adopt the model. Respond to what the vendor says.
    points: 5
    lines: 9
    model: |
      I recommend that we {{ "adopt the model, provided that its price is well below" if profit > 0 else "do not adopt the model as it stands: following up its flags would lose about" }}
      {{ abs(profit) | money }} a year{{ ", which is what its flags should earn after the cost of following them up" if profit > 0 }}. What the vendor says is true of its own test, but half of
      the {{ s.cases }} there {{ s.were_positive }}, against {{ prevalence | percent }} of ours. We should expect about {{ year.flagged }} flags a year, of
      which {{ year.tp }} ({{ year.precision | percent(0) }}) would be right and {{ year.fp }} would be false alarms, and we would still miss {{ year.fn }}.
      Following up pays only if more than {{ (fee / benefit) | percent }} of the flags are right, so
      {{ "the model clears the bar, though staff should expect most flags to lead nowhere" if profit > 0 else "the model falls short" }}.
      These figures assume that our {{ s.cases }} resemble the vendor's, so
      {{ "we should confirm them in a pilot before committing" if profit > 0 else "before looking again I would ask for a test on our own data, with a stricter cutoff" }}.
    checklist:
      - Advises {{ "in favor of" if profit > 0 else "against" }} the model, and says so at the start
      - Explains in plain words why the vendor's share of correct flags will not carry over
      - Gives next year's flags, correct flags and false alarms as counts
      - States the expected {{ "profit" if profit > 0 else "loss" }} in dollars
      - Names an assumption, and a next step that would test it

solution:
  method: The vendor chose the mix of classes, so only the rates within each class can be trusted. Apply those to next year's {{ s.cases }}, and then put a net value $v$ on each kind of flag, which is any benefit less the fee for following it up.
  counts: The vendor's sample, in the first table, has a sensitivity of ${{ study.tp }}/{{ size }} = {{ sensitivity }}$ and a specificity of ${{ study.tn }}/{{ size }} = {{ specificity }}$. The second table applies those rates to next year.
  check: Next year's {{ year.flagged }} flags cost {{ (fee * year.flagged) | money }} and bring in {{ (benefit * year.tp) | money }}, which leaves {{ profit | money }}.
  interpretation: |
    The share of flags that are right falls from {{ study.precision | percent }} to {{ year.precision | percent }} with no change in the model. When
    someone quotes a precision, ask what the prevalence was in their sample.

examples:
  - given: {size: 200, sensitivity: 0.80, specificity: 0.90, n: 10000, prevalence: 0.04, fee: 100, benefit: 600}
    answers: [0.8889, 320, 960, 0.25, 64000]
