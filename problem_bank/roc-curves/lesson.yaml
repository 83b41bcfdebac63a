title: ROC curves and the AUC
builds_on: [confusion-matrix, thresholds]

draw:
  s: story(tool="model", common=true)
  top: pick(0.9, 0.95)
  second: pick(0.75, 0.8)
  tie: pick(0.5, 0.6)
  third: pick(0.35, 0.4)
  cases: scores_from([top, second, tie, third], [0.7, tie, 0.3, 0.1, 0.1])
  cutoffs: [top, second, 0.7, tie, third, 0.3, 0.1]
  m: cases.at_least(tie)
  curve: roc_of(cases)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name

expect:
  - cases.auc == (5 + 5 + 3.5 + 3) / 20

sections:
  - heading: How good are the scores, before any cutoff is chosen?
    text: |
      {{ s.intro }} Each cutoff gives a different matrix, so no one matrix can judge the model itself. What we want to
      know is whether it *ranks* well: do the {{ s.positive_cases }} get the higher scores?

      {{ cases | table }}

      So try every cutoff, and note two rates at each:

      - The **true positive rate** (TPR), or {{ sensitivity }}: the share of the 4 positives that are flagged.
      - The **false positive rate** (FPR), or 1 − {{ specificity }}: the share of the 5 negatives that are flagged.

      | Score at least | FP | TP | FPR | TPR |
      |:-:|--:|--:|--:|--:|
      | (flag nothing) | 0 | 0 | 0.00 | 0.00 |
      {% for cutoff in cutoffs %}
      {% set at = cases.at_least(cutoff) %}
      | {{ cutoff | places(2) }} | {{ at.fp }} | {{ at.tp }} | {{ at.fpr | places(2) }} | {{ at.sensitivity | places(2) }} |
      {% endfor %}

  - heading: The ROC curve
    text: |
      Plot each row, with the FPR across and the TPR up, and join the points. That is the **ROC curve**. (The letters
      stand for "receiver operating characteristic", a name from radar.)

      {{ roc_chart(cases, shade=true) }}

      It is a walk down the ranking, from the highest score:

      1. Start at (0, 0), where nothing is flagged.
      2. For a positive, step **up** by 1/4, as there are 4 positives.
      3. For a negative, step **right** by 1/5, as there are 5 negatives.
      4. Cases with the same score are flagged together. The tie at {{ tie | places(2) }} has one of each class, so it
         makes a single **diagonal** step.
      5. End at (1, 1), where everything is flagged.

      A perfect model goes straight up, and then across. Random scores follow the dotted diagonal.

      You can also read a curve backward. Its steps spell out the ranking, with up for a positive and right for a
      negative. At any point, TP is the TPR times the number of positives, and FP is the FPR times the number of
      negatives.

  - heading: The area under it
    text: |
      The area under the curve, or **AUC**, sums it up in one number. It has a plain meaning: *pick one positive and one
      negative at random, and the AUC is the chance that the positive has the higher score.* A tie counts as half.

      **By pairs.** There are 4 × 5 = 20 pairs. For each positive, count the negatives that it beats.

      | Positive's score | {{ top | places(2) }} | {{ second | places(2) }} | {{ tie | places(2) }} | {{ third | places(2) }} |
      |:--|:-:|:-:|:-:|:-:|
      | Negatives below it | 5 | 5 | 3 | 3 |
      | Negatives tied with it | 0 | 0 | 1 | 0 |

      That is 16 wins and 1 tie, so the AUC is 16.5/20 = {{ cases.auc }}. The area *above* the curve is the share of pairs
      that the negative wins.

      **By trapezoids**, when you have only points. Each step to the right has a strip under it, whose area is its width
      times the average of its two heights. Here that is 0.2 × 0.5, then 0.2 × (0.5 + 0.75)/2, then 0.6 × 1. They add
      up to {{ curve.auc }} again.

      An AUC of 1 is a perfect ranking, 0.5 is no better than chance, and less is backward. The **Gini coefficient**,
      2 × AUC − 1, moves chance to 0. Here it is {{ cases.gini }}.

  - heading: A worked example
    example: auc-by-trapezoids

  - heading: Your turn
    text: |
      Take each positive in turn, and count the negatives that it beats or ties. In the working, $P$ is the number of
      positives, and $Q$ the number of negatives.
    example: auc-by-pairs
    leave: 1

  - heading: Traps
    text: |
      - **Plotting the {{ specificity }} across.** The axis is 1 minus it. And the *highest* cutoff is nearest to (0, 0).
      - **Reading the AUC as a share of cases classified correctly.** It is a share of *pairs*, and uses no cutoff. With
        only one class there are no pairs, and it is undefined.
      - **Thinking that the scores' size matters.** Only their order does. After any change, ask who now wins each
        pair. Halving all the scores changes nothing, nor does copying every negative. Reversing the order, or calling
        the other class positive, gives 1 − AUC. Making them all equal gives 0.5.
      - **Feeding in yes-or-no predictions.** The curve then has only one point between its ends, and the area is just
        the average of the {{ sensitivity }} and the {{ specificity }}.
      - **Always taking the larger AUC.** When two curves cross, compare their heights at the FPR that you can afford.

  - heading: How to report it
    text: |
      Say what the AUC means, and then give a cutoff, because that is what people will live with:

      *"Given one {{ s.positive_case }} and one {{ s.negative_case }}, the model ranks them correctly
      {{ cases.auc | percent }} of the time, where chance gives 50%. Flagging scores of at least {{ tie | places(2) }}
      caught {{ m.tp }} of the {{ s.positives(4) }}, with {{ m.fp }} false alarms."*

terms:
  - name: ROC curve
    also: [ROC, receiver operating characteristic]
    meaning: >
      A plot of the true positive rate (up) against the false positive rate (across), with a point for each cutoff. It
      runs from (0, 0) to (1, 1), and the nearer it comes to the top left corner, the better.
    undefined: the sample has only one class
  - name: AUC
    also: [area under the curve, area under the ROC curve, AUROC, c-statistic]
    meaning: >
      The area under the ROC curve. It is the chance that a random positive case scores higher than a random negative
      one, with a tie as half. Chance gives 0.5, and a perfect ranking 1.
    formula: '\text{AUC} = \frac{\text{wins} + \text{ties}/2}{\text{positives} \times \text{negatives}}'
    legend: A win is a pair, of one positive and one negative, in which the positive scores higher.
    undefined: the sample has only one class
    example: 'With 4 positives, 5 negatives, 16 wins and 1 tie, it is 16.5/20 = {{ cases.auc }}.'
  - name: Gini coefficient
    meaning: The AUC, stretched so that chance gives 0 and a perfect ranking 1. It is not a tree's Gini index.
    formula: '\text{Gini} = 2 \times \text{AUC} - 1'
    undefined: the sample has only one class
    example: An AUC of {{ cases.auc }} is a Gini coefficient of {{ cases.gini }}.
  - name: trapezoid
    also: [trapezoid rule]
    meaning: The strip under one straight piece of a curve. Its area is its width times the average of its two heights.

exercises: [roc-points-with-ties, counts-from-an-roc-point, auc-after-rescaling]
