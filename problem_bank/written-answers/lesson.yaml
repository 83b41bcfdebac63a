title: Writing a short answer
builds_on: [confusion-matrix, low-prevalence, thresholds, roc-curves, reporting]

draw:
  s: story(tool="model", prevalence=0.1)
  m: matrix_from_totals(100, 900, pick(0.55, 0.60, 0.65), pick(0.95, 0.96)).as_given()
  goal: pick(0.75, 0.80)
  sensitivity: m.sensitivity.name
  precision: m.precision.name
  prevalence: m.prevalence.name
  accuracy: m.accuracy.name
  fpr: m.fpr.name

expect:
  - m.sensitivity < goal < m.accuracy

sections:
  - heading: What is the task asking for?
    text: |
      A short written task gives you some results and someone's view of them. Its verb tells you what earns the marks.

      | The verb | A full answer |
      |:--|:--|
      | Explain | Says what a figure means or why it moved, in the reader's words |
      | Critique | Says whether the reasoning holds, which way any flaw pushes the result, and how to mend it |
      | Recommend | Picks one option, gives the evidence, and says what it costs or what comes next |

      The person quoted may be wrong, right, or right for a bad reason. Work out the numbers before you take a side.
      An answer is marked against a checklist of ideas, and any wording that makes the point counts.

  - heading: Four sentences
    text: |
      {{ s.intro }} {{ s.reader | capitalize }} wants to catch {{ goal | percent }} of the {{ s.targets }}, and your assistant
      says, "We do, since the model is {{ m.accuracy | percent(0) }} accurate."

      {{ m | table }}

      1. **Give the verdict.** *"The model does not meet the goal."*
      2. **Give the evidence, in counts.** *"It caught {{ m.tp }} of the {{ s.positives(m.positives) }}, and we need {{ 100 * goal }}."*
      3. **Answer the other view.** *"The {{ m.accuracy | percent(0) }} comes mostly from the {{ s.negatives(m.negatives) }}, so it says
         little about the ones that we want to catch."*
      4. **Say what to do, and its price.** *"I would lower the cutoff to catch more, though that will add to the {{ m.fp }} false alarms."*

      Compare *"The {{ sensitivity }} is {{ m.sensitivity | places(2) }}, which is low."* That is true, but it has no verdict, no
      yardstick and no next step, and the reader may not know the word.

  - heading: Why did the figure move?
    text: |
      The {{ precision }} and the share flagged both mix the model with the population. To compare two years or two groups,
      take the {{ prevalence }}, the {{ sensitivity }} and the {{ fpr }} one at a time. Compare rates and not counts, since the totals may differ.

      | What you see | What it points to |
      |:--|:--|
      | Only the {{ prevalence }} differs | The cases differ, and the model behaves the same |
      | Higher {{ sensitivity }}, and higher {{ fpr }} | Freer flagging, as from a lower cutoff |
      | Lower {{ sensitivity }}, and higher {{ fpr }} | A model that separates the classes less well: check its data, then refit it |
      | One group has a higher rate of one error | Unequal treatment: find the cause in that group |

      Equal error rates are one standard of fairness among several, so say which you checked.

  - heading: Can the test be trusted?
    text: |
      Ask these of any figure that you are to critique.

      - **Were the cases new to the model?** A result on the training data flatters it. When positives are rare, people often copy
        their rows so that the model heeds them, which is *oversampling*. Copying before the split into training and test sets puts the same case on both sides.
      - **Is the {{ prevalence }} the real one?** Copies of positives in the test sample inflate the {{ precision }}. Split first, and copy in the training set only.
      - **Was every outcome checked?** If every flag was checked, but only a random one in 8 of the rest, each miss that turned up stands for 8. Ignoring
        that makes the {{ sensitivity }} too high, and is **verification bias**.
      - **Did acting on a flag change the outcome?** If so, each success looks like a false alarm. Leave a random **holdout group** of flags alone.
        Compare it with the unflagged cases to judge the model, and with the other flags to judge the action.
      - **Could it be chance?** A small lead on one sample shows neither that a model is better nor that the two are equal.
        As a rough rule for two separate groups of the same size, chance seldom parts two counts by more than twice the square root of their sum. For 55 and 45 that is 20, so a lead of 10 could be chance.
        For two models on the same cases, count only the catches that one made and the other missed.

  - heading: Which option is better?
    text: |
      - **Compare like with like.** Any model catches more by flagging more, so compare two rules at the same workload.
      - **Hold each condition to its own group.** "Of all the positives" and "of the low scorers" have different denominators.
      - **Respect the reader's needs.** A *logistic regression* is a short formula, while a *random forest* or a *boosted model* combines hundreds of decision trees.
        The complex model takes more upkeep, so it must win on the test sample by more than chance. Even then, it will not suit a reader who must be able to follow each score, a need called **interpretability**.

  - heading: A worked example
    example: explain-an-auc

  - heading: Your turn
    text: Find the figure that makes the comparison fair, and then write your four sentences.
    example: recommend-model-or-checklist
    leave: 2

  - heading: Traps
    text: |
      - **Reciting.** A definition that would fit any data earns little. Use this task's numbers and nouns.
      - **Finding fault by habit.** If the work is sound, say so, and say why.
      - **Naming a flaw without its direction.** "This is biased" is half an answer. Is the figure too high or too low?
      - **Hedging.** "Either could be chosen" is no recommendation. Choose, and then give the risk.
      - **Claiming too much.** One sample gives evidence, and not proof.

terms:
  - name: verification bias
    also: [workup bias]
    meaning: The error that comes from checking the true class of flagged cases more often than that of the rest. Misses go unseen, so the model seems to catch more than it does.
    example: If 5 misses turn up in a random eighth of the unflagged cases, there are about 40 in all.
  - name: holdout group
    meaning: Flagged cases that are picked at random and left alone, to show what would have happened without the action.
  - name: interpretability
    meaning: How easily a person can follow the way from a model's inputs to its score.

exercises: [explain-why-flags-got-worse, critique-unchecked-cases, recommend-simple-or-complex]
