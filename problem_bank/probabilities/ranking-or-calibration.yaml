title: Same ranking, different probabilities
difficulty: 3

draw:
  s: story(tool="model", common=true)
  a: scores_among(2, 3, [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
  shift: pick(0, 0.25, 0.5)
  b: a.rescaled(times=0.5, plus=shift)
  to_rank: pick(true, false, false)
  keep_any: pick(true, false, false)

require:
  - 0.5 < a.auc < 1 and a.brier != b.brier
  # Left alone, Model A would have the better Brier score most of the time.
  - keep_any or b.brier < a.brier

expect:
  - a.auc == b.auc

question: |
  {{ s.intro }} Two candidates are compared. Each score below is Model A's probability that the {{ s.case }} is in the positive class. Model B takes Model A's
  probability and halves it{{ ", then adds " ~ shift if shift else "" }}.

  {{ a | table("case") }}

parts:
  - ask: Area under the ROC curve (AUC) of Model B
    answer: b.auc
    hint: The AUC depends only on the order of the probabilities. Does Model B's order differ from Model A's?
    mistakes:
      - id: scores-mistaken-for-ranks
        answer: a.auc / 2 + shift
        say: That does to the AUC what was done to the probabilities. The AUC depends only on their order.
  - ask: Brier score of Model A
    answer: a.brier
    or_undefined: false
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: b.brier
        say: That is Model B's score. Use the probabilities in the table.
  - ask: Brier score of Model B
    answer: b.brier
    hint: Work out Model B's five probabilities first. Then square each one's distance from its outcome, 1 or 0, and average.
    or_undefined: false
    mistakes:
      - id: other-model
        name: Giving the other model's figure
        answer: a.brier
        say: That is Model A's score. The order is the same, but the Brier score depends on the values.
      - id: loss-rescaled
        name: Rescaling a Brier score with the probabilities
        answer: a.brier / 2 + shift
        say: That does to the Brier score what was done to the probabilities. Work it out again from Model B's own.
      - id: loss-rescaled
        name: Rescaling a Brier score with the probabilities
        answer: a.brier / 4
        say: That halves each error. Halving a probability does not halve its distance from the outcome.
      - id: other-model
        name: Giving the other model's figure
        answer: a.rescaled(times=0.5).brier
        say: That halves the probabilities, but does not add {{ shift }}.
  - ask: |
      {% if to_rank %}Staff will take a fixed number of {{ s.cases }}, from the highest probability down.
      {%- else %}Staff will multiply each probability by an amount, to get an expected cost for each {{ s.case }}.{% endif %} On this evidence, which model should they use?
    hint: Does this use depend only on the order of the probabilities, or on their values? The AUC judges one, and the Brier score the other.
    shuffle: false
    choices:
      - text: Model A
        correct: not to_rank and a.brier < b.brier
        name: &measure Choosing a model by the wrong measure
        say: &compare |
          {% if to_rank %}Both models put the {{ s.cases }} in the same order, so they pick the same ones, whatever their Brier scores.
          {% else %}This use depends on the values, so the lower Brier score is better, and that is the other model's.{% endif %}
      - text: Model B
        correct: not to_rank and b.brier < a.brier
        name: *measure
        say: *compare
      - text: Either one
        correct: to_rank
        name: *measure
        say: The AUCs are equal, but an expected cost depends on the probabilities' values, which the Brier score judges.
    explain: |
      {% if to_rank %}Halving every probability{{ " and adding a constant" if shift else "" }} leaves the order as it was, so both models pick the same {{ s.cases }}.
      {% else %}An expected cost uses the values of the probabilities, so take the lower Brier score.{% endif %}

solution:
  method: The AUC depends only on the order of the probabilities, and the Brier score on their values. Work out Model B's probabilities first.
  counts: |
    Model B's probabilities are:

    {{ b | table }}
  check: Model A's pairs are in the same order as Model B's, so its AUC is also {{ a.auc | places(4) }}.
  interpretation: |
    For choosing which {{ s.cases }} to act on first, the two models are the same. For forecasting counts or costs they are not:
    on this small sample, Model {{ "A" if a.brier < b.brier else "B" }}'s probabilities are closer to what happened
    ({{ min(a.brier, b.brier) | places(4) }} against {{ max(a.brier, b.brier) | places(4) }}). A good AUC does not show that the probabilities are good.

examples:
  - given: {a: "scores_from([.8, .4], [.6, .2, .2])", shift: 0, to_rank: true}
    answers: [0.8333, 0.168, 0.222, Either]
  - given: {a: "scores_from([.8, .4], [.6, .2, .2])", shift: 0, to_rank: false}
    answers: [0.8333, 0.168, 0.222, Model A]
