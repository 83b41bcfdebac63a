title: Does a higher cutoff raise precision?
difficulty: 2

draw:
  s: story(tool="model", common=true)
  low: pick(0.4, 0.5)
  high: low + 0.2
  # Each list has the positives, then the negatives.
  top: [between(2, 4), between(1, 2)]
  middle: pick([3, 0], [2, 0], [3, 1], [1, 2], [2, 2], [1, 3])
  positives: several(top[0], high + 0.03, 0.97, 0.02) + several(middle[0], low + 0.03, high - 0.03, 0.02) + several(1, 0.13, low - 0.03, 0.02)
  negatives: several(top[1], high + 0.03, 0.89, 0.02) + several(middle[1], low + 0.03, high - 0.03, 0.02) + several(5, 0.03, low - 0.03, 0.02)
  cases: scores_from(positives, negatives)
  before: cases.at_least(low)
  after: cases.at_least(high)

require:
  - before.precision != after.precision

expect:
  - (after.precision < before.precision) == ((before.tp - after.tp) / (before.flagged - after.flagged) > before.precision)

focus: sensitivity-for-precision

question: |
  {{ s.intro }} The model flags scores of at least {{ low | places(2) }}. A colleague says that raising the cutoff to
  {{ high | places(2) }} is bound to make the flags more reliable. Test the claim on this sample.

  {{ cases | table }}

parts:
  - ask: Precision at a cutoff of {{ low | places(2) }}
    answer: before.precision
  - ask: Precision at a cutoff of {{ high | places(2) }}
    answer: after.precision
  - ask: In general, what decides whether raising a cutoff raises the precision?
    choices:
      - text: Whether the flags removed are right less often than those kept
        correct: true
      - text: Whether the flags removed are wrong more often than they are right
        name: Comparing the removed flags with one half
        say: The yardstick is the precision of the flags that remain, which need not be one half.
      - text: Whether the flags removed have lower scores than those kept
        mistake: precision-assumed-monotone
        name: Assuming that precision moves one way with the cutoff
        say: They always have lower scores, but in a sample a lower score may still belong to {{ s.a_positive_case }}.
      - text: Whether the flags removed are fewer in number than those kept
        name: Judging a rate by a count
        say: How many flags go affects the size of the change, but not its direction.
    explain: The old precision is a weighted mean of the precision of the flags kept and that of the flags removed.

solution:
  method: Build the matrix at each cutoff. Then look at the {{ s.cases }} that lose their flag.
  check: |
    The move removes {{ before.flagged - after.flagged }} flags, of which {{ before.tp - after.tp }} {{ (before.tp - after.tp) | agree("was", "were") }} right. That is a
    {{ "higher" if after.precision < before.precision else "lower" }} share than among the flags that remain, where {{ after.tp }} of {{ after.flagged }} are right.
  interpretation: |
    Precision {{ "falls" if after.precision < before.precision else "rises" }} from {{ before.precision | percent }} to {{ after.precision | percent }},
    {{ "so the colleague is wrong" if after.precision < before.precision else "as the colleague expected, but it was not bound to" }}.
    A higher cutoff usually helps precision, yet only sensitivity and specificity are certain to move one way.

    {{ score_strip(cases, low, high) }}

examples:
  - given: {low: 0.5, high: 0.7, cases: "scores_from([.85, .65, .55, .55, .35], [.75, .45, .35, .25, .15, .15])"}
    answers: [0.8, 0.5, Whether the flags removed are right less]
