title: The cutoff at which a flag breaks even
difficulty: 2

draw:
  s: story(tool="model", rare=true)
  miss: cost_near(s.miss_cost)
  alarm: cost_near(s.false_alarm_cost)
  price: costs(miss, alarm)
  chance: round(price.break_even * pick(0.5, 0.7, 1.4, 1.8), 2)

require:
  - miss > alarm
  - abs(chance - price.break_even) >= 0.01 and 0 < chance < 0.5

expect:
  - (price.if_flagged(chance) < price.if_unflagged(chance)) == (chance > price.break_even)

focus: costs-swapped

question: |
  {{ s.intro }} The model's scores are well calibrated, so each can be read as the probability of the positive class. When
  {{ s.miss }}, the cost is {{ miss | money }}. When {{ s.false_alarm }}, the cost is {{ alarm | money }}. Correct decisions cost
  nothing. One {{ s.case }} has a score of {{ chance | places(2) }}.

parts:
  - ask: Expected cost of flagging this {{ s.case }}
    answer: price.if_flagged(chance)
    places: 2
    unit: dollars
  - ask: Expected cost of not flagging this {{ s.case }}
    answer: price.if_unflagged(chance)
    places: 2
    unit: dollars
  - ask: At what score would the two expected costs be equal?
    answer: price.break_even
    hint: Write both expected costs for a score of $t$, as in (a) and (b). Set them equal, and solve for $t$.
    or_undefined: false

solution:
  counts: Since the scores are calibrated, this {{ s.case }} is positive with probability $p = {{ chance }}$. Each action has one way to be wrong.
  interpretation: |
    To keep the expected cost lowest, flag every {{ s.case }} that scores above about {{ price.break_even | places(3) }}. This {{ s.case }}, at
    {{ chance | places(2) }}, should {{ "be flagged, even though the negative class is the more likely" if chance > price.break_even else "be left unflagged" }}.
    The cutoff lies below 0.5 because a miss costs more than a false alarm. It holds only while the scores are calibrated.
  mistake: |
    Answering {{ (1 - price.break_even) | places }} in (c), with the cost of a miss on top. The more a miss costs, the more
    readily we should flag, so the cutoff must go down and not up.

examples:
  - given: {miss: 1800, alarm: 200, chance: 0.14}
    answers: [172, 252, 0.1]
