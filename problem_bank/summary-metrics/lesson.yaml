title: One number for a whole matrix
builds_on: [confusion-matrix]

draw:
  s: story(prevalence=0.1)
  tp: pick(10, 12, 15)
  fp: pick(9, 18)
  m: matrix(tp, fp, 20 - tp, 180 - fp).as_given()
  idle: matrix(0, 0, 20, 180).as_given()
  interval: wald(m.sensitivity)
  better: wilson(m.sensitivity)
  f2: f_beta(m, 2)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  accuracy: m.accuracy.name

expect:
  - idle.f1 == 0 and idle.kappa == 0 and undefined(idle.mcc)

sections:
  - heading: Is it better than doing nothing?
    text: |
      To rank two models, you want one number for each. But four counts do not fit into one number, so every summary
      leaves something out. The skill is in knowing what.

      {{ s.intro }}

      {{ m | table("actual-rows", totals=true, names=true) }}

      The {{ accuracy }} is {{ m.accuracy | percent }}, which sounds good. But always predicting the larger class,
      with no {{ s.tool }} at all, gets {{ m.baseline | percent }}. That is the **{{ m.baseline.name }}**, and an
      {{ accuracy }} means little until it is set beside it.

  - heading: How does it do on each class?
    text: |
      The **{{ m.balanced_accuracy.name }}** gives the two classes an equal say, however rare one is.
      {{ step(m.balanced_accuracy) }}
      Guessing gets 0.5. **{{ m.youden_j.name }}** is the same idea, stretched so that guessing gets 0.
      {{ step(m.youden_j) }}

  - heading: Does it find the positives, without many false flags?
    text: |
      The **{{ m.f1.name }}** combines the {{ precision }} and the {{ sensitivity }}. It is their *harmonic mean*:
      twice their product, divided by their sum. That stays near the lower of the two, so both must be good. In counts:
      {{ step(m.f1) }}
      TN is not in the formula, so adding true negatives changes nothing.

      If misses matter more than false alarms, or less, use $F_\beta$ ("F beta"). It counts each miss $\beta^2$ times
      as heavily as a false alarm. With $\beta = 2$, that is four times, and with $\beta = 0.5$ a quarter:

      $$F_\beta = \frac{(1 + \beta^2) \times \text{TP}}{(1 + \beta^2) \times \text{TP} + \beta^2 \times \text{FN} + \text{FP}}$$

      Here $F_2$ is {{ f2 | places }}.

  - heading: How much better than luck is it?
    text: |
      Hand out the same {{ m.flagged }} flags at random, and many cases would still be right. For each class, multiply
      its actual total by its predicted total. Add, and divide by $N^2$. That is the **{{ m.chance_agreement.name }}**,
      $p_e$.
      {{ step(m.chance_agreement) }}
      **{{ m.kappa.name }}**, $\kappa$, is how far the {{ accuracy }}, here called the *observed agreement*, has come from
      there toward 1.
      {{ step(m.kappa) }}
      The **{{ m.mcc.name }}** (MCC) also gives luck 0 and perfection 1. Its top is TP × TN − FP × FN, and its bottom is
      the square root of the four row and column totals multiplied together. Here it is {{ m.mcc | places }}.

      | Summary | This {{ s.tool }} | Flagging nothing |
      |:--|--:|--:|
      {% for id in ["accuracy", "balanced_accuracy", "f1", "kappa", "mcc"] %}
      | {{ m[id].name | capitalize }} | {{ m[id] | places(2) }} | {{ idle[id] | places(2) }} |
      {% endfor %}

      Only the {{ accuracy }} is fooled.

  - heading: How sure is a rate?
    text: |
      Another sample would give other counts. A 95% **confidence interval** is a range of true values that fit what you
      saw. For a rate $\hat{p}$ over a group of $n$ cases, the **standard error** is its typical sampling error:

      $$\text{SE} = \sqrt{\hat{p}(1 - \hat{p})/n}$$

      The **Wald interval**, or *normal approximation*, is $\hat{p} \pm z \times \text{SE}$, with $z = 1.96$ for 95%.
      (Some books widen it a little, by a *continuity correction*. We do not.) Here the {{ sensitivity }} is
      {{ m.sensitivity | places(2) }}, and $n$ is the {{ m.positives }} actual positives, not all {{ m.n }} cases. That
      gives {{ interval.low | places(2) }} to {{ interval.high | places(2) }}: a wide range.

      With a small group, or a rate near 0 or 1, Wald's limits can pass 1, or shrink to a point. The **Wilson interval**
      does neither. It gives {{ better.low | places(2) }} to {{ better.high | places(2) }} here. Its longer formula is
      given wherever you need it.

  - heading: What if there are more than two classes?
    text: |
      Take **one class against the rest**. Its TP is the cell where it is both actual and predicted. The rest of its row
      and its column are its errors. *Everything else* is TN, even a mix-up between two other classes. For class A:

      | | Predicted: A | Predicted: B | Predicted: C |
      |:--|:-:|:-:|:-:|
      | Actual: A | TP | FN | FN |
      | Actual: B | FP | TN | TN |
      | Actual: C | FP | TN | TN |

      That gives each class its own rates, which can be averaged in three ways:

      - **Macro**: the plain mean, so that a rare class counts in full.
      - **Weighted**: each class counts by its number of actual cases.
      - **Micro**: add up the classes' counts, and then divide once. For the {{ precision }} or the {{ sensitivity }},
        this equals the {{ accuracy }}.

  - heading: A worked example
    text: |
      The routine is always the same:

      1. Get the four counts, and their totals.
      2. Work out the rates that the summary is built from, and keep them as fractions.
      3. Combine them, and round once.
      4. Compare the result with what doing nothing would get.
    example: balanced-accuracy-and-youden

  - heading: Your turn
    example: f1-score
    leave: 2

  - heading: Traps
    text: |
      - **A plain average for F1.** Rates of 0.9 and 0.1 average 0.5, but their F1 is 0.18.
      - **Taking luck to be 50%.** The baseline and the {{ m.chance_agreement.name }} both come from the totals.
      - **Trusting F1 when most cases are positive.** Flagging everything then scores well. F1 also changes if the other
        class is called positive, which the MCC does not.
      - **Using $N$ in an interval.** Use the size of the rate's own group.

  - heading: How to report it
    text: |
      Say which summary you chose, give its baseline, and keep the counts in view:

      *"The {{ s.tool }}'s {{ m.balanced_accuracy.name }} was {{ m.balanced_accuracy | percent(1) }}, where guessing gets
      50%. It caught {{ m.tp }} of the {{ s.positives(m.positives) }}, with {{ m.fp }} false alarms. With so few, the
      true share caught could be anywhere from {{ better.low | percent(0) }} to {{ better.high | percent(0) }}."*

terms:
  - baseline
  - balanced_accuracy
  - youden_j
  - f1
  - name: F-beta score
    also: [F-beta, F2 score]
    meaning: An F1 score with a tilt. A $\beta$ above 1 makes misses count for more, and one below 1 false alarms.
    formula: 'F_\beta = \frac{(1 + \beta^2) \times \text{TP}}{(1 + \beta^2) \times \text{TP} + \beta^2 \times \text{FN} + \text{FP}}'
    undefined: there are no actual positives and no flags
    example: '{{ step(f2) }}'
  - name: harmonic mean
    meaning: For two numbers, twice their product divided by their sum. It stays near the smaller one.
    example: The harmonic mean of 0.9 and 0.1 is {{ 2 * 0.9 * 0.1 / (0.9 + 0.1) }}.
  - chance_agreement
  - kappa
  - mcc
  - name: confidence interval
    also: [CI]
    meaning: >
      A range of true values that fit a sample. The method behind a 95% interval covers the true value in about 95% of
      samples.
  - name: standard error
    meaning: The typical distance between a sample's estimate and the true value.
    formula: '\text{SE} = \sqrt{\hat{p}(1 - \hat{p})/n}'
    legend: This is for a rate $\hat{p}$, taken over a group of $n$ cases.
    example: '{{ step(interval.standard_error) }}'
  - name: Wald interval
    also: [normal approximation]
    meaning: The simplest confidence interval for a rate. It is poor for a small group, or a rate near 0 or 1.
    formula: '\hat{p} \pm z \times \text{SE}'
    legend: $\hat{p}$ is the rate and SE its standard error. For 95%, $z$ is 1.96.
    undefined: the rate's group is empty
    example: For {{ m.tp }} out of {{ m.positives }}, it is {{ interval.low | places }} to {{ interval.high | places }}.
  - name: Wilson interval
    also: [score interval]
    meaning: A confidence interval for a rate that stays within 0 and 1, and does well in small groups.
    formula: '\frac{n\hat{p} + z^2/2 \pm z\sqrt{n\hat{p}(1 - \hat{p}) + z^2/4}}{n + z^2}'
    legend: $\hat{p}$ is the rate and $n$ the size of its group. For 95%, $z$ is 1.96.
    undefined: the rate's group is empty
    example: For {{ m.tp }} out of {{ m.positives }}, it is {{ better.low | places }} to {{ better.high | places }}.
  - name: one against the rest
    also: [one-vs-rest, one-vs-all, multiclass]
    meaning: With three or more classes, calling one of them positive and all the others negative.
  - name: macro average
    meaning: The plain mean of a rate over the classes, so that each counts equally.
    undefined: the rate is undefined for any class
  - name: weighted average
    meaning: The mean of a rate over the classes, each counting by its number of actual cases.
  - name: micro average
    meaning: A rate worked out once, from the counts of all the classes added together.

exercises: [cohens-kappa, one-against-the-rest, wald-interval]
