title: Where a logistic model starts to flag
difficulty: 3

draw:
  record: between(2, 10)
  intercept: between(-5.0, -3.5, step=0.1)
  b1: between(0.05, 0.09, step=0.01)
  b2: between(-0.20, -0.10, step=0.02)
  fit: logistic(intercept, [b1, b2], [0, record])
  cutoff: pick(0.10, 0.15, 0.20, 0.25, 0.30)
  z: log_odds(cutoff)
  boundary: fit.x1_for(z)

require:
  - 20 < boundary < 65

expect:
  - logistic(intercept, [b1, b2], [boundary, record]).probability == cutoff

focus: log-odds-for-probability

question: |
  A lender models the probability $p$ that a loan defaults by

  $${{ fit.equation }}$$

  where $x_1$ is the borrower's debt payments as a percentage of income (30 for 30%) and $x_2$ is the length of the
  borrower's credit history in years. The lender flags a loan whose $p$ is at least {{ cutoff | places(2) }}.

parts:
  - ask: Log-odds at which a loan is just flagged
    answer: z
    or_undefined: false
  - ask: Value of $x_1$, in percent, at which a borrower with {{ record }} years of history reaches the cutoff
    answer: boundary
    or_undefined: false
    places: 1
    points: 2
    hint: Put $x_2 = {{ record }}$ into the equation, set it equal to the log-odds from (a), and solve for $x_1$.
  - ask: How many percentage points higher is the value in (b) for a borrower with one more year of history?
    id: shift
    answer: abs(b2) / b1
    places: 2
    hint: One more year changes the log-odds by the coefficient of $x_2$. How many points of $x_1$ make up for that?
    or_undefined: false
    explain: The extra year lowers the log-odds by {{ -b2 }}, and each point of $x_1$ puts {{ b1 }} back.
    mistakes:
      - id: coefficients-inverted
        name: Dividing two coefficients the wrong way
        answer: -b1 / b2
        say: That is years of history for each point of $x_1$. The question asks for points of $x_1$ for each year.
      - id: coefficient-for-shift
        name: Giving a change in log-odds for a change in a predictor
        answer: -b2
        say: That is the change in the log-odds. Divide by the coefficient of $x_1$.
      - id: coefficient-sign
        name: Reversing a coefficient's sign
        answer: b2 / b1
        say: That has the wrong sign. More history lowers the log-odds, so it takes more debt to reach the cutoff.
      - id: coefficient-for-shift
        name: Giving a change in log-odds for a change in a predictor
        answer: b2
        say: That is the change in the log-odds. Find the rise in $x_1$ that makes up for it.
      - id: level-for-shift
        name: Giving a new value where its change is asked
        answer: boundary - b2 / b1
        say: That is the new value of $x_1$. Give how far it is above the old one.
      - id: coefficient-for-shift
        name: Giving a change in log-odds for a change in a predictor
        answer: 1
        say: A year and a point of $x_1$ move the log-odds by different amounts. Compare their coefficients.

solution:
  method: Move the cutoff onto the log-odds scale, where the model is linear, and solve there.
  counts: |
    The intercept is $b_0 = {{ intercept }}$, the coefficients are $b_1 = {{ b1 }}$ and $b_2 = {{ b2 }}$, and $x_2 = {{ record }}$.
  check: |
    Putting $x_1 = {{ boundary | places(1) }}$ back into the model gives
    $p \approx {{ logistic(intercept, [b1, b2], [round(boundary, 1), record]).probability | places(3) }}$, which is the cutoff but for rounding.
  interpretation: |
    The model and its cutoff amount to a plain lending rule: with {{ record }} years of history, flag a loan once debt payments reach about
    {{ boundary | places(0) }}% of income, and allow about {{ shift | places(1) }} points more for each further year.

examples:
  - given: {record: 5, intercept: -4.0, b1: 0.08, b2: -0.12, cutoff: 0.20}
    answers: [-1.3863, 40.2, 1.5]
