title: Move the limit of a test
difficulty: 2

draw:
  s: story(tool="test")
  high_is_positive: pick(true, false)
  old: between(40, 90, step=5)
  change: pick(-15, -10, -5, 5, 10, 15)
  new: old + change
  looser: (change < 0) == high_is_positive

question: |
  {{ s.intro }} The test gives a reading, and a reading {{ "above" if high_is_positive else "below" }} {{ old }} units counts as positive.
  The limit is now moved to {{ new }} units. Both classes have some readings between the two limits.

parts:
  - ask: What happens to the test?
    hint: Take a reading between {{ old }} and {{ new }}. Was it positive before, and is it now?
    choices:
      - text: Sensitivity rises and specificity falls
        correct: looser
        mistake: limit-moved-backward
        name: Reading a move of the limit the wrong way round
        say: That happens when more readings count as positive.
      - text: Sensitivity falls and specificity rises
        correct: not looser
        mistake: limit-moved-backward
        name: Reading a move of the limit the wrong way round
        say: That happens when fewer readings count as positive.
      - text: Sensitivity and specificity both rise
        mistake: no-trade-off
        name: Moving sensitivity and specificity the same way
        say: The limit moves for both classes alike, so one class gains right results as the other loses them.
      - text: Sensitivity and specificity both fall
        mistake: no-trade-off
        name: Moving sensitivity and specificity the same way
        say: The limit moves for both classes alike, so one class gains right results as the other loses them.
    explain: >-
      Readings between the two limits turn {{ "positive" if looser else "negative" }}. So {{ "more" if looser else "fewer" }}
      {{ s.positive_cases }} are found, and {{ "more" if looser else "fewer" }} {{ s.negative_cases }} are flagged.

solution:
  method: Do not go by whether the limit rises or falls. Ask whether more readings now count as positive, or fewer.
  interpretation: |
    The new limit trades {{ "more false alarms for fewer misses" if looser else "more misses for fewer false alarms" }}.
    That is worthwhile only if {{ "a miss" if looser else "a false alarm" }} does enough harm.

examples:
  - given: {high_is_positive: false, old: 60, change: 10}
    answers: [Sensitivity rises and specificity falls]
  - given: {high_is_positive: true, old: 60, change: 10}
    answers: [Sensitivity falls and specificity rises]
