title: Moving the cutoff
difficulty: 1

draw:
  s: story(tool="model", common=true)
  cases: scores_among(pick(8, 10), pick(10, 12), [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95])
  cutoff: pick(0.2, 0.3, 0.7, 0.8)
  old: cases.at_least(0.5)
  m: cases.at_least(cutoff)
  lowered: cutoff < 0.5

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
  - ask: Which is certain for this move on **any** sample that has both classes?
    choices:
      - text: Sensitivity cannot fall, and specificity cannot rise.
        correct: lowered
        mistake: cutoff-effect-reversed
        name: Reversing the effect of a cutoff
        say: That is for a lower cutoff. A higher one can only take flags away.
      - text: Sensitivity cannot rise, and specificity cannot fall.
        correct: not lowered
        mistake: cutoff-effect-reversed
        name: Reversing the effect of a cutoff
        say: That is for a higher cutoff. A lower one can only add flags.
      - text: Sensitivity cannot fall, and precision cannot rise.
        mistake: precision-assumed-monotone
        name: Assuming that precision moves one way with the cutoff
        say: Precision can move either way, depending on the classes of the {{ s.cases }} between the two cutoffs.
      - text: Sensitivity cannot rise, and precision cannot fall.
        mistake: precision-assumed-monotone
        name: Assuming that precision moves one way with the cutoff
        say: Precision can move either way, depending on the classes of the {{ s.cases }} between the two cutoffs.
    explain: The move can only {{ "add" if lowered else "remove" }} flags, while each actual class keeps its size.

solution:
  method: Only the dots between the two lines change their prediction. Count each row to the right of the new line.
  interpretation: |
    The move {{ "finds" if lowered else "misses" }} {{ abs(m.tp - old.tp) }} more of the {{ s.positives(cases.positives) }}, and
    {{ "adds" if lowered else "avoids" }} {{ abs(m.fp - old.fp) | plural("false alarm") }}. The model is no better or worse than before. Whether
    the trade is a good one depends on what each kind of error costs.

examples:
  - given:
      cutoff: 0.3
      cases: scores_from([.95, .85, .85, .65, .55, .45, .35, .15], [.75, .55, .45, .35, .35, .25, .15, .15, .05, .05])
    answers: [0.875, 0.5, "Sensitivity cannot fall, and spec"]
