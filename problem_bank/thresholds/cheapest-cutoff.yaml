title: The cheapest cutoff in a table
difficulty: 2

draw:
  s: story(tool="model", prevalence=0.08)
  t: typical_cutoffs([0.2, 0.4, 0.6, 0.8], n=between(1000, 2000, step=500))
  alarm: pick(40, 60, 80, 100, 120)
  miss: round(alarm * pick(0.25, 0.5, 2, 3, 5, 8, 12))
  c: costs(miss=miss, false_alarm=alarm)
  current: pick(0.4, 0.6)
  m: t.at(current)
  best: cheapest_cutoff(t, c)
  lowest: c.total(best.m).value

require:
  - best.cutoff != current

expect:
  - lowest < c.total(m) and lowest <= miss * t.positives

question: |
  {{ s.intro }} The model was tested on {{ s.positives(t.positives) }} and {{ s.negatives(t.negatives) }}. Each false negative
  costs {{ miss | money }} on average, in savings that acting on a flag would have brought. Each false positive costs
  {{ alarm | money }} in wasted work, and correct predictions cost nothing.

  {{ t | table }}

parts:
  - ask: Total cost at the current cutoff of {{ current | places(2) }}, in dollars
    id: now
    answer: c.total(m)
    places: 0
  - ask: Cheapest cutoff, which may be any in the table, or 1.00 to flag nothing
    answer: best.cutoff
    places: 2
    points: 2
  - ask: Saving from moving to that cutoff, in dollars
    id: saving
    answer: now - lowest
    places: 0
    explain: Subtract the lowest total in the comparison from the current one.
    mistakes:
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: lowest
        say: That is the new total cost. The saving is how far it falls.

solution:
  method: The table gives FP, but FN must be found from the number of {{ s.positive_cases }}. Then price every rule in the same way.
  check: |
    Moving takes FN from {{ m.fn }} to {{ best.m.fn }}, and FP from {{ m.fp }} to {{ best.m.fp }}. Having fewer
    {{ "misses" if best.m.fn < m.fn else "false alarms" }} saves
    {{ max(miss * (m.fn - best.m.fn), alarm * (m.fp - best.m.fp)) | money }}, and having more
    {{ "false alarms" if best.m.fn < m.fn else "misses" }} adds
    {{ max(miss * (best.m.fn - m.fn), alarm * (best.m.fp - m.fp)) | money }}.
    The difference is {{ saving | money }}.
  interpretation: |
    {% if best.cutoff == 1 %}At these costs the model does not pay: at every cutoff, its false alarms cost more than its true flags save.
    Flagging nothing costs {{ lowest | money }}.
    {% else %}A cutoff of {{ best.cutoff | places(2) }} costs {{ lowest | money }}, against {{ (miss * t.positives) | money }} for flagging nothing.
    {% endif %}The best cutoff depends on the costs as much as on the model, so revisit it whenever they change.

examples:
  - given: {t: "cutoffs_from([.2, .4, .6, .8], [90, 75, 55, 30], [400, 180, 70, 20], 100, 900)", alarm: 40, miss: 200, current: 0.4}
    answers: [12200, 0.6, 400]
  - given: {t: "cutoffs_from([.2, .4, .6, .8], [90, 75, 55, 30], [400, 180, 70, 20], 100, 900)", alarm: 40, miss: 20, current: 0.6}
    answers: [3700, 1, 1700]
