title: Defining a problem and testing a model

draw:
  yhat: vector(sample(range(12, 36, 4), 4))
  y: yhat + vector(shuffle(1, -1, -2, pick(6, 8)))
  MAE: mean(abs(y - yhat))
  RMSE: sqrt(mean((y - yhat) ** 2))
  RSS: sum((y - yhat) ** 2)
  TSS: sum((y - mean(y)) ** 2)
  n: between(2000, 8000, step=1000)

require:
  - TSS > 2 * RSS

expect:
  - RMSE > MAE

sections:
  - heading: What is the question?
    text: |
      A manager says, "Claims are costing us too much." That is a worry, and not yet a problem that a model can solve.
      First find out what kind of answer is wanted.

      | Kind of analytics | Asks | For example |
      |:--|:--|:--|
      | Descriptive | What happened? | Which regions' costs rose? |
      | Predictive | What will happen? | What will this new claim cost? |
      | Prescriptive | What should we do? | Which claims should get a nurse? |

      Then settle three things.

      1. The **target variable** is the outcome to predict. A category makes the task *classification*, and a number
         makes it *regression*. The variables used to predict it are the *predictors*.
      2. The **granularity** is what one row stands for: a claim, a policy, a month. Use the thing for which one
         prediction is wanted. Take care after joining files: a policy with two claims then has two rows, but its
         *exposure*, or time insured, must count only once.
      3. The moment of prediction decides which predictors are fair. A claim's total weeks off work would predict its
         cost very well, but nobody knows them when it is reported. Using them is **target leakage**.

  - heading: How large are the errors?
    text: |
      An error is the actual value less the predicted one. Here are four claims, in thousands of dollars.

      {{ [["Claim", 1, 2, 3, 4], ["Actual"] + y, ["Predicted"] + yhat, ["Error"] + (y - yhat), ["Squared error"] + (y - yhat) ** 2] | table }}

      - The **mean absolute error** (MAE) drops the signs and averages: {{ sum(abs(y - yhat)) }}/4 = {{ MAE }}.
      - The **root mean squared error** (RMSE) averages the squares and takes the root:
        $\sqrt{ {{ RSS }}/4 } = {{ RMSE | places(2) }}$. Squaring gives the one large miss most of the weight.
      - $R^2$ compares the model with predicting the mean, {{ mean(y) }}, for everyone. That would leave squared errors
        of {{ TSS }} in all, so $R^2 = 1 - {{ RSS }}/{{ TSS }} = {{ (1 - RSS / TSS) | places(2) }}$.

      MAE and RMSE are in the target's units, and lower is better. $R^2$ has no units, and higher is better. On new data it
      can be below 0, which means that the model does worse than the mean.

  - heading: Which data should judge a model?
    text: |
      A model looks too good on the rows to which it was fitted, as a student does on questions seen before. So divide
      the rows, and give each part one job.

      - The **training set** fits the models.
      - The **validation set** compares them, and tunes each **hyperparameter**: a setting, such as a tree's depth, that
        is chosen before fitting.
      - The **test set** is used once, at the end, to estimate the chosen model's error.

      **Cross-validation** can replace the validation set. With {{ n }} training rows and 5 *folds*, fit to {{ n * 4 / 5 }} rows
      and score the other {{ n / 5 }}. Do that five times, so that each fold is held out once, and average the five
      errors. Choose the setting with the best average, and refit it to all {{ n }} rows. This takes five times as many fits,
      but every row gets scored, so the choice depends less on one lucky split.

  - heading: Why not use the most flexible model?
    text: |
      {{ line_chart(range(1, 9), {"Training": [60, 52, 47, 44, 42, 40, 38, 36], "Validation": [61, 54, 50, 48, 49, 52, 56, 61]}, "Flexibility", "RMSE") }}

      Imagine fitting the same kind of model to many different training sets.

      - Its **bias** is how far its average prediction is from the truth. A model that is too simple misses real
        patterns, and has high bias. That is **underfitting**, on the left of the chart.
      - Its **variance** is how much its prediction changes from one training set to another. A model that is too
        flexible follows the noise, and has high variance. That is **overfitting**, on the right.

      $$\text{expected squared error} = \text{bias}^2 + \text{variance} + \text{irreducible error}$$

      The last term is the variance of the outcome itself, which no model removes. Say that the true mean is 50, outcomes have a
      standard deviation of 4, and the model is equally likely to predict 51 or 55. Its bias is 53 − 50 = 3. Its variance is the mean
      squared distance from 53, which is 4. So the expected squared error is 9 + 4 + 16 = 29.

      Flexibility trades bias for variance, so
      look for the bottom of the validation curve, here at 4.

  - heading: A worked example
    example: training-validation-and-test

  - heading: Your turn
    example: rmse-mae-and-r-squared
    leave: 2

  - heading: Traps
    text: |
      - **Choosing on training error.** It favors the most flexible model.
      - **Choosing on the test set.** The winner is partly lucky, so its error is no longer a fair estimate.
      - **Trusting a test set to catch leakage.** It comes from the same file, and has the same leak.
      - **Calling any gap overfitting.** Training error is usually the lower. Ask whether a simpler model would do
        better on unseen data.

  - heading: How to report it
    text: |
      Say what is predicted and when, which data judged it, and what the error means in the reader's units.

      *"The model predicts a claim's final cost from what we know on the day it is reported. On claims that it had not
      seen, it missed by {{ (1000 * MAE) | money }} on average, and by {{ (1000 * max(abs(y - yhat))) | money }} at worst.
      That is from only four claims, so we should test more before relying on it."*

terms:
  - name: target variable
    also: [target, response]
    meaning: The outcome that a model predicts.
  - name: granularity
    meaning: What one row of a data set stands for, such as a claim, a policy or a month.
  - name: target leakage
    also: [leakage]
    meaning: Using a predictor whose value will not be known when the prediction is needed. It makes a model look better than it is.
  - name: mean absolute error
    also: [MAE]
    meaning: The average size of the errors, without their signs.
    formula: '\text{MAE} = \frac{1}{n} \sum |y_i - \hat{y}_i|'
    legend: $y_i$ is an actual value, and $\hat{y}_i$ its prediction.
    example: Errors of 1 and −7 give 4.
  - name: root mean squared error
    also: [RMSE]
    meaning: The root of the average squared error. It gives large misses extra weight, and is never below the MAE.
    formula: '\text{RMSE} = \sqrt{\frac{1}{n} \sum (y_i - \hat{y}_i)^2}'
    example: Errors of 1 and −7 give 5.
  - name: R squared
    also: [coefficient of determination, R2]
    meaning: The share of the squared error around the mean that a model removes. On new data it can be below 0.
    formula: 'R^2 = 1 - \frac{\sum (y_i - \hat{y}_i)^2}{\sum (y_i - \bar{y})^2}'
    undefined: the actual values are all the same
  - name: training set
    meaning: The rows to which a model is fitted.
  - name: validation set
    meaning: Rows that are held out from fitting, and used to choose among models.
  - name: test set
    meaning: Rows that play no part in fitting or choosing a model, and so give a fair estimate of its error.
  - name: hyperparameter
    meaning: A setting that is chosen before a model is fitted, such as a tree's depth or the size of a penalty.
  - name: cross-validation
    also: [k-fold cross-validation, CV]
    meaning: Dividing the training rows into folds, scoring each fold with a model fitted to the others, and averaging.
  - name: bias
    meaning: How far a model's prediction, averaged over possible training sets, is from the true mean.
  - name: model variance
    meaning: How much a model's prediction changes from one training set to another.
  - name: bias-variance trade-off
    meaning: More flexibility tends to lower bias and raise variance. The best model has the lowest total error.
    formula: '\text{expected squared error} = \text{bias}^2 + \text{variance} + \text{irreducible error}'
  - name: overfitting
    meaning: Following the noise in the training data, so that a simpler model would predict new data better.
  - name: underfitting
    meaning: Missing real patterns, so that a more flexible model would predict new data better.

exercises: [target-leakage, k-fold-cross-validation, overfitting-and-underfitting]
