title: Generalized linear models
builds_on: [model-building]

draw:
  b_0: between(-2.6, -2.0, step=0.1)
  b_age: between(-0.05, -0.02, step=0.01)
  b_urban: between(0.3, 0.5, step=0.05)
  age: between(3, 8)
  years: between(200, 500, step=100)
  eta: b_0 + b_age * age + b_urban
  drop: between(9, 14)
  fitted: vector(range(1, 21))
  noise: vector([0.5, -1, 1, -0.4, 0.2, -0.9, 0.9, -0.1, -0.7, 1, -1, 0.3, 0.8, -0.5, -1, 1, 0.1, -0.8, 0.9, -0.9])
  bend: round((fitted - 10.5) ** 2 / 25 - 1.3 + noise / 3, 1)
  funnel: round(noise * fitted / 7, 1)

expect:
  - drop > 7.81 and drop > 2 * 3 and drop < 3 * ln(2000)

sections:
  - heading: Why not a straight line?
    text: |
      Ordinary regression adds up effects, and assumes normal errors of constant size. Claims do not behave like that. They cannot be
      negative, and large ones vary more than small ones. A **generalized linear model** (GLM) lets you make two choices.

      The first is a distribution, to suit the values that the target can take.

      | Target | Distribution | Variance is proportional to |
      |:--|:--|:--|
      | Symmetric, of either sign | Normal | a constant |
      | Yes or no | Binomial | $\mu(1 - \mu)$ |
      | A count | Poisson | $\mu$ |
      | A positive, skewed amount | Gamma | $\mu^2$ |
      | Often 0, otherwise a positive amount | Tweedie | $\mu^p$, with $1 < p < 2$ |

      The second is a **link function**. It connects the mean $\mu$ to the **linear predictor**,
      $\eta = b_0 + b_1 x_1 + b_2 x_2 + \dots$

      | Link | The mean | One more unit of $x_1$ |
      |:--|:--|:--|
      | Identity | $\eta$ | adds $b_1$ to the mean |
      | Log | $e^\eta$, always positive | multiplies the mean by $e^{b_1}$ |
      | Logit | $e^\eta/(1 + e^\eta)$, between 0 and 1 | multiplies the odds, $\mu/(1 - \mu)$, by $e^{b_1}$ |

  - heading: How do I read the coefficients?
    text: |
      Here is a Poisson model, with a log link, of a car's claims in a year. The area is Rural or Urban.

      | Term | Estimate |
      |:--|--:|
      | `(Intercept)` | {{ b_0 | places(2) }} |
      | `age` | {{ b_age | places(2) }} |
      | `areaUrban` | {{ b_urban | places(2) }} |

      Rural has no row. It is the **baseline level**, with which the other levels are compared. At the same age, an urban car has
      $e^{ {{ b_urban }} } = {{ exp(b_urban) | places(2) }}$ times as many claims, or {{ (exp(b_urban) - 1) | percent(0) }} more.
      Factors compound, so five more years of age multiply the mean by $e^{5 \times ({{ b_age }})} = {{ exp(5 * b_age) | places(2) }}$.

      Software also prints each row's *standard error*, which says how uncertain the estimate is. The estimate divided by it is
      the *test statistic*. Beyond about ±2 the p-value is below 0.05, and the term is called *significant*: chance alone would
      seldom give so large an estimate.

      To predict for an urban car that is {{ age }} years old:

      1. Add the terms: $\eta = {{ b_0 }} {{ b_age | signed }} \times {{ age }} + {{ b_urban }} = {{ eta }}$.
      2. Undo the link: $e^{ {{ eta }} } = {{ exp(eta) | places(4) }}$ claims a year.

  - heading: What if the terms change?
    text: |
      - **Another baseline.** With Urban as the baseline, the intercept becomes ${{ b_0 }} + {{ b_urban }} = {{ b_0 + b_urban }}$, and
        Rural gets ${{ -b_urban }}$. The coefficients' standard errors and p-values can change too, but no prediction does, and so
        neither does the fit. Choose a level with plenty of data, since every other is compared with it.
      - **A logged predictor.** If `log(value)` had a coefficient of 0.4, a car worth 3 times as much would have
        $3^{0.4} = {{ (3 ** 0.4) | places(2) }}$ times the mean.
      - **An interaction term**, such as `age:areaUrban`, would give urban cars a slope of their own. Add its coefficient to that of `age`.
        The row `areaUrban` would then compare the areas only at age 0.

  - heading: What if the rows differ in size?
    text: |
      One row may cover 10 car-years and another {{ years }}. That is its *exposure*. What to do depends on the target.

      - **A total**, such as a number of claims, grows with exposure. Add $\ln(\text{exposure})$ to the linear predictor as an
        **offset**, a term whose coefficient is fixed at 1. Then {{ years }} years for our car give {{ years }} times the yearly mean, or about
        {{ (years * exp(eta)) | places(0) }} claims.
      - **An average**, such as cost per claim, does not grow, but becomes more reliable. Give each row a **weight**: the number of things
        averaged.

  - heading: Is a larger model better?
    text: |
      The **deviance** measures how far a model falls short of a perfect fit. Adding a term can never raise it on the training data, so a drop
      must be large enough to count. Say that a factor with 4 levels, and so 3 coefficients, lowers the deviance of a Poisson model of 2000 rows by {{ drop }}.
      That drop is the *likelihood ratio statistic*, and has a degree of freedom for each added coefficient.

      | Judge | The drop must exceed | Verdict |
      |:--|:--|:--|
      | Likelihood ratio test at 5% | 7.81, from chi-square with 3 degrees of freedom | Keep it |
      | **AIC** | 2 for each coefficient, or 6 | Keep it |
      | **BIC** | $\ln n$ for each coefficient, or {{ (3 * ln(2000)) | places(1) }} | Drop it |

      With log-likelihood $\ell$ and $k$ parameters, $\text{AIC} = -2\ell + 2k$ and $\text{BIC} = -2\ell + k \ln n$. Lower is better, and
      BIC favors smaller models. **Stepwise selection** adds or drops one term at a time until the criterion stops improving.
      R's `drop1` lists the deviance and AIC of the model *without* each term, beside `<none>` for the model as it stands. A factor
      stays or goes whole, unless you first *binarize* it, making each level but the baseline a yes-or-no variable of its own.

  - heading: Does the model fit?
    text: |
      A raw residual is actual less fitted. In most GLMs these spread out as the mean grows, so they are scaled. A **Pearson residual**
      divides by the model's standard deviation, and a **deviance residual** is the signed root of the row's part of the deviance.
      For a Poisson count of 7 with a mean of 4, the Pearson residual is $(7 - 4)/\sqrt{4} = 1.5$.

      Plot the residuals against the fitted values, and hope for a level band. These two plots are not level bands.

      {{ side_by_side({"A bend": residual_plot(fitted, bend), "A funnel": residual_plot(fitted, funnel)}) }}

      | You see | It suggests | Try |
      |:--|:--|:--|
      | A bend | The mean has the wrong form | A squared term, a transform or another link |
      | A funnel | The variance has the wrong form | Another distribution |
      | One distant point | An error or an unusual case | Checking the record |

      For a Poisson model, divide the sum of squared Pearson residuals by $n - k$ to estimate the *dispersion*. A result well above 1 is **overdispersion**, and the
      standard errors should be multiplied by its square root.

  - heading: A worked example
    example: offset-or-weight

  - heading: Your turn
    example: reading-a-poisson-model
    leave: 3

  - heading: Traps
    text: |
      - **Stopping at the linear predictor.** Undo the link.
      - **Calling an odds ratio a ratio of probabilities.** They are close only for rare events.
      - **Using exposure itself as the offset.** With a log link, take its logarithm.
      - **Counting a factor as one parameter.** It has one for each level but the baseline.

  - heading: How to report it
    text: |
      Turn each coefficient into a percentage, name the comparison, and say what is held fixed. Do not claim a cause.

      *"Among cars of the same age, we expect about {{ (exp(b_urban) - 1) | percent(0) }} more claims a year in urban areas than in rural ones.
      The model does not say why, or what those claims cost."*

terms:
  - name: generalized linear model
    also: [GLM]
    meaning: A model in which a function of the target's mean is a sum of terms, and the target has a chosen distribution.
  - name: linear predictor
    meaning: The intercept plus each coefficient times its predictor, plus any offset.
  - name: link function
    also: [link]
    meaning: The function of the mean that equals the linear predictor. It transforms the mean, and not the data.
    example: With a log link, a linear predictor of −2 gives a mean of {{ exp(-2) | places(3) }}.
  - name: baseline level
    also: [reference level]
    meaning: The level of a factor that has no coefficient. Changing it changes the coefficients, but not the predictions of an unpenalized model.
  - name: interaction term
    meaning: A product of predictors in a model, which lets the effect of one depend on the other.
  - name: offset
    meaning: A term of the linear predictor whose coefficient is fixed at 1. It is usually the log of exposure.
    formula: '\mu = \text{exposure} \times e^{b_0 + b_1 x_1 + \dots}'
  - name: weight
    also: [prior weight]
    meaning: The number of observations behind a row's average. A larger weight means less variance and more influence.
  - name: deviance
    meaning: Twice the log-likelihood by which a model falls short of a perfect fit, at a dispersion of 1. The null deviance is that of the intercept alone.
  - name: AIC
    also: [Akaike information criterion]
    meaning: A measure of misfit with a charge of 2 for each parameter. Lower is better.
    formula: '\text{AIC} = -2\ell + 2k'
    legend: $\ell$ is the log-likelihood, and $k$ the number of parameters.
  - name: BIC
    also: [Bayesian information criterion]
    meaning: A measure of misfit whose charge for each parameter grows with the number of rows. Lower is better.
    formula: '\text{BIC} = -2\ell + k \ln n'
  - name: stepwise selection
    also: [backward selection, forward selection]
    meaning: Dropping or adding one term at a time, for as long as that improves a criterion such as AIC.
  - name: Pearson residual
    meaning: Actual less fitted, divided by the standard deviation that the model gives the row at a dispersion of 1.
    formula: 'r = \frac{y - \mu}{\sqrt{\mu}}'
    legend: This is the Poisson case, with fitted mean $\mu$.
  - name: deviance residual
    meaning: The square root of a row's contribution to the deviance, with the sign of actual less fitted.
  - name: overdispersion
    meaning: More variance than the distribution allows. It makes standard errors and p-values too small.

exercises: [choose-distribution-and-link, reading-a-logistic-model, aic-and-bic]
