title: Youden's J or accuracy?
difficulty: 3

draw:
  s: story(tool="model", prevalence=0.2)
  t: typical_cutoffs(sort(sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 5)), n=between(1000, 2000, step=500))
  best: best_cutoff(t, "youden_j", show=["sensitivity", "specificity"])
  accurate: best_cutoff(t, "accuracy")

require:
  - best.cutoff != accurate.cutoff and t.positives < t.negatives

expect:
  - best.cutoff < accurate.cutoff

focus: most-accurate-cutoff

question: |
  {{ s.intro }} The model was tested on {{ s.positives(t.positives) }} and {{ s.negatives(t.negatives) }}. Youden's J is
  sensitivity + specificity − 1.

  {{ t | table }}

parts:
  - ask: Cutoff in the table with the highest J
    answer: best.cutoff
    places: 2
    points: 2
    hint: At each cutoff, J is TP over the {{ s.positives(t.positives) }}, less FP over the {{ s.negatives(t.negatives) }}.
  - ask: Cutoff in the table with the highest accuracy
    answer: accurate.cutoff
    places: 2
    hint: The highest accuracy has the fewest errors. At each cutoff, add FP to FN, which is {{ t.positives }} − TP.
    mistakes:
      - id: youden-for-accuracy
        name: Maximizing the two rates when accuracy is asked
        answer: best.cutoff
        say: That cutoff has the highest J. Accuracy counts errors, so the larger class matters more.
  - ask: On this sample, how many extra false positives would lower J as much as one extra false negative does?
    id: ratio
    answer: t.negatives / t.positives
    places: 2
    hint: Write J as 1 − FN/P − FP/Q, with P actual positives and Q actual negatives. How far does one error of each kind lower it?
    or_undefined: false
    at_least: 0
    explain: |
      With $P$ actual positives and $Q$ actual negatives, $J = 1 - \text{FN}/P - \text{FP}/Q$. So one false negative lowers $J$ by
      $1/P$, and one false positive by $1/Q$. Their ratio is $Q/P$.
    mistakes:
      - id: youden-equal-costs
        name: Thinking that Youden's J counts the two errors alike
        answer: 1
        say: That is what accuracy assumes. J weights the two rates equally, so an error in the smaller class counts for more.
      - id: costs-swapped
        answer: t.positives / t.negatives
        say: That is upside down. A false negative comes from the smaller class, so it moves J more.
      - id: over-n
        answer: t.n / t.positives
        say: That uses all the {{ s.cases }}. A false positive is a share of the {{ s.negative_cases }} alone.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: 1 / t.positives
        say: That is how far one false negative lowers J. Divide it by how far one false positive does.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: t.negatives - t.positives
        say: That subtracts the class sizes. The two effects are compared by their ratio.

solution:
  method: Work out both measures at every cutoff. Then ask what each one assumes about the two kinds of error.
  check: |
    Accuracy favors the fewest errors, FN + FP: {{ accurate.m.fn + accurate.m.fp }} at {{ accurate.cutoff | places(2) }}, against
    {{ best.m.fn + best.m.fp }} at {{ best.cutoff | places(2) }}.
  interpretation: |
    Accuracy prices a miss like one false alarm, and J prices it like
    {{ ratio if whole(10 * ratio) else "about " ~ (ratio | places(1)) }} false alarms, so J picks the lower cutoff. If the real costs are known, use them instead. On the ROC chart, J is a point's height above the diagonal.

    {{ roc_chart(t) }}

examples:
  - given: {t: "cutoffs_from([.2, .4, .6, .8], [90, 75, 55, 30], [400, 180, 70, 20], 100, 900)"}
    answers: [0.4, 0.8, 9]
