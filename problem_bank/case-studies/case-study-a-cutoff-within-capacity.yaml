title: "Case study: a cutoff that the team can handle"
difficulty: 3

draw:
  s: story(tool="model", field="insurance", prevalence=0.1)
  t: typical_cutoffs(sort(sample([0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4], 4)) + [0.5], n=2000)
  alarm: pick(50, 100, 150, 200)
  miss: alarm * pick(10, 12, 15, 20, 25)
  c: costs(miss=miss, false_alarm=alarm)
  m: t.at(0.5)
  row: pick(2, 3)
  capacity: 50 * ceil((t.tp[row] + t.fp[row]) / 50)
  best: cheapest_cutoff(t, c, most_flagged=capacity)
  unlimited: cheapest_cutoff(t, c)
  lowest: c.total(best.m).value

require:
  - unlimited.cutoff < best.cutoff < 0.5 and best.m.accuracy < m.accuracy

expect:
  - best.m.flagged <= capacity < unlimited.m.flagged
  - lowest < c.total(m)

focus: limit-ignored

question: |
  {{ s.intro }} You are advising {{ s.reader }}. Your assistant left the cutoff at the software's default of 0.50, and
  writes: "I recommend that we keep it. The model is accurate there, and other cutoffs raise more false alarms."

  The table covers one typical month, whose {{ s.count(t.n) }} were not used to fit the model. Of these,
  {{ s.positive(t.positives) }}.

  {{ t | table }}

  A false negative costs {{ miss | money }} on average, because {{ s.miss }}. A false positive costs {{ alarm | money }},
  because {{ s.false_alarm }}. Correct predictions cost nothing. The team can handle at most {{ capacity }} flags a month.

parts:
  - ask: Sensitivity at the default cutoff
    answer: m.sensitivity
  - ask: Monthly cost of errors at the default cutoff, in dollars
    id: now
    answer: c.total(m)
    places: 0
  - ask: Cheapest cutoff in the table that the team can handle
    answer: best.cutoff
    places: 2
    points: 2
  - ask: Saving over 12 such months from moving to that cutoff, in dollars
    id: saving
    answer: 12 * (now - lowest)
    places: 0
    explain: Take the fall in the monthly cost, 12 times over.
    mistakes:
      - id: sample-not-scaled
        name: Giving the sample's result for the population's
        answer: now - lowest
        say: That is the saving in one month.
      - id: limit-ignored
        answer: 12 * (now - c.total(unlimited.m))
        say: That is the saving at {{ unlimited.cutoff | places(2) }}, which raises {{ unlimited.m.flagged }} flags, more than the team can handle.
  - ask: What would a lower cutoff do to the model's area under the ROC curve (AUC)?
    choices:
      - text: Leave it as it is, since the order of the scores is the same
        correct: true
      - text: Raise it, since more of the {{ s.positive_cases }} are flagged
        mistake: auc-depends-on-cutoff
        name: Thinking that the AUC depends on the cutoff
        say: That raises the sensitivity, which moves the point along the curve. The curve stays where it is.
      - text: Lower it, since more of the {{ s.negative_cases }} are flagged
        mistake: auc-depends-on-cutoff
        name: Thinking that the AUC depends on the cutoff
        say: That raises the false positive rate, which moves the point along the curve. The curve stays where it is.
      - text: Raise it or lower it, since it follows the accuracy
        mistake: auc-as-accuracy
        name: Reading the AUC as an accuracy
        say: Accuracy belongs to one cutoff. The AUC covers all cutoffs at once.
    explain: A cutoff picks one point on the curve, and the AUC belongs to the whole curve.
  - ask: In five or six sentences, and without technical terms, give {{ s.reader }} your recommendation, and answer your assistant's argument.
    points: 5
    lines: 9
    model: |
      I recommend flagging every {{ s.case }} with a score of at least {{ best.cutoff | places(2) }}, instead of 0.50. In the test month, that would have
      found {{ best.m.tp }} of the {{ s.positives(t.positives) }} instead of {{ m.tp }}, with {{ best.m.flagged }} flags in all, which is within the team's limit of
      {{ capacity }}. False alarms would rise from {{ m.fp }} to {{ best.m.fp }}, but one miss costs as much as {{ miss / alarm }} of them, so simply counting
      errors points the wrong way. The change should save about {{ saving | money }} a year. If the team could handle
      {{ unlimited.m.flagged }} flags a month, we could save a further {{ (12 * (lowest - c.total(unlimited.m))) | money }} a year, before the cost of extra staff. These
      figures rest on one month and on average costs, so we should review them after a quarter.
    checklist:
      - Opens with a clear recommendation, giving the cutoff and its rule
      - Gives the effect in counts and in dollars, including the extra false alarms
      - Explains why accuracy misleads when the two errors cost different amounts
      - Shows that the workload fits the team's limit
      - Names an assumption or limit, such as the single month or the estimated costs

solution:
  method: Price the errors at each cutoff, strike out the cutoffs that flag too many, and take the cheapest of the rest.
  check: |
    The move avoids {{ m.fn - best.m.fn }} misses, worth {{ (miss * (m.fn - best.m.fn)) | money }}, and adds {{ best.m.fp - m.fp }} false alarms, costing
    {{ (alarm * (best.m.fp - m.fp)) | money }}. The difference is {{ (now - lowest) | money }} a month.
  interpretation: |
    Accuracy is a poor guide here. It is {{ m.accuracy | percent }} at the default and only {{ best.m.accuracy | percent }} at the cheaper
    cutoff, and even flagging nothing would reach {{ (t.negatives / t.n) | percent }}.
    A still lower cutoff would cost less, so it is the team's capacity that sets the cutoff.

    {{ roc_chart(t) }}

examples:
  - given:
      t: cutoffs_from([.1, .2, .3, .4, .5], [184, 160, 132, 96, 50], [900, 440, 200, 80, 30], 200, 1800)
      alarm: 100
      miss: 1000
      capacity: 400
    answers: [0.25, 153000, 0.3, 780000, Leave it]
