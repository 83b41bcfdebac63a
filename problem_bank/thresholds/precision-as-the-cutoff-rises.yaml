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
  # A second sample, in which comparing the removed flags with one half is no guide.
  old_precision: pick(0.25, 0.30, 0.35, 0.65, 0.70, 0.75)
  removed: pick(20, 40, 60)
  right: removed * (old_precision + pick(-0.1, 0, 0.1))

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
    mistakes:
      - id: wrong-cutoff
        answer: after.precision
        say: That is the precision at {{ high | places(2) }}. Flag every score of at least {{ low | places(2) }}.
  - ask: Precision at a cutoff of {{ high | places(2) }}
    answer: after.precision
    mistakes:
      - id: old-cutoff-kept
        name: Counting at the old cutoff
        answer: before.precision
        say: That is the precision at {{ low | places(2) }}. Flag only the scores of at least {{ high | places(2) }}.
      - id: old-cutoff-kept
        name: Counting at the old cutoff
        answer: after.tp / before.flagged
        say: That keeps the old number of flags below the line. Count the flags again at {{ high | places(2) }}.
  - ask: |
      On another sample, {{ old_precision | percent }} of the 200 flags are right. Raising the cutoff removes {{ removed }} of those flags, of which
      {{ right }} were right. What happens to the precision?
    hint: What share of the removed flags were right? Compare that with the share among all 200.
    shuffle: false
    choices:
      - text: It rises.
        correct: right / removed < old_precision
        mistake: precision-assumed-monotone
        name: Assuming that precision or accuracy moves one way with the cutoff
        say: It rises only if the removed flags were right less often than the {{ old_precision | percent }} among them all.
      - text: It falls.
        correct: right / removed > old_precision
        name: &yardstick Judging removed flags by the wrong yardstick
        say: Losing correct flags is not enough. It falls only if the removed flags were right more often than {{ old_precision | percent }} of the time.
      - text: It stays the same.
        correct: right / removed == old_precision
        name: *yardstick
        say: It stays the same only if exactly {{ old_precision | percent }} of the removed flags were right.
    explain: |
      Of the removed flags, {{ (right / removed) | percent }} were right, against {{ old_precision | percent }} of them all. That leaves
      {{ 200 * old_precision - right }} right out of {{ 200 - removed }}, or {{ ((200 * old_precision - right) / (200 - removed)) | percent }}.

solution:
  method: Build the matrix at each cutoff. Then look at the {{ s.cases }} that lose their flag.
  check: |
    For (a) and (b), the move removes {{ before.flagged - after.flagged }} flags, of which {{ before.tp - after.tp }} {{ (before.tp - after.tp) | agree("was", "were") }} right. That is a
    {{ "higher" if after.precision < before.precision else "lower" }} share than among the flags that remain, where {{ after.tp }} of {{ after.flagged }} are right.
  interpretation: |
    On the listed scores, precision {{ "falls" if after.precision < before.precision else "rises" }} from {{ before.precision | percent }} to {{ after.precision | percent }},
    {{ "so the colleague is wrong" if after.precision < before.precision else "as the colleague expected, but it was not bound to" }}.
    A higher cutoff usually helps precision, but only when the flags that it removes are right less often than those that it keeps.

    {{ score_strip(cases, low, high) }}

examples:
  - given: {old_precision: 0.70, removed: 20, right: 12, low: 0.5, high: 0.7, cases: "scores_from([.85, .65, .55, .55, .35], [.75, .45, .35, .25, .15, .15])"}
    answers: [0.8, 0.5, It rises]
