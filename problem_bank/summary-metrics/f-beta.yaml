title: Rank two models by an F-beta score
difficulty: 2

draw:
  s: story(tool="model")
  positives: between(60, 160, step=10)
  usual: typical_prevalence(low=0.05, high=0.30)
  negatives: 100 * ceil(positives / usual / 100) - positives
  eager: [between(positives * 80 // 100, positives * 92 // 100), between(positives * 6 // 10, positives)]
  careful: [between(positives * 50 // 100, positives * 65 // 100), between(positives // 10, positives // 4)]
  order: shuffle(eager, careful)
  a: matrix(order[0][0], order[0][1], positives - order[0][0], negatives - order[0][1]).as_given("Model A:")
  b: matrix(order[1][0], order[1][1], positives - order[1][0], negatives - order[1][1]).as_given("Model B:")
  beta: pick(0.5, 2, 3)
  rival: pick(pick(0.25, 0.75), 1, pick(1.5, 4))
  score_a: f_beta(a, beta)
  score_b: f_beta(b, beta)

require:
  - abs(score_a - score_b) > 0.02
  - ((score_a > score_b) == (a.tp > b.tp)) == (beta > 1)

expect:
  - (a.sensitivity > b.sensitivity) == (a.precision < b.precision)

focus: beta-not-squared

question: |
  {{ s.intro }} Two candidate models were tested on the same {{ s.count(a.n) }}. The team ranks models by the
  $F_\beta$ score with $\beta = {{ beta }}$.

  {{ [["A", a.tp, a.fp, a.fn, a.tn], ["B", b.tp, b.fp, b.fn, b.tn]] | table(["Model", "TP", "FP", "FN", "TN"], "lc") }}

parts:
  - ask: $F_{ {{ beta }} }$ score of model A
    answer: score_a
    hint: In counts, $F_\beta$ is $(1 + \beta^2)\text{TP}$ over that same amount plus the errors, with each miss counted $\beta^2$ times.
    mistakes:
      - {id: other-model, name: Using the other model's counts, answer: score_b, say: That is model B's score.}
  - ask: $F_{ {{ beta }} }$ score of model B
    answer: score_b
    mistakes:
      - {id: other-model, answer: score_a, say: That is model A's score.}
  - ask: Another team uses $\beta = {{ rival }}$. Which single error weighs more in that team's score?
    shuffle: false
    hint: Look at what multiplies FN, and what multiplies FP, in the denominator.
    choices:
      - text: A miss
        correct: rival > 1
        mistake: beta-on-wrong-error
        say: That would call for a β above 1.
      - text: A false alarm
        correct: rival < 1
        mistake: beta-on-wrong-error
        say: That would call for a β below 1.
      - text: They weigh the same
        correct: rival == 1
        mistake: f1-for-f-beta
        say: That holds only for F1.
    explain: In the denominator FP has a weight of 1, and FN a weight of $\beta^2 = {{ rival ** 2 }}$.

solution:
  method: Use the form of $F_\beta$ that is written in counts, and square $\beta$ first.
  check: From model A's precision $P = {{ a.tp }}/{{ a.flagged }}$ and recall $R = {{ a.tp }}/{{ a.positives }}$, the form $(1 + \beta^2)PR/(\beta^2 P + R)$ also gives {{ ((1 + beta ** 2) * a.precision * a.sensitivity / (beta ** 2 * a.precision + a.sensitivity)) | places }}.
  interpretation: |
    A $\beta$ above 1 favors fewer misses, and one below 1 favors fewer false alarms.
    Model {{ "A" if score_a > score_b else "B" }} ranks first. It has {{ abs(a.fn - b.fn) }} {{ "fewer" if beta > 1 else "more" }} misses and
    {{ abs(a.fp - b.fp) }} {{ "more" if beta > 1 else "fewer" }} false alarms than the other model, and this $\beta$ favors that trade.
    Another $\beta$ could reverse the ranking, so choose it from the purpose, before seeing the results.

examples:
  - given: {positives: 100, negatives: 900, order: "[[85, 80], [60, 15]]", beta: 2, rival: 0.25}
    answers: [0.7522, 0.6316, A false alarm]
