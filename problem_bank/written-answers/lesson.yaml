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

  - heading: Four sentences
    text: |
      {{ s.intro }} {{ s.reader | capitalize }} wants to catch {{ goal | percent }} of the {{ s.targets }}, and your assistant
      says, "We do, since the model is {{ m.accuracy | percent(0) }} accurate."

      {{ m | table }}

      1. **Give the verdict.** *"The model does not meet the goal."*
      2. **Give the evidence, in counts.** *"It caught {{ m.tp }} of the {{ s.positives(m.positives) }}, and we need {{ 100 * goal }}."*
      3. **Answer the other view.** *"The {{ m.accuracy | percent(0) }} is high because most {{ s.cases }} are easy to leave alone, and it says
         little about the ones that we want."*
      4. **Say what to do, and its price.** *"A lower cutoff would catch more, but would add to the {{ m.fp }} false alarms."*

      Compare *"The {{ sensitivity }} is {{ m.sensitivity | places(2) }}, which is low."* That is true, but it has no verdict, no
      yardstick and no next step, and the reader may not know the word.

  - heading: Why did the figure move?
    text: |
      The {{ precision }} and the share flagged both mix the model with the population. To compare two years or two groups,
      take the {{ prevalence }}, the {{ sensitivity }} and the {{ fpr }} one at a time.

      | What you see | What it points to |
      |:--|:--|
      | Only the {{ prevalence }} differs | The cases differ, and the model behaves the same |
      | More catches and more false alarms | Freer flagging, as from a lower cutoff |
      | Fewer catches and more false alarms | A model that has decayed: check its data, then refit it |
      | One group has a higher rate of one error | Unequal treatment: find the cause in that group |

  - heading: Can the test be trusted?
    text: |
      Ask these of any figure that you are to critique.

      - **Were the cases new to the model?** A result on the training data flatters it. So does copying rows before the split,
        which puts the same case on both sides.
      - **Is the {{ prevalence }} the real one?** Copies of positives in the test sample inflate the {{ precision }}.
      - **Was every outcome checked?** If only one unflagged case in 8 was, each miss that turned up stands for 8. Ignoring
        that is **verification bias**.
      - **Did acting on a flag change the outcome?** Judge the model on cases that were left alone. Judge the action against
        a **holdout group** of flags, left alone at random.
      - **Could it be chance?** A small lead on one sample shows neither that a model is better nor that the two are equal.

  - heading: Which option is better?
    text: |
      - **Compare like with like.** Any model catches more by flagging more, so compare two rules at the same workload.
      - **Hold each condition to its own group.** "Of all the positives" and "of the low scorers" have different denominators.
      - **Respect the reader's needs.** A complex model must win on the test sample by more than chance. Even then, it is no use
        to a reader who needs **interpretability**, and must be able to follow each score.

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
