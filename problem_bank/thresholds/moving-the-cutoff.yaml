title: Moving the cutoff
difficulty: 1

draw:
  s: story(tool="model", common=true)
  cases: scores_among(pick(8, 10), pick(10, 12), [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95])
  cutoff: pick(0.2, 0.3, 0.7, 0.8)
  old: cases.at_least(0.5)
  m: cases.at_least(cutoff)
  lowered: cutoff < 0.5
  # Each rate, with the way that it follows the number of flags: with it (1), against it (-1), or neither (0).
  rate: pick(["sensitivity", 1], ["false positive rate", 1], ["specificity", -1], ["false negative rate", -1], ["precision", 0], ["accuracy", 0])
  moves: rate[1] if lowered else -rate[1]

require:
  - m.tp != old.tp and m.fp != old.fp and m.tp > 0 and m.tn > 0 and cases.auc > 0.65

expect:
  - (m.sensitivity > old.sensitivity) == lowered
  - (m.specificity < old.specificity) == lowered

focus: old-cutoff-kept

question: |
  {{ s.intro }} Each dot below is one of {{ s.count(cases.n) }}. The model flags scores of at least 0.50, and
  {{ s.reader }} wants to move that cutoff to {{ cutoff | places(2) }}.

  {{ score_strip(cases, 0.5, cutoff) }}

parts:
  - ask: Sensitivity at the new cutoff
    answer: m.sensitivity
    mistakes:
      - id: old-cutoff-kept
        name: Counting at the old cutoff
        answer: old.sensitivity
        say: That is the sensitivity at 0.50. Count the dots to the right of {{ cutoff | places(2) }}.
  - ask: Specificity at the new cutoff
    answer: m.specificity
    mistakes:
      - id: old-cutoff-kept
        name: Counting at the old cutoff
        answer: old.specificity
        say: That is the specificity at 0.50. Count the dots to the left of {{ cutoff | places(2) }}.
  - ask: What would this move do to the {{ rate[0] }} on **any** sample that has both classes?
    hint:
      - The move can only {{ "add" if lowered else "remove" }} flags, and those may belong to either actual class.
      - Write the {{ rate[0] }} in terms of the four counts. Does it depend on one actual class, or on both?
    shuffle: false
    choices:
      - text: It may rise, but it cannot fall.
        correct: moves == 1
        when: moves != 0
        mistake: cutoff-effect-reversed
        name: &reversed Reversing the effect of a cutoff
        say: &direction That is for a {{ "higher" if lowered else "lower" }} cutoff. This move can only {{ "add" if lowered else "remove" }} flags.
      - text: It may rise, but it cannot fall.
        when: moves == 0
        mistake: precision-assumed-monotone
        name: &monotone Assuming that precision or accuracy moves one way with the cutoff
        say: &mixed The {{ rate[0] }} mixes both actual classes, so it depends on which {{ s.cases }} lie between the two cutoffs.
      - text: It may fall, but it cannot rise.
        correct: moves == -1
        when: moves != 0
        mistake: cutoff-effect-reversed
        name: *reversed
        say: *direction
      - text: It may fall, but it cannot rise.
        when: moves == 0
        mistake: precision-assumed-monotone
        name: *monotone
        say: *mixed
      - text: It may rise, or it may fall.
        correct: moves == 0
        name: Missing that a rate within one class moves one way with the cutoff
        say: The {{ rate[0] }} is taken within one actual class, whose size is fixed, and the flags move only one way.
    explain: |
      The move can only {{ "add" if lowered else "remove" }} flags, while each actual class keeps its size. So the sensitivity and the false positive rate
      cannot {{ "fall" if lowered else "rise" }}, and the specificity and the false negative rate cannot {{ "rise" if lowered else "fall" }}. Precision and
      accuracy mix the two classes, and can go either way.

solution:
  method: Only the dots between the two lines change their prediction. Count each row to the right of the new line.
  interpretation: |
    The move {{ "flags" if lowered else "misses" }} {{ abs(m.tp - old.tp) }} more of the {{ s.positives(cases.positives) }}, and
    {{ "adds" if lowered else "avoids" }} {{ abs(m.fp - old.fp) | plural("false alarm") }}. The model is no better or worse than before. Whether
    the trade is a good one depends on what each kind of error costs.

examples:
  - given:
      cutoff: 0.3
      rate: '["specificity", -1]'
      cases: scores_from([.95, .85, .85, .65, .55, .45, .35, .15], [.75, .55, .45, .35, .35, .25, .15, .15, .05, .05])
    answers: [0.875, 0.5, "It may fall, but"]
