title: Recommend a model or the staff's checklist
difficulty: 2

draw:
  s: story(tool="model", prevalence=0.1)
  better: pick(true, false)
  quoted: pick("catches", "precision")
  n: pick(5000, 6000)
  positives: pick(400, 480, 560)
  # With as many flags as positives, the precision would pass for the sensitivity.
  capacity: positives * pick(1.1, 1.2, 1.25)
  # The row that fills the capacity is the second or the third.
  loads: pick([0.25, 0.5, 1, 2], [0.5, 1, 2, 3])
  flags: vector(loads) * capacity
  model_catches: round(positives * between(0.40, 0.50, step=0.005))
  half_hits: round(model_catches * between(0.66, 0.70, step=0.01))
  double_hits: round(model_catches * between(1.40, 1.50, step=0.01))
  hits: "[round(0.56 * half_hits), half_hits, model_catches, double_hits] if loads[0] == 0.25 else [half_hits, model_catches, double_hits, round(1.15 * double_hits)]"
  cutoffs: "[0.5, 0.4, 0.25, 0.12] if loads[0] == 0.25 else [0.4, 0.25, 0.12, 0.07]"
  checklist_catches: round(model_catches * (between(0.68, 0.78, step=0.01) if better else between(1.20, 1.28, step=0.01)))

expect:
  - hits[3] > checklist_catches and hits[0] / flags[0] > checklist_catches / capacity
  - hits[3] < positives and hits[0] < flags[0]

question: |
  {{ s.intro }} The model is still on trial, and staff have so far used a checklist. Both were run on the same {{ s.count(n) }}, of which {{ s.positive(positives) }}.
  The checklist flagged {{ capacity }}, which is as many as the team can handle, and {{ checklist_catches }} of its flags were right. The model's results depend on its cutoff.

  {{ zip(cutoffs | places(2), flags, hits) | table(["Score at least", "Flags", "Right flags"], "r") }}

  Your assistant writes:
  {% if quoted == "catches" %}
  *"The model catches {{ hits[3] }} and the checklist only {{ checklist_catches }}, so the model wins."*
  {% else %}
  *"{{ (hits[0] / flags[0]) | percent(0) }} of the model's flags are right and only {{ (checklist_catches / capacity) | percent(0) }} of the checklist's, so the model wins."*
  {% endif %}

parts:
  - ask: The checklist's sensitivity
    symbol: \text{sensitivity}
    answer: checklist_catches / positives
    unit: rate
    hint: Divide its catches by all the {{ s.positive_cases }}.
    mistakes:
      - {id: precision-for-sensitivity, answer: checklist_catches / capacity, say: That is the share of its flags that were right.}
      - {name: Dividing by all the cases, answer: checklist_catches / n, say: "That divides by all the {{ s.cases }}, and not just the {{ s.positive_cases }}."}
  - ask: The model's highest sensitivity at a listed cutoff whose flags the team can handle
    symbol: \text{sensitivity}
    answer: model_catches / positives
    unit: rate
    hint: Find the row with the most flags that the team can handle.
    mistakes:
      - {name: Ignoring the workload, answer: "hits[3] / positives", say: That row has more flags than the team can handle.}
      - {id: precision-for-sensitivity, answer: model_catches / capacity, say: That is the share of its flags that were right.}
  - ask: In four or five plain sentences, tell {{ s.reader }} which to use, and at what cutoff if it is the model. Give your evidence, and answer your assistant's argument.
    points: 4
    lines: 7
    hint: How many flags lie behind the figure that your assistant quotes? Compare the two where they make the same amount of work.
    model: |
      I recommend {{ "the model, flagging scores of at least 0.25" if better else "keeping the checklist" }}. With the {{ capacity }} flags that the team can handle, the model caught {{ model_catches }} of the
      {{ s.positives(positives) }} and the checklist caught {{ checklist_catches }}. So for the same work the {{ "model" if better else "checklist" }} gives {{ abs(model_catches - checklist_catches) }} more catches, each in place of a false alarm.
      {% if quoted == "catches" %}
      My assistant's comparison is unfair, because the model needs {{ flags[3] }} flags to catch {{ hits[3] }}, far more than the team could follow up.
      {% else %}
      My assistant's comparison is unfair, because it takes only the model's {{ flags[0] }} surest flags, which catch just {{ hits[0] }}.
      {% endif %}
      {{ "We should check that the gain holds on new " ~ s.cases ~ " once the model is in use." if better else "The checklist may use facts that the model lacks, so a next step is to add its items to the model and test again." }}
    checklist:
      - Recommends {{ "the model, at a cutoff of 0.25" if better else "the checklist" }}
      - Compares the two at the same workload of {{ capacity }} flags
      - Gives the model's {{ model_catches }} catches against the checklist's {{ checklist_catches }}, as counts or as shares
      - Says that the assistant's figure comes from {{ "more flags than the team can handle" if quoted == "catches" else "far fewer flags than the checklist raises" }}

solution:
  method: A model is a range of rules, one for each cutoff. Compare the checklist with the one that makes the same amount of work.
  interpretation: |
    Compare two rules at the same workload. Here the model can beat the checklist on catches at one end of its table, and on precision at the other. Neither shows that it is better. With the
    number of flags held equal, the two measures must agree.

examples:
  - given: {better: false, positives: 400, capacity: 500, loads: [0.5, 1, 2, 3], model_catches: 180, checklist_catches: 220}
    answers: [0.55, 0.45]
