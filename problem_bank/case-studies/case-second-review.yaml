title: "Case study: is a second review worth its cost?"
difficulty: 3

draw:
  s: story(field="insurance", rare=true)
  prevalence: pick(0.05, 0.10)
  se1: pick(0.70, 0.80, 0.90)
  sp1: pick(0.75, 0.80, 0.85)
  n: pick(4000, 8000, 12000, 20000)
  first: matrix_from_rates(n, prevalence, se1, sp1).as_given("The model alone:")
  se2: pick(0.85, 0.90, 0.95)
  sp2: pick(0.60, 0.70, 0.80)
  m: retested(first, se2, sp2)
  miss: cost_near(s.miss_cost)
  alarm: cost_near(s.false_alarm_cost)
  fee: cost_near(alarm / 4)
  price: costs(miss, alarm)
  saving: price.total(first, "now") - price.total(m, "errors") - fee * first.flagged

require:
  - abs(saving) > price.total(first) / 30

expect:
  - m.fp < first.fp and m.fn > first.fn

focus: lost-true-flags-ignored

question: |
  {{ s.intro }} At present every flag is acted on. The table shows a typical year.

  {{ first | table }}

  The cost is {{ miss | money }} when {{ s.miss }}, and {{ alarm | money }} when {{ s.false_alarm }}. Correct decisions cost nothing.
  To cut the false alarms, a manager proposes a desk review of every flag, at {{ fee | money }} each. Only the flags that the
  reviewer upholds would be acted on. In a trial, reviewers upheld {{ se2 | percent }} of the correct flags and dismissed
  {{ sp2 | percent }} of the false alarms. Assume that these rates will hold.

parts:
  - ask: Yearly cost of errors at present
    answer: price.total(first)
    id: cost_now
    unit: dollars
  - ask: Number of false positives that would remain after the review
    answer: m.fp
    hint: Only the model's {{ first.fp }} false alarms reach the reviewers, who dismiss {{ sp2 | percent }} of them.
    explain: A false alarm remains only if the reviewer upholds it.
    mistakes:
      - id: rate-for-its-complement
        answer: sp2 * first.fp
        say: That is the number of false alarms that the reviewers dismiss. Count those that are left.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: se2 * first.fp
        say: That upholds false alarms at the rate for correct flags. Reviewers dismiss {{ sp2 | percent }} of the false ones.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: (1 - se2) * first.fp
        say: That uses the rate for correct flags. Reviewers dismiss {{ sp2 | percent }} of the false alarms.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: (1 - sp2) * first.flagged
        say: That applies the rate to all {{ first.flagged }} flags. It is a share of the {{ first.fp }} false alarms.
  - ask: Total number of {{ s.positive_cases }} that would not be acted on under the proposal
    answer: m.fn
    hint: 'There are two ways to be missed: never being flagged, or having a correct flag dismissed.'
    explain: The model misses {{ first.fn }}, and the reviewers dismiss {{ first.tp - m.tp }} more.
    mistakes:
      - id: lost-true-flags-ignored
        name: Forgetting that a second test loses true positives
        answer: first.fn
        say: Those are only the model's misses. The reviewers also dismiss {{ first.tp - m.tp }} correct flags.
      - id: first-misses-ignored
        name: Forgetting the misses of the first test
        answer: first.tp - m.tp
        say: Those are only the correct flags that the reviewers dismiss. The model's {{ first.fn }} misses never reach them.
      - id: complement
        answer: m.tp
        say: That is the number that would still be acted on.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: first.fn + (1 - se2) * first.positives
        say: That applies the dismissal rate to all the {{ s.positive_cases }}. Reviewers see only the {{ first.tp }} that were flagged.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: first.fn + sp2 * first.tp
        say: That dismisses correct flags at the rate for false alarms. Reviewers uphold {{ se2 | percent }} of the correct ones.
  - ask: Yearly cost under the proposal, including the reviews
    answer: price.total(m) + fee * first.flagged
    symbol: \text{cost}_{\text{new}}
    points: 2
    hint: Price the misses from (c) and the false alarms from (b). Then add a review for every flag that the model raises, right or wrong.
    unit: dollars
    at_least: 0
    explain: Add the cost of the remaining errors to that of reviewing all {{ first.flagged }} of the model's flags.
    mistakes:
      - id: review-cost-left-out
        name: Leaving out the cost of a second test
        answer: price.total(m)
        say: That is the cost of the errors alone. The {{ first.flagged }} reviews cost {{ fee | money }} each.
      - id: lost-true-flags-ignored
        name: Forgetting that a second test loses true positives
        answer: miss * first.fn + alarm * m.fp + fee * first.flagged
        say: That keeps the misses at {{ first.fn }}. The reviewers also dismiss {{ first.tp - m.tp }} correct flags.
      - id: review-cost-misapplied
        name: Charging a second test to the wrong cases
        answer: price.total(m) + fee * m.flagged
        say: That pays only for the flags that are upheld. All {{ first.flagged }} are reviewed.
      - id: review-cost-misapplied
        name: Charging a second test to the wrong cases
        answer: price.total(m) + fee * first.fp
        say: That pays to review only the false alarms. The correct flags are reviewed too.
      - id: review-cost-misapplied
        name: Charging a second test to the wrong cases
        answer: price.total(m) + fee * n
        say: That pays to review every {{ s.case }}. Only the flags are reviewed.
      - id: first-misses-ignored
        name: Forgetting the misses of the first test
        answer: miss * (m.fn - first.fn) + alarm * m.fp + fee * first.flagged
        say: That leaves out the model's own {{ first.fn }} misses, which still cost {{ miss | money }} each.
      - id: costs-swapped
        answer: alarm * m.fn + miss * m.fp + fee * first.flagged
        say: That swaps the two costs. A miss costs {{ miss | money }}, and a false alarm {{ alarm | money }}.
      - id: other-plan-priced
        answer: cost_now + fee * first.flagged
        say: That adds the reviews to today's errors. The review changes both counts of errors.
      - id: difference-for-total
        name: Giving a difference where a total is asked
        answer: abs(saving)
        say: That is the change from the present cost. Give the new total.
  - ask: In four to six sentences, advise {{ s.reader }}, who is not a statistician, on whether to add the review.
    points: 5
    lines: 9
    hint:
      - Compare (a) with (d), and open with what that says to do.
      - Then give the three things that change (false alarms, misses and fees), and one assumption that could be wrong.
    model: |
      I recommend that we {{ "add the review, which should save" if saving > 0 else "do not add the review, which would raise our costs by" }} about
      {{ abs(saving) | roughly | money }} a year. It would cut the false alarms from {{ first.fp }} to about {{ m.fp | roughly }}, which is worth about
      {{ (alarm * (first.fp - m.fp)) | roughly | money }}. However, reviewers would also dismiss some {{ (first.tp - m.tp) | roughly }} correct flags, at a cost of about
      {{ (miss * (m.fn - first.fn)) | roughly | money }}. The {{ first.flagged }} reviews themselves would cost about {{ (fee * first.flagged) | roughly | money }}.
      This rests on the reviewers doing as they did in the trial, so
      {{ "we should audit a sample of the dismissed flags each quarter" if saving > 0 else "I would look again if a new trial shows a cheaper review that loses fewer correct flags" }}.
    checklist:
      - Advises {{ "in favor of" if saving > 0 else "against" }} the review, and says so at the start
      - Gives the net effect in dollars a year
      - Sets the fewer false alarms against the extra misses, with counts
      - Includes the cost of the reviews themselves
      - Names an assumption, and a way to check it

solution:
  method: The review is a second test in series. Follow the model's flags through it to get the new matrix, and compare the full yearly costs.
  counts: The reviewers have a sensitivity of $\text{Se}_2 = {{ se2 }}$ and a specificity of $\text{Sp}_2 = {{ sp2 }}$.
  check: Item by item, the review saves {{ (alarm * (first.fp - m.fp)) | money }} on false alarms, and costs {{ (miss * (m.fn - first.fn)) | money }} in misses and {{ (fee * first.flagged) | money }} in fees, a net {{ "saving" if saving > 0 else "loss" }} of {{ abs(saving) | money }}.
  interpretation: |
    The review lifts the precision from {{ first.precision | percent }} to {{ m.precision | percent }}, and lowers the sensitivity from
    {{ first.sensitivity | percent }} to {{ m.sensitivity | percent }}. A better precision alone does not show that it pays; here it {{ "does" if saving > 0 else "does not" }}.

examples:
  - given: {n: 4000, prevalence: 0.10, se1: 0.80, sp1: 0.80, se2: 0.90, sp2: 0.70, miss: 2000, alarm: 300, fee: 50}
    answers: [376000, 216, 112, 340800]
