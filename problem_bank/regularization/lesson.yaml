title: Ridge, lasso and the elastic net
builds_on: [model-building, glms]

draw:
  first: between(3, 5)
  second: between(1, 2)
  strength: pick(2, 5, 10)
  penalty: vector(range(0, 9))

sections:
  - heading: Why shrink the coefficients?
    text: |
      With many predictors, or closely related ones, a fit can use large coefficients to chase noise. Another sample would give quite different ones:
      the model has high variance.

      **Regularization** makes large coefficients costly. In place of the residual sum of squares (RSS) alone, the fit minimizes

      $$\text{RSS} + \lambda \times \text{penalty}$$

      For a GLM, the deviance takes the place of the RSS. The coefficients are pulled toward 0, which adds some bias and removes some variance.
      If it removes more than it adds, predictions on new data improve.

      | $\lambda$ | The fit | Bias | Variance |
      |:--|:--|:--|:--|
      | 0 | The ordinary one | Lowest | Highest |
      | Very large | Nearly the intercept alone | Highest | Lowest |

  - heading: What are the penalties?
    text: |
      Take a model with slopes of {{ first }} and −{{ second }}, and $\lambda = {{ strength }}$.

      - **Ridge regression** adds up their squares, and charges {{ strength }} × ({{ first ** 2 }} + {{ second ** 2 }}) = {{ strength * (first ** 2 + second ** 2) }}.
      - **The lasso** adds up their absolute values, and charges {{ strength }} × ({{ first }} + {{ second }}) = {{ strength * (first + second) }}.
      - **The elastic net** mixes the two. In R's `glmnet`, `alpha` is the lasso's share: 0 is ridge, and 1 is the lasso.

      The intercept is never charged. A slope's size depends on its predictor's units, so the predictors are first *standardized* to a mean of 0 and a
      standard deviation of 1.

  - heading: Which one removes predictors?
    text: |
      {{ side_by_side({"Ridge": line_chart(penalty, {"Strong": round(10 / (1 + penalty / 2), 1), "Weak": round(3 / (1 + penalty / 2), 1)}, "Lambda", "Coefficient"), "Lasso": line_chart(penalty, {"Strong": 10 - penalty, "Weak": (3 - penalty) * (penalty < 3)}, "Lambda", "Coefficient")}) }}

      The square of a small number is tiny: shrinking 0.1 to 0 saves ridge only 0.01. So ridge never finishes the job, and keeps every predictor.
      The lasso saves as much on the last step as on the first, so weak coefficients reach exactly 0, and their predictors drop out.

      - Use the lasso when you want a short list. Of several closely related predictors it tends to keep one, somewhat arbitrarily.
      - Use ridge when many predictors each help a little. It shares the effect among related ones.
      - An elastic net can drop predictors and still keep related ones together.

  - heading: How large should the penalty be?
    text: |
      Training error always favors $\lambda = 0$, so use cross-validation.

      1. For each $\lambda$ on a grid, find the cross-validation error and its standard error.
      2. The $\lambda$ with the lowest error is one good choice. R calls it `lambda.min`.
      3. For a simpler model, add one standard error to that lowest error, and take the *largest* $\lambda$ that stays within the limit. This is
         the *one-standard-error rule*, and R calls the result `lambda.1se`.

  - heading: A worked example
    example: ridge-and-lasso-penalties

  - heading: Your turn
    example: tuning-the-elastic-net
    leave: 3

  - heading: Traps
    text: |
      - **Thinking that a larger $\lambda$ means a more complex model.** It means a simpler one.
      - **Expecting ridge to select predictors.** It only shrinks them.
      - **Mixing up `alpha` and $\lambda$.** One sets the kind of penalty, and the other its strength.
      - **Reading a zero as "no effect".** A related predictor may be standing in for it.

  - heading: How to report it
    text: |
      Say what the method does for the reader, and how its strength was chosen.

      *"We used a method that keeps a factor only if it improves the fit enough to justify the added complexity. We set how strict it is by testing on
      data that the model had not seen. The result is shorter, and about as accurate as the best model that we tried."*

terms:
  - name: regularization
    also: [shrinkage, penalized regression]
    meaning: Adding a penalty for large coefficients to what a fit minimizes. It accepts some bias for less variance.
  - name: ridge regression
    also: [ridge]
    meaning: Regularization with a penalty on squared coefficients. It shrinks them, but removes no predictor.
    formula: '\text{RSS} + \lambda \sum b_j^2'
    legend: The sum leaves out the intercept.
  - name: lasso
    meaning: Regularization with a penalty on the coefficients' absolute values. It can set some to exactly 0.
    formula: '\text{RSS} + \lambda \sum |b_j|'
  - name: elastic net
    meaning: Regularization with a mixture of the ridge and lasso penalties. It can remove predictors unless the lasso's share is 0.

exercises: [coefficient-paths]
