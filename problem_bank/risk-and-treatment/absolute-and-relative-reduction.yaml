title: Absolute and relative risk reduction
difficulty: 2

draw:
  settings:
    - {drug: a blood thinner, event: a stroke, events: strokes, period: two years}
    - {drug: a bone-strengthening drug, event: a hip fracture, events: hip fractures, period: three years}
    - {drug: a cholesterol drug, event: a heart attack, events: heart attacks, period: five years}
    - {drug: an acid-blocking drug, event: a stomach bleed, events: stomach bleeds, period: a year}
  setting: pick(settings)
  pattern: pick("fewer", "fewer", "fewer", "fewer", "fewer", "fewer", "none treated", "none in control", "none in control")
  n: pick(200, 250, 500, 1000) if pattern == "fewer" else pick(100, 125, 200, 250)
  c: 0 if pattern == "none in control" else between(3, 7) if pattern == "none treated" else pick(20, 25, 40, 50, 60, 80)
  t: between(0, 2) if pattern == "none in control" else 0 if pattern == "none treated" else round(c * between(0.40, 0.85, step=0.05))
  baseline: between(0.02, 0.30, step=0.01)
  bar: pick(2, 3, 4, 5, 6)
  ARR: c / n - t / n
  RRR: ARR / (c / n)
  benefit: baseline * RRR

require:
  - c / n <= 0.25 and abs(baseline - c / n) >= 0.02
  - c == 0 or (abs(100 * baseline * (c - t) / c - bar) >= 0.4 and whole(1000 * (c - t) / c))

expect:
  - undefined(RRR) == undefined(benefit) == (c == 0)

question: |
  A trial gave {{ setting.drug }} to {{ n }} patients and a placebo to another {{ n }}, assigned at random. Within {{ setting.period }}, the number who had
  {{ setting.event }} was {{ t }} on the drug and {{ c }} on the placebo.

  Without the drug, your own patient's risk of {{ setting.event }} in that time is {{ baseline | percent }}. Assume that any relative reduction seen in the trial
  applies to her. She will take the drug if it prevents at least {{ bar }} {{ setting.events }} for every 100 patients like her.

parts:
  - ask: The absolute risk reduction in the trial, with a minus sign if the risk rose
    answer: ARR
    unit: rate
    places: 3
    at_least: -1
    hint: Take the risk on the drug from the risk on the placebo.
    explain: Take the risk on the drug, $t/n$, from the risk on the placebo, $c/n$.
    mistakes:
      - {id: relative-for-absolute, name: Giving the relative reduction for the absolute one, answer: (c - t) / c, say: That is the relative reduction. The absolute one is a plain difference of risks.}
      - {id: reduction-reversed, name: Subtracting the risks the wrong way round, answer: t / n - c / n, say: A reduction is the risk on the placebo less the risk on the drug.}
      - {id: risk-over-everyone, name: Taking a group's risk over both groups, answer: (c - t) / (2 * n), say: That divides by both groups together.}
  - ask: The relative risk reduction in the trial
    answer: RRR
    unit: rate
    places: 3
    hint: What share of the placebo group's risk did the drug remove? Look at that risk before you divide.
    explain: >-
      {% if c == 0 %}The denominator is the placebo group's risk, and none of its {{ n }} patients had {{ setting.event }}.
      {%- else %}Divide the absolute reduction by the placebo group's risk.{% endif %}
    mistakes:
      - {id: relative-risk-for-reduction, name: Giving the relative risk for its reduction, answer: t / c, say: "That is the relative risk, the share of the risk that remains."}
      - {id: reduction-over-treated, name: Taking a reduction over the treated group's risk, answer: (c - t) / t, say: That divides by the risk on the drug. A reduction is a share of the risk without it.}
      - {id: absolute-for-relative, name: Giving the absolute reduction for the relative one, answer: (c - t) / n, say: That is the absolute reduction. Divide it by the placebo group's risk.}
  - ask: The absolute risk reduction that your patient can expect
    answer: benefit
    explain: >-
      {{ "The trial gives no relative reduction to apply to her risk." if c == 0 else "Apply the trial's relative reduction to her own risk." }}
    unit: rate
    places: 3
    hint: The drug removes the same share of her risk as it did of the placebo group's.
    mistakes:
      - {id: trial-arr-carried-over, name: Carrying an absolute reduction to another baseline risk, answer: (c - t) / n, say: "That is the trial's absolute reduction, but her risk is not the placebo group's."}
      - {id: relative-risk-for-reduction, name: Giving the relative risk for its reduction, answer: baseline * t / c, say: "That is her risk on the drug, and not the fall in it."}
      - {id: relative-for-absolute, name: Giving the relative reduction for the absolute one, answer: (c - t) / c, say: That is the relative reduction. Apply it to her own risk.}
  - ask: On these estimates, does the drug meet her condition?
    hint: Turn (c) into a number for every 100 patients, if you can.
    shuffle: false
    choices:
      - {text: "Yes, it prevents enough", correct: defined(benefit) and 100 * benefit >= bar, name: &name Misjudging a patient's benefit, say: "That needs her own absolute reduction to be at least {{ bar }} in 100."}
      - {text: "No, it prevents too few", correct: defined(benefit) and 100 * benefit < bar, name: *name, say: "That needs an estimate of her own absolute reduction, and one below {{ bar }} in 100."}
      - {text: This trial gives no estimate for her, correct: undefined(benefit), name: *name, say: "The placebo group had events, so there is a relative reduction to apply to her risk."}

solution:
  method: Subtract the risks for the absolute reduction, and divide by the placebo group's risk for the relative one. Only the relative one is assumed to carry over to a patient at another risk.
  interpretation: |
    {% if c == 0 %}
    The placebo group had no {{ setting.events }}, so the trial cannot say what share of them the drug prevents. That does not show that it is useless for a patient
    whose risk is {{ baseline | percent }}. Look for a larger trial, or one in patients at higher risk.
    {% else %}
    "Cuts the risk by {{ RRR | percent }}" and "prevents {{ 100 * ARR }} in 100" describe the same trial. Tell her that, of 1000 patients like her, about {{ 1000 * baseline }} would have
    {{ setting.event }} without the drug and {% if t > 0 %}about {{ round(1000 * (baseline - benefit)) }} with it.
    {% else %}probably far fewer with it. The trial saw only {{ c }} {{ setting.events }}, so do not promise her that it prevents them all.
    {% endif %}
    {% endif %}

examples:
  - given: {n: 500, c: 50, t: 30, baseline: 0.05, bar: 3}
    answers: [0.04, 0.4, 0.02, "No"]
  - given: {n: 200, c: 0, t: 1, baseline: 0.1, bar: 3}
    answers: [-0.005, undefined, undefined, This trial]
  - given: {n: 100, c: 4, t: 0, baseline: 0.1, bar: 3}
    answers: [0.04, 1, 0.1, "Yes"]
