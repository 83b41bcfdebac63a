title: "Case study: a cutoff that the team can handle"
difficulty: 3

draw:
  ratio: pick(4, 5, 8, 10, 12, 15, 15)
  s: story(tool="model", field="insurance", prevalence=0.1, cost_ratio=ratio)
  t: typical_cutoffs(sort(sample([0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45], 5)) + [0.5], n=2000)
  alarm: cost_near(s.false_alarm_cost)
  miss: alarm * ratio
  c: costs(miss=miss, false_alarm=alarm)
  m: t.at(0.5)
  # The first row that the team can handle.
  row: pick(1, 1, 2, 3, 3, 3)
  capacity: 50 * ceil((t.tp[row] + t.fp[row]) / 50)
  best: cheapest_cutoff(t, c, most_flagged=capacity)
  unlimited: cheapest_cutoff(t, c)
  limit_binds: unlimited.cutoff < best.cutoff
  lowest: c.total(best.m).value
  # Each figure, the way that the move changes it, and why.
  figure: |
    pick(
      ["area under the ROC curve (AUC)", 0, "A cutoff picks one point on the curve, and the AUC belongs to the whole curve."],
      ["Gini coefficient", 0, "It is 2 × AUC − 1, and so depends on the order of the scores, not on the cutoff."],
      ["specificity", -1, "A lower cutoff flags more of the actual negatives."],
      ["false negative rate", -1, "A lower cutoff misses fewer of the actual positives."],
      ["false positive rate", 1, "A lower cutoff flags more of the actual negatives."],
      ["recall", 1, "A lower cutoff flags more of the actual positives."])

require:
  - best.cutoff < 0.5 and best.m.accuracy < m.accuracy and t.tp[0] + t.fp[0] > capacity
  # Either the limit rules out the cheapest cutoff, or the first row that fits is not the cheapest.
  - limit_binds or best.cutoff > t.cutoffs[row]

expect:
  - best.m.flagged <= capacity
  - limit_binds == (unlimited.m.flagged > capacity)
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
  - ask: Monthly cost of errors at the default cutoff
    id: now
    answer: c.total(m)
    places: 0
    unit: dollars
  - ask: Cheapest cutoff in the table that the team can handle
    answer: best.cutoff
    places: 2
    points: 2
    hint:
      - The flags at a cutoff are TP + FP. Strike out the cutoffs with more than {{ capacity }}.
      - Price the misses and the false alarms at every cutoff that is left.
  - ask: Saving over 12 such months from moving to the cutoff in (c)
    id: saving
    answer: 12 * (now - lowest)
    places: 0
    hint: Find the monthly cost at the new cutoff, take it from (b), and scale up to a year.
    unit: dollars
    at_least: 0
    explain: Take the fall in the monthly cost, 12 times over.
    mistakes:
      - id: sample-not-scaled
        name: Giving the sample's result for the population's
        answer: now - lowest
        say: That is the saving in one month.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: 12 * lowest
        say: That is the yearly cost at the new cutoff. The saving is how far it falls.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: 12 * now
        say: That is the yearly cost at the default cutoff. The saving is how far it falls.
      - id: difference-reversed
        name: Subtracting the wrong way around
        answer: 12 * (lowest - now)
        say: That is the change in cost. A saving is the old cost less the new one.
      - id: one-error-counted
        name: Counting the change in only one kind of error
        answer: 12 * miss * (m.fn - best.m.fn)
        say: That counts the misses avoided, but not the false alarms added.
      - id: wrong-baseline
        name: Comparing with the wrong plan
        answer: 12 * (miss * t.positives - lowest)
        say: That is the saving against flagging nothing. Compare with the default cutoff.
      - id: wrong-cutoff
        answer: 12 * (now - c.total(t.at(t.cutoffs[1])))
        say: That is the saving at {{ t.cutoffs[1] | places(2) }}, which is not the cheapest cutoff that the team can handle.
      - id: wrong-cutoff
        answer: 12 * (now - c.total(t.at(t.cutoffs[2])))
        say: That is the saving at {{ t.cutoffs[2] | places(2) }}, which is not the cheapest cutoff that the team can handle.
      - id: wrong-cutoff
        answer: 12 * (now - c.total(t.at(t.cutoffs[3])))
        say: That is the saving at {{ t.cutoffs[3] | places(2) }}, which is not the cheapest cutoff that the team can handle.
      - id: wrong-cutoff
        answer: 12 * (now - c.total(t.at(t.cutoffs[4])))
        say: That is the saving at {{ t.cutoffs[4] | places(2) }}, which is not the cheapest cutoff that the team can handle.
  - ask: What does moving to the cutoff in (c) do to the model's {{ figure[0] }}?
    hint: Does this figure belong to one cutoff, or to all of them at once? If to one, see how its counts change in the table.
    shuffle: false
    choices:
      - text: It falls.
        correct: figure[1] == -1
        name: &misjudged Misjudging what a cutoff changes
        say: &reason "{{ figure[2] }}"
      - text: It stays the same.
        correct: figure[1] == 0
        name: *misjudged
        say: *reason
      - text: It rises.
        correct: figure[1] == 1
        name: *misjudged
        say: *reason
    explain: *reason
  - ask: In five or six sentences, and without technical terms, give {{ s.reader }} your recommendation, and answer your assistant's argument.
    points: 5
    lines: 9
    hint:
      - Open with the cutoff from (c), and say what it does to the misses, the false alarms and the workload.
      - Your assistant counts every error alike. How many false alarms is one miss worth?
    model: |
      I recommend flagging every {{ s.case }} with a score of at least {{ best.cutoff | places(2) }}, instead of 0.50. In the test month, that would have
      flagged {{ best.m.tp }} of the {{ s.positives(t.positives) }} instead of {{ m.tp }}, with {{ best.m.flagged }} flags in all, which is within the team's limit of
      {{ capacity }}. False alarms would rise from {{ m.fp }} to {{ best.m.fp }}, but one miss costs as much as {{ miss / alarm }} of them, so simply counting
      errors points the wrong way. The change should save about {{ saving | roughly | money }} a year.
      {% if limit_binds %}
      If the team could handle about {{ unlimited.m.flagged | roughly }} flags a month, we could save about {{ (12 * (lowest - c.total(unlimited.m))) | roughly | money }} a year more, before the cost of extra staff.
      {% else %}
      Going lower still would cost more in false alarms than it saved in misses, so a larger team would not help.
      {% endif %}
      These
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
    Accuracy is a poor guide when the two errors cost different amounts. It is {{ m.accuracy | percent }} at the default and only {{ best.m.accuracy | percent }} at the cheaper
    cutoff, and even flagging nothing would reach {{ (t.negatives / t.n) | percent }}.
    {% if limit_binds %}
    A still lower cutoff would cost less, so it is the team's capacity that sets the cutoff.
    {% else %}
    Every lower cutoff would cost more, so it is the costs that set the cutoff, and not the team's capacity.
    {% endif %}

    {{ roc_chart(t) }}

examples:
  - given:
      t: cutoffs_from([.1, .2, .3, .4, .5], [184, 160, 132, 96, 50], [900, 440, 200, 80, 30], 200, 1800)
      alarm: 100
      miss: 1000
      capacity: 400
      figure: '["AUC", 0, "The curve stays where it is."]'
    answers: [0.25, 153000, 0.3, 780000, It stays]
  - given:
      t: cutoffs_from([.1, .2, .3, .4, .5], [184, 160, 132, 96, 50], [900, 440, 200, 80, 30], 200, 1800)
      alarm: 100
      miss: 300
      capacity: 600
      figure: '["specificity", -1, "More negatives are flagged."]'
    answers: [0.25, 48000, 0.4, 105600, It falls]
