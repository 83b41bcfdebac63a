title: The confusion matrix and its rates

draw:
  s: story(prevalence=0.2)
  tp: pick(30, 32, 34)
  fp: pick(16, 20, 24)
  m: matrix(tp, fp, 40 - tp, 160 - fp).as_given()
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  npv: m.npv.name
  prevalence: m.prevalence.name
  accuracy: m.accuracy.name

require:
  - distinct(m.sensitivity, m.specificity, m.accuracy)

expect:
  - m.n == 200 and m.fp != m.fn

sections:
  - heading: How often is it right, and how is it wrong?
    text: |
      {{ s.setting }} How good is that {{ s.tool }}? To find out, try it on {{ s.cases }} whose true outcomes are
      known, and count. This lesson needs only adding and dividing.

      Anything that sorts cases into two classes is a **classifier**, whether it is a medical test or a *model* (a
      formula built from past cases). Three more words will carry you a long way:

      - A **case** is one thing to be sorted: here, one {{ s.case }}.
      - The **positive class** is the outcome being looked for: here, *{{ s.positive_label }}*. The other one,
        *{{ s.negative_label }}*, is the **negative class**. Positive does not mean good.
      - A case is **flagged** when the {{ s.tool }} predicts that it is positive. Otherwise it gets an *all-clear*.

      So each {{ s.case }} has two labels: its *actual* class, which is the truth, and its *predicted* class, which is
      the {{ s.tool }}'s guess. They do not always agree.

  - heading: Four things can happen
    text: |
      {{ m.words }} Every one of the {{ m.n }} falls into just one of four boxes:

      | Name | Short | Actually | Flagged? | Count |
      |:--|:-:|:--|:-:|--:|
      | True positive: a catch | TP | {{ s.positive_label }} | yes | {{ m.tp }} |
      | False negative: a miss | FN | {{ s.positive_label }} | no | {{ m.fn }} |
      | False positive: a false alarm | FP | {{ s.negative_label }} | yes | {{ m.fp }} |
      | True negative | TN | {{ s.negative_label }} | no | {{ m.tn }} |

      Read each name backward. The second word is what the {{ s.tool }} *said*, and the first is whether it was
      *right*. A false negative was called negative, falsely, so it is really positive.

      The two errors hurt differently. With a miss, {{ s.miss }}. With a false alarm, {{ s.false_alarm }}.

  - heading: The confusion matrix
    text: |
      The same four counts, set out in a square, are the **confusion matrix**.

      {{ m | table("actual-rows", totals=true, names=true) }}

      The totals are the groups that you will divide by:

      - Each row is an actual class: {{ m.positives }} **actual positives** (TP + FN) and {{ m.negatives }}
        **actual negatives** (FP + TN).
      - Each column is a prediction: {{ m.flagged }} flagged, the **predicted positives** (TP + FP), and
        {{ m.unflagged }} not flagged, the **predicted negatives** (FN + TN).
      - The corner is the number of cases, written $N$. Here $N$ = {{ m.n }}.

  - heading: Each rate answers one question
    text: |
      A **rate** is a part of a group divided by the whole of that group, so it lies from 0 to 1. The bottom of the
      fraction, the **denominator**, is the size of the group. Choosing the group is the whole skill.

      Two rates start from the truth, and ask what the {{ s.tool }} did.

      *Of the {{ s.positive_cases }}, what share did it catch?* That is the **{{ sensitivity }}**.
      {{ step(m.sensitivity) }}
      *Of the {{ s.negative_cases }}, what share did it leave alone?* That is the **{{ specificity }}**.
      {{ step(m.specificity) }}

      Two start from the prediction, and ask whether to believe it.

      *Of the flagged {{ s.cases }}, what share really {{ s.were_positive }}?* That is the **{{ precision }}**.
      {{ step(m.precision) }}
      *Of the unflagged {{ s.cases }}, what share really {{ s.were_negative }}?* That is the **{{ npv }}**.
      {{ step(m.npv) }}

      Two are over all the cases. *What share were classified correctly?* That is the **{{ accuracy }}**.
      {{ step(m.accuracy) }}
      *What share {{ s.were_positive }}, flagged or not?* That is the **{{ prevalence }}**.
      {{ step(m.prevalence) }}

  - heading: The rest of each group
    text: |
      In each group, the cases that were not right were wrong. So each rate has a partner, which is 1 minus it.

      | Group | Share right | Share wrong |
      |:--|:--|:--|
      | Actual positives | {{ sensitivity }} | {{ m.fnr.name }} (FNR) |
      | Actual negatives | {{ specificity }} | {{ m.fpr.name }} (FPR) |
      | Flagged | {{ precision }} | {{ m.fdr.name }} |
      | Not flagged | {{ npv }} | {{ m.false_omission_rate.name }} |
      | All cases | {{ accuracy }} | {{ m.error_rate.name }} |

      Fields differ in their words. *Sensitivity*, *recall*, *true positive rate* (*TPR*) and *power* are one thing. So
      are *precision* and *positive predictive value* (*PPV*), and *NPV* is short for *negative predictive value*.

      Statisticians start from a *null hypothesis*, that the case is negative, and say that a flag *rejects* it. A false
      alarm is then a *type I error*, and its rate, the FPR, is the *significance level*, $\alpha$. A miss is a
      *type II error*.

      You will also meet the *{{ m.f1.name }}*, 2TP/(2TP + FP + FN), which blends the {{ precision }} and the
      {{ sensitivity }}. A later lesson says why.

  - heading: What to do, every time
    text: |
      1. Name the positive class.
      2. Get the four counts, and check that they add up to $N$.
      3. Say the rate as a question that starts "Of the…". That names the group.
      4. Divide the part by the group. Round only at the end.

      If you are given totals, subtract: FN is the actual positives less TP, and FP is the flags less TP.

      If you are given rates, run step 4 backward: *part = rate × its own group*.

      - Actual positives = {{ prevalence }} × $N$. The rest are the actual negatives.
      - TP = {{ sensitivity }} × actual positives. The rest of them are FN.
      - TN = {{ specificity }} × actual negatives. The rest of them are FP.

      And if you know the part, *group = part ÷ rate*: the number flagged is TP ÷ {{ precision }}. If the part
      that you know is an error, use the partner rate: actual negatives = FP ÷ (1 − {{ specificity }}).

  - heading: A worked example
    text: Read the table's labels first. It may be laid out either way round.
    example: rates-from-counts

  - heading: Your turn
    text: |
      This time the rates are given, and the matrix is built for you. It starts from the two class sizes:
      {{ prevalence }} × $N$ actual positives, and the rest. The last two steps are yours. (You are always offered the
      answer "undefined", which is for a group with nobody in it. The next lesson is about that.)
    example: matrix-from-rates
    leave: 2

  - heading: Traps
    text: |
      - **The right top over the wrong bottom.** In the first table, TP = {{ m.tp }} is on top of both the
        {{ sensitivity }} ({{ m.tp }}/{{ m.positives }}) and the {{ precision }} ({{ m.tp }}/{{ m.flagged }}). Only
        the group tells them apart.
      - **Trusting the layout.** Many books and programs put the predictions in the rows, which swaps the places of FP
        and FN. Read the labels first.
      - **Applying a rate to everyone.** The {{ sensitivity }} is a share of the actual positives, not of $N$.
      - **Forgetting which class is positive.** Call the other one positive, and TP trades places with TN, and FP with
        FN. The {{ sensitivity }} and the {{ specificity }} then swap, and so do the {{ precision }} and the
        {{ npv }}. The {{ accuracy }} stays.

  - heading: How to report it
    text: |
      Name the positive class, and give the counts beside each rate. For the first table:

      *"In a sample of {{ s.count(m.n) }}, {{ s.positive(m.positives) }}. The {{ s.tool }} flagged {{ m.tp }} of those
      {{ m.positives }} (a {{ sensitivity }} of {{ m.sensitivity | percent }}). Of its {{ m.flagged }} flags in all,
      {{ m.tp }} were right ({{ m.precision | percent }})."*

      A reader who has never heard the word "{{ sensitivity }}" can still follow that, and can check it.

terms:
  - name: classifier
    also: [model, classification model, binary classifier]
    meaning: Any rule, model or test that sorts cases into classes.
  - name: case
    also: [observation]
    meaning: One thing to be classified, such as a claim or a patient.
  - name: N
    also: [sample size]
    meaning: The number of cases in all. It is TP + FP + FN + TN.
  - name: positive class
    also: [positive, event]
    meaning: The outcome that is being looked for, whether it is good or bad. The other outcome is the negative class.
  - name: negative class
    also: [negative]
    meaning: The outcome other than the one that is being looked for.
  - name: flag
    also: [flagged, predicted positive, positive result]
    meaning: A prediction that a case is positive. It may be right or wrong. There are TP + FP flags.
  - name: predicted negative
    also: [unflagged, all-clear, negative result]
    meaning: A case that was not flagged, rightly or wrongly. There are TN + FN of them.
  - name: actual positive
    meaning: A case that really is in the positive class, flagged or not. There are TP + FN of them.
  - name: actual negative
    meaning: A case that really is in the negative class, flagged or not. There are TN + FP of them.
  - name: true positive
    also: [TP, hit]
    meaning: A case that really is positive, and was flagged.
    example: A sick patient whose test says "sick".
  - name: false negative
    also: [FN, miss, type II error]
    meaning: A case that really is positive, but was not flagged.
    example: A sick patient whose test says "healthy".
  - name: false positive
    also: [FP, false alarm, type I error]
    meaning: A case that really is negative, but was flagged.
    example: A healthy patient whose test says "sick".
  - name: true negative
    also: [TN]
    meaning: A case that really is negative, and was not flagged.
    example: A healthy patient whose test says "healthy".
  - name: confusion matrix
    also: [matrix, two-by-two table, contingency table]
    meaning: A table that counts the cases by their actual class and their predicted class.
    example: '{{ m | table("actual-rows", totals=true, names=true) }}'
  - name: rate
    also: [share, proportion]
    meaning: A part of a group divided by the whole of that group. It lies from 0 to 1, and 0.25 is the same as 25%.
  - name: denominator
    meaning: The bottom of a fraction. For a rate, it is the size of the group that the rate is taken over.
  - name: numerator
    meaning: The top of a fraction. For a rate, it is the part of the group that is being counted.
  - name: null hypothesis
    meaning: >
      What is assumed until the evidence rejects it. For a classifier it is that the case is negative, so a flag
      rejects it.
  - sensitivity
  - specificity
  - precision
  - npv
  - accuracy
  - prevalence
  - error_rate
  - fpr
  - fnr
  - fdr
  - false_omission_rate
  - share_flagged

exercises: [count-the-flags, error-rates, matrix-from-margins]
