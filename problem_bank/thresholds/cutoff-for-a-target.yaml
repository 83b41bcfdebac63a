title: The cutoff that reaches a target
difficulty: 2

draw:
  s: story(tool="model", common=true)
  cases: scores(positives=between(6, 9), negatives=between(8, 11))
  target: pick(0.60, 0.70, 0.75, 0.80)
  needed: ceil(target * cases.positives)
  cutoff: cases.positive_scores[needed - 1]
  m: cases.at_least(cutoff)

require:
  - not whole(target * cases.positives) and m.fp > 0 and m.tn > 0

expect:
  - m.sensitivity >= target > cases.above(cutoff).sensitivity

focus: target-rounded-down

question: |
  {{ s.intro }} The model flags every score that is at least the cutoff. On the sample below, {{ s.reader }} wants a sensitivity of
  {{ target | percent }} or more.

  {{ cases | table }}

parts:
  - ask: Highest cutoff that meets the target
    answer: cutoff
    places: 2
    hint:
      - Only the scores of the {{ s.positive_cases }} matter. How many of them must be flagged?
      - Round that count up, and go that far down their scores from the highest.
    or_undefined: false
    among: sort(cases.positive_scores + cases.negative_scores)
    at_least: 0
    at_most: 1
    explain: |
      The target needs at least {{ target }} × {{ cases.positives }} = {{ target * cases.positives }} true positives, so {{ needed }} must be flagged. Take
      the {{ needed }} highest scores of the {{ s.positive_cases }}. The lowest of those is the cutoff, since any higher one would leave that {{ s.case }} unflagged.
    mistakes:
      - id: target-rounded-down
        name: Rounding a required count down
        answer: cases.positive_scores[needed - 2]
        say: That flags {{ needed - 1 }} of the {{ cases.positives }}, or {{ ((needed - 1) / cases.positives) | percent }}, which falls short. Round the count up.
      - id: target-for-cutoff
        name: Using the target rate as the cutoff
        answer: target
        say: That is the target itself. A cutoff is a score, and a sensitivity is a share of {{ s.cases }}.
      - id: limit-overshot
        answer: cases.positive_scores[needed]
        say: That flags {{ needed + 1 }} of the {{ cases.positives }}. It meets the target, but so does a higher cutoff.
      - id: limit-overshot
        answer: cases.positive_scores[-1]
        say: That flags all the {{ s.positive_cases }}. It meets the target, but so does a higher cutoff.
      - id: limit-overshot
        answer: cases.negative_scores[m.fp]
        say: That is the score of {{ s.a_negative_case }}. It meets the target, but so does a higher cutoff.
      - id: target-rounded-down
        name: Rounding a required count down
        answer: cases.negative_scores[m.fp - 1]
        say: That is the score of {{ s.a_negative_case }}, and flags too few of the {{ s.positive_cases }}.
      - id: counted-from-bottom
        name: Counting up from the lowest score
        answer: cases.positive_scores[-needed]
        say: That counts up from the lowest score. The rule flags the highest scores first.
      - id: count-for-cutoff
        name: Giving a count where a score is asked
        answer: needed
        say: That is how many {{ s.positive_cases }} must be flagged. The cutoff is a score.
  - ask: Specificity at the cutoff in (a)
    answer: m.specificity
    mistakes:
      - id: wrong-cutoff
        answer: cases.at_least(cases.positive_scores[needed - 2]).specificity
        say: That is the specificity at a higher cutoff, which misses the target.
      - id: wrong-cutoff
        answer: cases.at_least(cases.positive_scores[needed]).specificity
        say: That is the specificity at a lower cutoff than the target needs.
      - id: wrong-cutoff
        answer: cases.at_least(target).specificity
        say: That is the specificity at a cutoff of {{ target | places(2) }}. Use the cutoff from (a).

solution:
  method: Sensitivity depends only on the {{ s.positive_cases }}, so they fix the cutoff. The {{ s.negative_cases }} then show its price.
  counts: Part (a) shows that the cutoff is {{ cutoff | places(2) }}.
  interpretation: |
    At {{ cutoff | places(2) }}, {{ m.sensitivity.summary }}, at the price of {{ m.fp | plural("false alarm") }}. The cutoff was chosen to fit this very
    sample, so check it on fresh {{ s.cases }} before promising {{ target | percent }}.

    {{ score_strip(cases, cutoff) }}

examples:
  - given: {target: 0.75, cases: "scores_from([.93, .81, .74, .62, .48, .27], [.77, .58, .51, .44, .35, .22, .16, .08])"}
    answers: [0.48, 0.625]
