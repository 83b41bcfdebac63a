title: "Case study: recommend one of two models"
difficulty: 3

draw:
  ratio: pick(3, 3, 4, 6, 8, 10)
  s: story(field="insurance", prevalence=0.1, cost_ratio=ratio)
  n: pick(1000, 2000, 2500)
  positives: floor(n * typical_prevalence(low=0.06, high=0.14))
  eager: [between(positives * 76 // 100, positives * 90 // 100), between(positives * 12 // 10, 2 * positives)]
  careful: [between(positives * 48 // 100, positives * 62 // 100), between(positives // 6, positives // 3)]
  order: shuffle(eager, careful)
  a: matrix(order[0][0], order[0][1], positives - order[0][0], n - positives - order[0][1]).as_given("Model A:")
  b: matrix(order[1][0], order[1][1], positives - order[1][0], n - positives - order[1][1]).as_given("Model B:")
  alarm: cost_near(s.false_alarm_cost)
  miss: alarm * ratio
  price: costs(miss, alarm)
  cost_a: price.total(a, "A")
  cost_b: price.total(b, "B")
  best: a if cost_a < cost_b else b
  other: b if cost_a < cost_b else a
  tipping: alarm * abs(a.fp - b.fp) / abs(a.fn - b.fn)

require:
  - abs(tipping - miss) > miss / 10

expect:
  - (a.fn < b.fn) == (a.fp > b.fp) == (a.accuracy < b.accuracy)
  - (best.fn < other.fn) == (miss > tipping)
  - min(cost_a, cost_b) < price.flag_none(a)

focus: costs-swapped

question: |
  {{ s.intro }} You have been asked to choose a replacement for the model. Two candidates were tested on the same {{ s.count(n) }},
  all held out from the training data.

  {{ [["A", a.tp, a.fp, a.fn, a.tn], ["B", b.tp, b.fp, b.fn, b.tn]] | table(["Model", "TP", "FP", "FN", "TN"], "lc") }}

  The finance team estimates a cost of {{ miss | money }} when {{ s.miss }}, and of {{ alarm | money }} when {{ s.false_alarm }}.
  Correct decisions cost nothing. Your assistant proposes to take whichever model is more accurate.

parts:
  - ask: Accuracy of model A
    answer: a.accuracy
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: b.accuracy
        say: That is model B's accuracy.
  - ask: Accuracy of model B
    answer: b.accuracy
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: a.accuracy
        say: That is model A's accuracy.
  - ask: Total cost of model A's errors
    answer: cost_a
    unit: dollars
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: cost_b
        say: That is model B's cost.
  - ask: Total cost of model B's errors
    answer: cost_b
    unit: dollars
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: cost_a
        say: That is model A's cost.
  - ask: The cost of a miss is uncertain. At what cost of a miss would the two models have the same total cost?
    answer: price.tie(a, b)
    places: 2
    points: 2
    hint: Call the cost of a miss $x$, and write each model's total as $x \times \text{FN} + {{ alarm }} \times \text{FP}$. Set the two equal.
    unit: dollars
    at_least: 0
  - ask: In four to six sentences, recommend a model to {{ s.reader }}, who is not a statistician. Respond to your assistant's proposal.
    points: 5
    lines: 9
    hint:
      - Open with the cheaper model, and give the difference in dollars, misses and false alarms.
      - Then say what accuracy assumes about the two errors, and use (e) to say when your advice would change.
    model: |
      I recommend model {{ "A" if best == a else "B" }}. On {{ s.count(n) }} that it had not seen, its errors would have cost about
      {{ min(cost_a, cost_b) | roughly | money }}, which is some {{ abs(cost_a - cost_b) | roughly | money }} less than the other model's. It flagged {{ best.tp }} of the
      {{ s.positives(positives) }} with {{ best.fp }} false alarms, where the other flagged {{ other.tp }} with {{ other.fp }}.
      {% if best.accuracy > other.accuracy %}
      It is also right more often, but that is not the reason to choose it, since that measure treats a {{ miss | money }} miss and a {{ alarm | money }} false alarm as equal.
      {% else %}
      The other model is right more often, but that measure treats a {{ miss | money }} miss and a {{ alarm | money }} false alarm as equal, so it should not decide the matter.
      {% endif %}
      My advice would change if a miss really costs {{ "less" if miss > tipping else "more" }} than about {{ tipping | roughly | money }}, so
      please have finance confirm its estimate before we switch.
    checklist:
      - Recommends model {{ "A" if best == a else "B" }}, and says so at the start
      - Compares the two models in dollars
      - Gives the misses or catches, and the false alarms, as counts in plain words
      - Explains that accuracy treats the two kinds of error as equally costly
      - Says how far the cost of a miss could move before the advice changes

solution:
  method: Compare the models first as the assistant would, and then by cost. Test how much the result depends on the uncertain estimate before writing it up.
  check: At the cost of a miss found in (e), unrounded, each model's errors cost {{ (tipping * a.fn + alarm * a.fp) | money }}.
  interpretation: |
    One model has {{ abs(a.fn - b.fn) }} fewer misses, and pays for them with {{ abs(a.fp - b.fp) }} more false alarms. Whether that is a good trade
    is a business question, which the costs answer and accuracy cannot. Here accuracy {{ "happens to point the same way" if best.accuracy > other.accuracy else "points the wrong way" }}.

examples:
  - given: {s: story("claim-fraud"), n: 1000, positives: 100, order: "[[85, 150], [55, 30]]", alarm: 250, miss: 2000}
    answers: [0.835, 0.925, 67500, 97500, 1000]
