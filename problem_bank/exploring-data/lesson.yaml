title: Looking at the data before modeling
builds_on: [model-building]

draw:
  counts: vector([78, 52, 28, 16, 10, 7, 5, 4]) + vector(several(8, -2, 2))
  small: sort(sample(range(2, 20), 8))
  large: between(50, 80, step=5)
  x: small + [large]
  Q1: quantile(x, 0.25)
  Q3: quantile(x, 0.75)
  fence: Q3 + 1.5 * (Q3 - Q1)
  base: between(400, 800, step=100)

expect:
  - large > fence and mean(x) > median(x)

sections:
  - heading: What does one variable look like?
    text: |
      A model learns whatever is in its data, errors included. So look first.

      1. Look at each variable alone: its center, spread, shape and gaps.
      2. Look at each predictor against the target.
      3. Ask whether a third variable changes what you saw.
      4. Decide what to mend, and write down why.

      A **histogram** counts the cases in bins of equal width. These are {{ sum(counts) }} claims.

      {{ histogram_from(range(0, 45, 5), counts, "Claim size (thousands of dollars)", counts=true) }}

      To find the bin that holds the median, add the bars from the left until you pass half of the cases.

      Most claims are small and a few are large. That is a right **skew**, named for the side with the long tail. The tail pulls
      the mean above the median. A **log transform** draws it in, by turning equal ratios into equal steps: 1, 10 and 100
      become 0, 2.3 and 4.6. It needs values above 0, so add 1 to a count first. It makes a left skew worse. Undoing the mean of those
      logarithms gives the *geometric mean*, $e^{2.3} \approx 10$, which is far below the ordinary mean of 37.

  - heading: Is that value a mistake?
    text: |
      Nine claims cost {{ x | series }} thousand dollars. The *quartiles*, {{ Q1 }} and {{ Q3 }}, enclose the middle half
      of them, and the distance between the two is the **interquartile range**, or IQR.

      A **box plot** draws a box between the quartiles, with a line at the median. Its whiskers reach to the last values
      within 1.5 × IQR of the box. Here that upper *fence* is {{ Q3 }} + 1.5 × {{ Q3 - Q1 }} = {{ fence }}.

      {{ box_plot(x, "Claim size (thousands of dollars)") }}

      The claim of {{ large }} is an **outlier**. It lifts the mean to {{ mean(x) | places(1) }}, while the median is
      {{ median(x) }}. What to do depends on its cause.

      | The value is | So |
      |:--|:--|
      | An error | Correct it, or treat it as missing |
      | True, but from outside the population to be modeled | Remove the record |
      | True, and of a kind that will recur | Keep it, and check how much the fit depends on it |

  - heading: What if the data are thin?
    text: |
      For a **missing value**, ask how much is missing, and whether the target differs where it is.

      | What you find | A sensible treatment |
      |:--|:--|
      | A few records, much like the rest | Delete those records |
      | Nearly all records, much like the rest | Drop the variable |
      | The target differs where it is missing | Fill in a value and add a flag, or make "unknown" a level |

      Filling in a value is **imputation**. Using the mean is simple, but understates the spread.

      A *factor* is a variable whose values are categories, called *levels*. A **sparse level** has too few cases to
      estimate: with 2 claims from 40 policies, one more claim takes the rate from 5% to 7.5%. Combine it with a level that
      is like it in meaning or in its rate, by adding their counts.

      Levels also cost coefficients. Beside the intercept, a linear model needs one for each level but the first. So factors of 3 and
      5 levels need 2 and 4, and their interaction (see below) needs 2 × 4 = 8 more.

  - heading: How do variables go together?
    text: |
      For a number against a factor, use box plots. For two factors, use a table of rates. For two numbers, use a scatter
      plot. Their **correlation** is their covariance divided by both standard deviations, $r = s_{xy}/(s_x s_y)$. It runs
      from −1 to 1, and measures only how closely the points follow a straight line. A
      U shape can give 0, and one distant point can give 0.9.

      A third variable can matter in two ways. A **confounder** is related to both the predictor and the target. If online
      customers are mostly new drivers, the online channel looks risky even when it is not. Compare like with like: new drivers
      with new drivers, or both channels' rates averaged over the same mix of drivers.

      In an **interaction**, the effect of one predictor depends on another. Here are mean claim costs.

      | | Experienced | New |
      |:--|--:|--:|
      | Rural | {{ base | money }} | {{ (2 * base) | money }} |
      | Urban | {{ (1.5 * base) | money }} | {{ (3 * base) | money }} |

      The city adds {{ (base / 2) | money }} for experienced drivers and {{ base | money }} for new ones, so a model that
      adds effects (an *identity link*) needs an interaction. But it adds 50% for both, so one that multiplies them (a
      *log link*) does not.

  - heading: A worked example
    example: handle-an-outlier

  - heading: Your turn
    example: mix-of-business
    leave: 3

  - heading: Traps
    text: |
      - **Comparing totals.** A larger group has more claims at the same risk. Plot rates.
      - **Trusting a chart's first impression.** See where the axis starts, and whether a line joins things that have no order.
      - **Deleting whatever is extreme.** Large claims are much of what an insurer pays.
      - **Undoing a mean logarithm.** A budget needs the ordinary mean, and the geometric one is lower.
      - **Calling correlated predictors an interaction.** An interaction is about their effect on the target.

  - heading: How to report it
    text: |
      Say what you saw, why it matters, and what you did.

      *"Half of the claims cost {{ (1000 * median(x)) | money }} or less, but one cost {{ (1000 * large) | money }}. The claim
      file confirms it, so I kept it. Because of such claims I recommend a model that allows for a long right tail."*

terms:
  - name: histogram
    meaning: A chart of how many values fall in each of a row of bins.
  - name: skew
    also: [skewness]
    meaning: A lack of symmetry, named for the side with the long tail. The mean is usually on that side of the median.
  - name: log transform
    meaning: Replacing positive values by their logarithms, which draws in a long right tail.
  - name: interquartile range
    also: [IQR]
    meaning: The width of the middle half of the values.
    formula: 'Q_3 - Q_1'
    legend: $Q_1$ and $Q_3$ are the first and third quartiles.
    example: Quartiles of {{ Q1 }} and {{ Q3 }} give {{ Q3 - Q1 }}.
  - name: box plot
    meaning: A chart with a box between the quartiles, a line at the median, and whiskers to the last values within 1.5 box lengths.
  - name: outlier
    meaning: A value far from the rest. It calls for a check, and need not be an error.
  - name: missing value
    meaning: A value that was not recorded. Its absence may itself predict the target.
  - name: imputation
    meaning: Filling in a missing value with an estimate.
  - name: sparse level
    meaning: A category with too few cases for its effect to be estimated reliably.
  - name: correlation
    meaning: How closely two variables follow a straight line, from −1 to 1.
    formula: 'r = \frac{s_{xy}}{s_x s_y}'
    legend: $s_{xy}$ is the covariance, and $s_x$ and $s_y$ are the standard deviations.
    undefined: either variable is constant
  - name: confounder
    also: [confounding]
    meaning: A variable that is related to both a predictor and the target, and so distorts a comparison that ignores it.
  - name: interaction
    meaning: The effect of one predictor on the target depends on the value of another.

exercises: [read-a-histogram, missing-values, spot-an-interaction]
