title: From a logistic model to a class
difficulty: 1

draw:
  rise: between(4, 20)
  years: between(1, 10)
  fit: logistic(between(-2.0, -0.6, step=0.1), [between(0.08, 0.16, step=0.02), between(-0.20, -0.05, step=0.05)], [rise, years])
  twentieths: floor(20 * fit.probability) + pick(0, 1)
  cutoff: twentieths / 20
  flagged: fit.probability >= cutoff

require:
  # Comparing the wrong number with the cutoff gives the wrong class.
  - (fit.log_odds < cutoff) if flagged else (exp(fit.log_odds) >= cutoff)
  - cutoff >= 0.2 and abs(fit.probability - cutoff) > 0.005 and fit.log_odds != 0

expect:
  - 0 < fit.probability < 1

focus: odds-for-probability

question: |
  An auto insurer models the probability $p$ that a customer leaves at renewal by

  $${{ fit.equation }}$$

  where $x_1$ is the premium increase in percent (5 for 5%) and $x_2$ is the number of years insured. The insurer flags a customer
  whose $p$ is at least {{ cutoff | places(2) }}. One customer faces an increase of {{ rise }}% after {{ years | plural("year") }}.

parts:
  - ask: Log-odds that this customer leaves
    answer: fit.log_odds
    places: 2
  - ask: Probability that this customer leaves
    answer: fit.probability
  - ask: Is this customer flagged?
    shuffle: false
    choices:
      - text: "Yes"
        correct: flagged
        mistake: odds-for-probability
        say: The odds, {{ exp(fit.log_odds) | places(2) }}, reach the cutoff, but the rule is about the probability, which does not.
      - text: "No"
        correct: not flagged
        mistake: log-odds-for-probability
        say: The log-odds are below the cutoff, but the rule is about the probability, which is above it.
    explain: The probability, {{ fit.probability | places(4) }}, is {{ "above" if flagged else "below" }} the cutoff of {{ cutoff | places(2) }}.

solution:
  method: The equation gives log-odds. Convert them to a probability, and only then compare with the cutoff.
  counts: Here $x_1 = {{ rise }}$ and $x_2 = {{ years }}$. Write $b_0$ for the intercept, and $b_1$ and $b_2$ for the two coefficients.
  check: |
    The cutoff has log-odds of $\ln({{ cutoff }}/{{ 1 - cutoff }}) \approx {{ log_odds(cutoff) | places(2) }}$. The customer's are
    {{ "higher" if flagged else "lower" }}, which gives the same class.
  interpretation: |
    If the model is sound, about {{ round(100 * fit.probability) }} in 100 such customers leave.
    {% if flagged %}The flag marks this one for attention, and does not say that this one will go.
    {% else %}Going unflagged does not mean that this one will stay.
    {% endif %}

examples:
  - given: {rise: 12, years: 4, fit: "logistic(-1.3, [0.10, -0.10], [12, 4])", cutoff: 0.35}
    answers: [-0.5, 0.3775, "Yes"]
