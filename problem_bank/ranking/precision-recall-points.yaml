title: Precision-recall points by hand
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cases: tied_scores(positives=pick(4, 5), negatives=between(5, 7), distinct=5)
  keep_any: between(1, 5) == 1

require:
  - cases.auc > 0.5
  # Left alone, the ends of the table would nearly always be 0 or 1.
  - keep_any or cases.negative_scores[0] > cases.positive_scores[0] or cases.positive_scores[-1] < cases.negative_scores[-1]

expect:
  - length(cases.shared_scores) == 1

focus: not-cumulative

question: |
  {{ s.intro }} Here are the model's scores for {{ s.count(cases.n) }}. A precision-recall curve plots precision against recall as
  the cutoff falls.

  {{ cases | table }}

parts:
  - fill: pr_points(cases)
    points: 4
  - ask: Precision at the end of the curve, where the cutoff is the lowest score
    answer: cases.positives / cases.n
    unit: rate
    symbol: \text{precision}
    hint: The lowest score flags every {{ s.case }}. How many of those flags are right?
    at_least: 0
    at_most: 1
    explain: Every {{ s.case }} is flagged there, so the precision is the prevalence.
    mistakes:
      - id: pr-curve-ends-at-zero
        name: Ending a precision-recall curve at 0
        answer: 0
        say: The curve does not fall to 0. Flagging everything is still right for the {{ s.positives(cases.positives) }}.
      - id: sensitivity-for-precision
        answer: 1
        say: That is the recall there. Precision is taken over all {{ cases.n }} flagged {{ s.cases }}.
      - id: complement
        answer: cases.negatives / cases.n
        say: That is the share of the flags that are wrong.
      - id: odds-for-share
        name: Dividing one class by the other, not by the whole
        answer: cases.positives / cases.negatives
        say: That divides by the {{ s.negative_cases }}. Precision is taken over all {{ cases.n }} flags.
      - id: tie-on-wrong-side
        answer: cases.above(min(cases.positive_scores + cases.negative_scores)).precision
        say: That leaves out the lowest score. A score equal to the cutoff is flagged.
      - id: pr-baseline-half
        name: Taking 0.5 as the baseline for a precision-recall curve
        answer: 0.5
        say: The curve ends at one half only if the classes are equally large.

solution:
  interpretation: |
    As the cutoff falls, recall never falls, but precision can move either way. Each point pairs the share of the
    {{ s.positive_cases }} flagged with the share of flags that are right. A model that
    ranked at random would have a precision near the prevalence, {{ (cases.positives / cases.n) | percent }}, at every recall,
    so that is the level to beat.

    {{ pr_chart(cases) }}

examples:
  - given: {cases: "scores_from([.9, .9, .6, .4], [.7, .6, .6, .2, .2])"}
    answers: [0.5, 1, 0.5, 0.6667, 0.75, 0.5, 1, 0.5714, 0.4444]
