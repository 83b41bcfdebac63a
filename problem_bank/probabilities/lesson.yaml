title: Scores as probabilities
builds_on: [confusion-matrix, thresholds, roc-curves]

draw:
  s: story(tool="model", common=true)
  x: pick(2, 4, 5)
  z: -3 + 0.5 * x
  p: 1 / (1 + exp(-z))
  seen: pick(55, 60, 65)
  bands: bands_from([[0.1, 200, 20], [0.4, 100, 35], [0.8, 100, seen]])
  good: pick(0.8, 0.9)
  bad: pick(0.1, 0.2)
  cases: scores_from([good, bad], [0.3])
  m: cases.at_least(0.5)
  prevalence: m.prevalence.name

sections:
  - heading: Does 0.8 really mean an 80% chance?
    text: |
      To rank cases, any score will do. But to multiply a score by a cost, or to add scores up into an expected number
      of events, it must be a real probability. A model is **calibrated** if, of the cases that it gives 0.8, about 80%
      turn out positive, and likewise for every other score.

      {{ s.intro }} To check the model, group the {{ s.cases }} by score, and compare each band's prediction with its
      **observed rate**: its positives divided by its cases.

      | Predicted | Cases | Positives | Observed rate | Gap |
      |--:|--:|--:|--:|--:|
      {% for predicted, size, count, observed in zip(bands.predicted, bands.sizes, bands.counts, bands.observed) %}
      | {{ predicted | places(2) }} | {{ size }} | {{ count }} | {{ observed | places(2) }} | {{ abs(predicted - observed) | places(2) }} |
      {% endfor %}

      {{ calibration_chart(bands) }}

      Points on the diagonal are calibrated, and those below it promised too much. Adding up predicted × cases, the
      model expected {{ bands.expected }} positives, and there were {{ sum(bands.counts) }}. The **calibration error**
      is the average gap, with each band counting by its number of cases: {{ bands.error | places }}.

  - heading: Where do the probabilities come from?
    text: |
      Often from **logistic regression**. It multiplies each *predictor* (a known fact about the case) by a fitted
      number, its *coefficient* or *slope*. It adds these to a starting number, the *intercept*, to get a total $z$. Say
      that $z = -3 + 0.5x$, and that one case has $x = {{ x }}$.

      1. Work out $z$. Here it is ${{ z }}$.
      2. This is not yet a probability. It is the **log-odds**: the natural logarithm, ln, of the odds $p/(1 - p)$.
         Undo that with $p = 1/(1 + e^{-z})$, where $e$ is about 2.718, and $e^{-z}$ is also written $\exp(-z)$.
         Here $p$ is {{ p | places }}.
      3. Compare $p$, and not $z$, with the cutoff.

      | Log-odds, $z$ | −4 | −2 | 0 | 2 | 4 |
      |:--|--:|--:|--:|--:|--:|
      | Probability, $p$ |{% for each in [-4, -2, 0, 2, 4] %} {{ (1 / (1 + exp(-each))) | places(2) }} |{% endfor %}


      To find where flagging starts, go backward. A cutoff $c$ has log-odds $\ln(c/(1 - c))$, so set $z$ equal to that,
      and solve. A cutoff of 0.5 has log-odds 0, which this model reaches at $x = 6$.

  - heading: How good is a set of probabilities?
    text: |
      Give each case a penalty for how far its forecast was from what happened, and take the average. There are two
      usual penalties. For both, **lower is better**, and 0 is perfect.

      1. Write the outcome as 1 for a positive, and 0 for a negative.
      2. For the **Brier score**, square the gap between the score and the outcome.
      3. For the **log loss**, take the probability that was given to *what happened*: the score for a positive, and
         1 minus it for a negative. The penalty is −ln of that.
      4. Average over the cases.

      | Score | Outcome | Squared gap | Given to what happened | −ln of it |
      |--:|--:|--:|--:|--:|
      {% for score, outcome in [[good, 1], [0.3, 0], [bad, 1]] %}
      {% set given = score if outcome else 1 - score %}
      | {{ score }} | {{ outcome }} | {{ ((score - outcome) ** 2) | places(2) }} | {{ given }} | {{ (-ln(given)) | places }} |
      {% endfor %}

      The averages are a Brier score of {{ cases.brier | places }} and a log loss of {{ cases.log_loss | places }}. Most
      of each comes from the last case, where the model was confident and wrong. A squared gap is at most 1, but the log
      penalty has no limit: if what happened was given probability 0, the log loss is undefined, or "infinite".

  - heading: A worked example
    example: logistic-score-to-class

  - heading: Your turn
    text: The model's own score is worked out. Do the same for a forecast that ignores the cases.
    example: brier-score
    leave: 2

  - heading: Traps
    text: |
      - **Comparing $z$, or the odds, with the cutoff.** Convert to a probability first.
      - **Applying a cutoff before scoring.** The Brier score and the log loss use the probabilities as they are.
      - **Taking ln of the score for a negative case.** Use 1 minus the score.
      - **Taking good ranking for good calibration.** Halve every score, and the order stays the same, and so does
        the AUC, while every probability changes. To take the top of a list, you need only the order. To work out costs,
        you need the probabilities to be right, so prefer the lower Brier score or log loss.

  - heading: How to report it
    text: |
      A Brier score or a log loss means little alone. Set it beside that of a flat forecast, which gives every case the
      {{ prevalence }}. For calibration, say which way the model errs, and where. For the first table:

      *"The low scores can be taken at face value, but the high ones run too high. Of {{ s.count(100) }} given an 80%
      chance, {{ s.positive(seen) }}. We should correct the scores before using them in a budget."*

terms:
  - name: calibration
    also: [calibrated, well calibrated]
    meaning: Scores are calibrated if they match what happens. Of the cases that score 0.3, about 30% are positive.
  - name: calibration error
    meaning: The gap between a band's predicted and observed rates, without its sign, averaged over all the cases.
  - name: observed rate
    meaning: The share of a band's cases that turned out to be positive.
    undefined: the band is empty
  - name: logistic regression
    also: [logistic model]
    meaning: A model that adds up its predictors, each times a fitted number, to get the log-odds of the positive class.
    formula: 'p = \frac{1}{1 + e^{-z}}'
    legend: $z$ is the log-odds, and $p$ the probability.
    example: Log-odds of ${{ z }}$ give a probability of {{ p | places }}.
  - name: coefficient
    also: [slope]
    meaning: The fitted number that a model multiplies a predictor by. One more unit of the predictor adds that much to the total.
  - name: intercept
    meaning: The number that a model's total starts from, when every predictor is 0.
  - name: log-odds
    also: [logit]
    meaning: The natural logarithm of the odds. It can be any number, and is 0 at a probability of one half.
    formula: 'z = \ln \frac{p}{1 - p}'
    legend: $p$ is the probability.
    undefined: the probability is 0 or 1
    example: A probability of 0.2 has log-odds ln(0.2/0.8), or ${{ ln(0.2 / 0.8) | places }}$.
  - name: Brier score
    also: [Brier]
    meaning: The average squared gap between a predicted probability and what happened. Lower is better.
    formula: '\text{Brier} = \frac{1}{N} \sum (p - y)^2'
    legend: $p$ is a case's predicted probability, $y$ is 1 if it is positive and 0 if not, and $N$ counts the cases.
    undefined: there are no cases
    example: Positives scored {{ good }} and {{ bad }}, and a negative scored 0.3, give {{ cases.brier | places }}.
  - name: log loss
    also: [cross-entropy, logarithmic loss]
    meaning: >
      The average of −ln of the probability that was given to what happened. Lower is better, and a confident error
      costs dearly.
    formula: '\text{log loss} = -\frac{1}{N} \sum [y \ln p + (1 - y) \ln(1 - p)]'
    legend: $p$ is a case's predicted probability, $y$ is 1 if it is positive and 0 if not, and $N$ counts the cases.
    undefined: what happened was given probability 0, or there are no cases
    example: Positives scored {{ good }} and {{ bad }}, and a negative scored 0.3, give {{ cases.log_loss | places }}.

exercises: [calibration-table, log-loss, logistic-decision-boundary]
