title: Costs, rebalanced samples and tree splits
builds_on: [confusion-matrix, low-prevalence, probabilities]

draw:
  s: story(tool="model", prevalence=0.05, cost_ratio=9)
  alarm: cost_near(s.false_alarm_cost)
  miss: 9 * alarm
  price: costs(miss, alarm)
  m: matrix_from_totals(50, 950, 0.8, 0.9).as_given()
  balanced: matrix_from_totals(100, 100, 0.8, 0.9).as_given()
  real: reweighted(balanced, 0.05)
  corrected: corrected_score(0.8, 0.5, 0.05)
  parent: node(40, 60, "parent")
  split: parent.split(30, 10)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  prevalence: m.prevalence.name
  accuracy: m.accuracy.name

expect:
  - price.break_even == 0.1 and real.weight == 19 and real.precision == m.precision
  - price.total(m) < price.flag_none(m) and m.accuracy < m.baseline

sections:
  - heading: Is the model worth using?
    text: |
      {{ s.intro }} When {{ s.miss }}, the cost is {{ miss | money }}. When {{ s.false_alarm }}, it is
      {{ alarm | money }}. The errors are not equally bad, so counting them is not enough.

      {{ m | table("actual-rows", totals=true, names=true) }}

      1. Give each cell its amount for one case.
      2. Multiply each count by its amount, and add.
      3. Do the same for the two plans that need no model, and compare.

      | Plan | Misses | False alarms | Total cost |
      |:--|--:|--:|--:|
      | Act on the flags | {{ m.fn }} | {{ m.fp }} | {{ price.total(m) | money }} |
      | Flag nothing | {{ m.positives }} | 0 | {{ price.flag_none(m) | money }} |
      | Flag everything | 0 | {{ m.negatives }} | {{ price.flag_all(m) | money }} |

      The model makes more errors than flagging nothing does, and still costs less. Profits work in the same way. If each
      action has a fee, a true positive earns its benefit *less the fee*, and a false positive loses the fee.

  - heading: When is one case worth flagging?
    text: |
      Say that a case has probability $p$ of being positive. An **expected cost** is a cost times its chance.

      - Flag it, and you risk a false alarm: $(1 - p)$ × {{ alarm | money }}.
      - Leave it, and you risk a miss: $p$ × {{ miss | money }}.

      Choose the smaller. The two are equal at the **break-even cutoff**:

      $$p = \frac{\text{cost of a false alarm}}{\text{cost of a false alarm} + \text{cost of a miss}} = \frac{ {{ alarm }} }{ {{ alarm }} + {{ miss }} } = {{ price.break_even }}$$

      So flag anything above {{ price.break_even | percent }}. The worse a miss is, the lower the cutoff. This holds only
      if the scores are calibrated, so that they are real probabilities.

  - heading: What if the sample was rebalanced?
    text: |
      With a rare event, analysts often raise its share of the data, by repeating positives (**oversampling**) or by
      dropping negatives (**undersampling**). Test the same model on 100 cases of each class, and it gets
      TP = {{ balanced.tp }} and FP = {{ balanced.fp }}: a flattering {{ precision }} of
      {{ balanced.precision | percent(0) }}.

      **To correct a matrix**, put the negatives back. At a true {{ prevalence }} of 5%, 100 positives come with
      100 × 95/5 = 1,900 negatives, so each of the sample's 100 stands for {{ real.weight }}. Multiply FP and TN by that **weight**. The
      {{ precision }} becomes {{ balanced.tp }}/({{ balanced.tp }} + {{ real.weight * balanced.fp }}), or
      {{ real.precision | percent(0) }}. The {{ sensitivity }} and the {{ specificity }} do not change.

      **To correct a score** from a model that was fitted to such data, use odds, $p/(1 - p)$. Multiply the score's odds
      by one factor: the true odds of the event, divided by its odds in the training data. Here that is
      (5/95) ÷ (50/50) = 1/19. A score of 0.8 has odds of 4, which become 4/19. As a probability, odds/(1 + odds), that
      is only {{ corrected.probability | places(2) }}.

      Every score falls, and their order stays. Multiplying all the odds by 1/19 adds ln(1/19) to all the log-odds, so in
      a logistic regression the intercept falls and the slopes stay.

  - heading: How does a tree choose a split?
    text: |
      A **classification tree** sorts cases by asking one question after another. Each group along the way is a
      **node**, and a good question splits a *parent* node into *children* that are less mixed. **Impurity** measures
      the mix. With shares $p$ and $q$ of the two classes, there are three measures, and each is 0 for a pure node:

      - **Classification error**: the smaller of $p$ and $q$.
      - **Gini index**: $1 - p^2 - q^2$.
      - **Entropy**: $-p \log_2 p - q \log_2 q$. A share of 0 adds nothing, and $\log_2 p = (\ln p)/(\ln 2)$.

      | Node | Positives | Negatives | Error | Gini | Entropy |
      |:--|--:|--:|--:|--:|--:|
      {% for name, each in zip(["Parent", "Left child", "Right child"], [parent, split.children[0], split.children[1]]) %}
      | {{ name }} | {{ each.positives }} | {{ each.negatives }} | {{ each.error | places }} | {{ each.gini | places }} | {{ each.entropy | places }} |
      {% endfor %}

      To score the split, average the children, *each weighted by its share of the cases*: here 40/100 and 60/100. For
      the Gini index that gives {{ split.after() | places }}, which is {{ split.gain() | places }} below the parent's.
      The tree takes the split with the largest drop. A drop in entropy is called the **information gain**.

  - heading: A worked example
    text: In the working, $c_\text{FN}$ is the cost of a miss, and $c_\text{FP}$ that of a false alarm.
    example: cost-of-errors

  - heading: Your turn
    example: break-even-cutoff
    leave: 2

  - heading: Traps
    text: |
      - **Swapping the costs.** The cost of a miss goes with FN. In the break-even cutoff, the *false alarm's* cost is on
        top. Check: a costly miss should give a cutoff below 0.5.
      - **Paying the fee only for false alarms.** An action costs the same when the flag is right.
      - **Quoting the {{ precision }} or the {{ accuracy }} of a rebalanced sample.** Both depend on the
        {{ prevalence }}, so reweight first.
      - **Averaging children equally.** A tiny pure node would then look like a great split.

  - heading: How to report it
    text: |
      Lead with the money, name the alternative, and state what you assumed. For the first table:

      *"On {{ s.count(m.n) }}, acting on the flags would have cost {{ price.total(m) | money }} in errors, against
      {{ price.flag_none(m) | money }} for doing nothing. That assumes {{ miss | money }} for a miss and
      {{ alarm | money }} for a false alarm, so those two figures should be confirmed."*

terms:
  - name: expected cost
    meaning: A cost multiplied by the chance of having to pay it.
    example: A 30% chance of losing $200 has an expected cost of {{ (0.3 * 200) | money }}.
  - name: break-even cutoff
    also: [break-even]
    meaning: The probability at which flagging a case and leaving it have the same expected cost. It needs calibrated scores.
    formula: 'p = \frac{\text{cost of a false alarm}}{\text{cost of a false alarm} + \text{cost of a miss}}'
    example: If a miss costs as much as 9 false alarms, it is 1/(1 + 9) = {{ price.break_even }}.
  - name: oversampling
    also: [rebalancing]
    meaning: >
      Raising the rare class's share of a data set, as by repeating its cases. It inflates the scores and the
      {{ precision }}, until they are corrected.
    formula: '\text{true odds} = \text{model odds} \times \frac{\text{odds in the population}}{\text{odds in the training data}}'
  - name: undersampling
    meaning: Raising the rare class's share of a data set by dropping cases of the other. It is corrected as oversampling is.
  - name: classification tree
    also: [decision tree, tree]
    meaning: A model that sorts cases by a series of questions, each of which splits one group into purer ones.
  - name: node
    also: [leaf]
    meaning: A group of cases in a tree. A split divides a parent node into children. One that is not split is a leaf.
  - name: impurity
    meaning: How mixed a node's classes are. It is 0 when they are all the same.
  - name: classification error
    meaning: The share of a node's cases that are not in its larger class.
    undefined: the node is empty
    example: A node with 40 positives and 60 negatives has {{ parent.error }}.
  - name: Gini index
    also: [Gini impurity]
    meaning: A measure of a node's impurity, from 0 to 0.5 for two classes. It is not an ROC curve's Gini coefficient.
    formula: '1 - p^2 - q^2'
    legend: $p$ and $q$ are the shares of the two classes.
    undefined: the node is empty
    example: A node with 40 positives and 60 negatives has {{ parent.gini }}.
  - name: entropy
    meaning: A measure of a node's impurity, from 0 to 1 for two classes.
    formula: '-p \log_2 p - q \log_2 q'
    legend: $p$ and $q$ are the shares of the two classes.
    undefined: the node is empty
    example: A node with 40 positives and 60 negatives has {{ parent.entropy | places }}.
  - name: information gain
    meaning: The parent's entropy less the average of the children's, each weighted by its share of the cases.

exercises: [profit-of-acting-on-flags, reweight-an-oversampled-matrix, best-split]
