title: Regression trees, pruning and ensembles
builds_on: [model-building]

draw:
  low: between(4, 9)
  gap: between(8, 12, step=2)
  y: vector([low - 2, low, low + 2, low + gap - 2, low + gap, low + gap + 2])
  before: sum((y - mean(y)) ** 2)
  tree:
    split: "'Building age < 35'"
    yes: {value: low, note: "'n = 3'"}
    no: {value: low + gap, note: "'n = 3'"}
  votes: vector(sample(range(20, 40), 4))

expect:
  - 2 * var(y[:3]) + 2 * var(y[3:]) == 16

sections:
  - heading: How does a tree predict a number?
    text: |
      A **regression tree** sorts cases by yes-or-no questions. Each final group, or *leaf*, predicts the mean of its
      training records. Here are six fire losses, in thousands of dollars.

      {{ [["Building age", 10, 20, 30, 40, 50, 60], ["Loss"] + y] | table }}

      A *residual* is an actual value less its prediction. With no split, the prediction is {{ mean(y) }} and the
      **residual sum of squares**, or RSS, is {{ before }}. To grow the tree:

      1. Try each predictor, and each cut between its values.
      2. For each, add up the squared residuals about the two new means.
      3. Make the split with the lowest total, and repeat within each side.

      {{ tree_chart(tree) }}

      The residuals are now −2, 0 and 2 on each side, so the RSS is 16. A classification tree works in the same way, with
      an impurity such as the Gini index in place of the RSS.

  - heading: When should it stop?
    text: |
      No split can raise the training RSS, so a tree left to grow ends by fitting noise. **Pruning** grows a large tree and
      cuts it back to the one with the least

      $$\text{RSS} + \alpha \times \text{leaves}.$$

      The **complexity parameter** $\alpha$ is the price of a leaf. The split above saves {{ before - 16 }}, so it stays if
      $\alpha$ is below that. R's `rpart` calls the price `cp`, and gives it as a share of the RSS with no splits.

      Cross-validation sets the price. Its errors are themselves uncertain, so the **one-standard-error rule** takes the
      smallest tree whose error is within one standard error of the lowest.

      {{ line_chart([1, 2, 3, 4, 5, 6, 7], [1, 0.78, 0.63, 0.61, 0.6, 0.62, 0.66], "Leaves", "Cross-validation error", errors=[0.06, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05], level=0.65) }}

      The lowest error is 0.60, with five leaves. The limit is 0.60 + 0.05 = 0.65, and three leaves are enough to meet it.

      R's `printcp` lists the pruned trees. `nsplit` is the number of splits, `rel error` the training error, `xerror` the
      cross-validation error, and `xstd` its standard error.

  - heading: Why use many trees?
    text: |
      One tree is easy to read, and finds interactions by itself. But its predictions jump at each cut, and a slightly
      different sample can give a very different tree.

      **Bagging** grows each of many trees on a *bootstrap sample*, drawn from the records with replacement, and averages
      them. Trees that predict {{ votes | series }} give {{ mean(votes) }}. Each sample misses about 37% of the records, so
      predicting a record from the trees that missed it gives a fair test, the **out-of-bag error**. A **random forest**
      also lets each split try only a few random predictors. The trees are then less alike, and averaging helps more.

      **Boosting** fits each new tree to the residuals so far, and adds a fraction of it, the **learning rate**. If the
      prediction is 30, the new leaf's mean residual is 8 and the rate is 0.1, the prediction becomes 30.8. More trees, deeper trees
      or a higher rate each lower the training error. Half the rate needs about twice the trees to get as far.

      | | Random forest | Boosting |
      |:--|:--|:--|
      | Trees | Deep, and independent | Shallow, and in sequence |
      | Mainly reduces | Variance | Bias |
      | Very many trees | Do no harm | Can overfit |

  - heading: What is the model doing?
    text: |
      Nobody can read 500 trees, so two summaries stand in for them.

      **Variable importance** says *how much* the model relies on a predictor. One measure shuffles that predictor's values,
      and sees how far the error rises. Another adds up the gains from all the splits on it.

      **Partial dependence** says *in which direction*. Set the building age to 20 for every record, predict, and average.
      Repeat for 30, 40 and so on, and plot the averages. Some of the altered records may be unrealistic, and an average
      can hide an interaction.

  - heading: A worked example
    example: one-standard-error-rule

  - heading: Your turn
    example: regression-split
    leave: 3

  - heading: Traps
    text: |
      - **Sending a tie left.** A value of 35 does not satisfy "less than 35".
      - **Averaging leaves equally.** Weight each mean by its number of records.
      - **Choosing by `rel error`.** That is training error, and always favors the largest tree. Use `xerror`.
      - **Taking `nsplit` for the leaves.** There is one more leaf than there are splits.
      - **Reading importance as an effect.** It has no sign, and does not show a cause.

  - heading: How to report it
    text: |
      Describe a leaf by its path, with its mean and its size.

      *"Fires in buildings aged 35 or more cost {{ (1000 * (low + gap)) | money }} on average, against
      {{ (1000 * low) | money }} in newer ones. Each figure rests on only three claims, so we need more data before using them in prices."*

terms:
  - name: regression tree
    meaning: A model that sorts cases by a series of questions, and predicts the mean of the training records in each leaf.
  - name: residual sum of squares
    also: [RSS]
    meaning: The total of the squared differences between the actual values and the predictions.
    formula: '\sum (y - \hat{y})^2'
    legend: $y$ is an actual value, and $\hat{y}$ its prediction.
  - name: pruning
    also: [cost-complexity pruning]
    meaning: Cutting a tree back, by removing the splits that gain too little for the leaves that they add.
    formula: '\text{RSS} + \alpha \times \text{leaves}'
    legend: $\alpha$ is the price of a leaf.
  - name: complexity parameter
    also: [cp]
    meaning: The price of a leaf in pruning. A higher one gives a smaller tree.
  - name: one-standard-error rule
    meaning: Choosing the simplest model whose cross-validation error is within one standard error of the lowest.
  - name: bagging
    meaning: Averaging models that were each fitted to a bootstrap sample of the records.
  - name: out-of-bag error
    also: [OOB error]
    meaning: The error when each record is predicted only by the trees whose samples left it out.
  - name: random forest
    meaning: Bagged trees in which each split may use only a random few of the predictors.
  - name: boosting
    meaning: Adding small trees in sequence, each fitted to the errors that remain.
  - name: learning rate
    meaning: The fraction of each new tree's prediction that boosting adds.
  - name: variable importance
    meaning: How much a model relies on a predictor. It gives no direction.
  - name: partial dependence
    meaning: The average prediction when one predictor is set to the same value for every record.

exercises: [read-a-tree, cost-complexity-pruning, boosting-step]
