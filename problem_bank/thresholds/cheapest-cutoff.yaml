title: The cheapest cutoff in a table
difficulty: 2

draw:
  ratio: pick(0.4, 0.6, 2, 3, 5, 8, 12)
  s: story(tool="model", prevalence=0.15, cost_ratio=ratio)
  t: typical_cutoffs([0.2, 0.4, 0.6, 0.8], n=between(1000, 2000, step=500))
  alarm: cost_near(s.false_alarm_cost)
  miss: round(alarm * ratio)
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
  costs {{ miss | money }} on average, because {{ s.miss }}. Each false positive costs
  {{ alarm | money }}, because {{ s.false_alarm }}. Correct predictions cost nothing.

  {{ t | table }}

parts:
  - ask: Total cost at the current cutoff of {{ current | places(2) }}
    id: now
    answer: c.total(m)
    places: 0
    hint: The table gives FP. For FN, take the true positives from the {{ s.positives(t.positives) }}. Then price each kind of error.
    unit: dollars
  - ask: Cheapest cutoff, which may be any in the table, or 1.00 to flag nothing
    answer: best.cutoff
    places: 2
    points: 2
  - ask: Saving from moving to the cutoff in (b)
    id: saving
    answer: now - lowest
    places: 0
    unit: dollars
    at_least: 0
    explain: Subtract the lowest total in the comparison from the current one.
    mistakes:
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: lowest
        say: That is the new total cost. The saving is how far it falls.
      - id: total-for-difference
        name: Giving a total where a difference is asked
        answer: now
        say: That is the current total cost. The saving is how far it falls.
      - id: difference-reversed
        name: Subtracting the wrong way around
        answer: lowest - now
        say: That is the change in cost. A saving is the old cost less the new one.
      - id: wrong-baseline
        name: Comparing with the wrong plan
        answer: miss * t.positives - lowest
        say: That is the saving against flagging nothing. Compare with the current cutoff.
      - id: one-error-counted
        name: Counting the change in only one kind of error
        answer: miss * abs(m.fn - best.m.fn)
        say: That prices the change in misses alone. The false alarms change too.
      - id: one-error-counted
        name: Counting the change in only one kind of error
        answer: alarm * abs(m.fp - best.m.fp)
        say: That prices the change in false alarms alone. The misses change too.
      - id: wrong-cutoff
        answer: now - c.total(t.at(0.2))
        say: That is the saving from moving to 0.20, which is not the cheapest cutoff.
      - id: wrong-cutoff
        answer: now - c.total(t.at(0.4))
        say: That is the saving from moving to 0.40, which is not the cheapest cutoff.
      - id: wrong-cutoff
        answer: now - c.total(t.at(0.6))
        say: That is the saving from moving to 0.60, which is not the cheapest cutoff.
      - id: wrong-cutoff
        answer: now - c.total(t.at(0.8))
        say: That is the saving from moving to 0.80, which is not the cheapest cutoff.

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
