title: From a logistic model to a class
difficulty: 1

draw:
  rise: between(4, 20)
  years: between(1, 10)
  intercept: between(-2.0, -0.6, step=0.1)
  b1: between(0.08, 0.16, step=0.02)
  b2: between(-0.20, -0.05, step=0.05)
  fit: logistic(intercept, [b1, b2], [rise, years])
  # The probability falls below both cutoffs, between them, or above both.
  low: (floor(20 * fit.probability) + pick(1, 1, 0, 0, -2, -2, -2)) / 20
  high: low + 0.1
  odds: exp(fit.log_odds)

require:
  # Comparing the wrong number with the cutoffs gives the wrong class.
  - odds >= low if fit.probability < low else fit.log_odds < low
  - low >= 0.15 and fit.log_odds != 0
  - min(abs(fit.probability - low), abs(fit.probability - high)) > 0.005

expect:
  - 0 < fit.probability < 1

focus: odds-for-probability

question: |
  An auto insurer models the probability $p$ that a customer leaves at renewal by

  $${{ fit.equation }}$$

  where $x_1$ is the premium increase in percent (5 for 5%) and $x_2$ is the number of years insured. The insurer phones a customer
  whose $p$ is at least {{ high | places(2) }}, and writes to any other whose $p$ is at least {{ low | places(2) }}. One customer faces an increase of {{ rise }}% after {{ years | plural("year") }}.

parts:
  - ask: Log-odds that this customer leaves
    answer: fit.log_odds
    places: 2
    or_undefined: false
    mistakes:
      - id: percent-as-proportion
        name: Entering a percentage on the wrong scale
        answer: intercept + b1 * rise / 100 + b2 * years
        say: That enters the increase as {{ rise / 100 }}. The model takes it in percent, as {{ rise }}.
  - ask: Probability that this customer leaves
    answer: fit.probability
    or_undefined: false
  - ask: What does the insurer do about this customer?
    hint: The cutoffs are probabilities. Compare them with (b), not with the log-odds or the odds.
    shuffle: false
    choices:
      - text: Nothing
        correct: fit.probability < low
        mistake: log-odds-for-probability
        say: The log-odds are below {{ low | places(2) }}, but the rule is about the probability, which is not.
      - text: It writes
        correct: fit.probability >= low and fit.probability < high
        name: &other Comparing the wrong number with a cutoff
        say: A letter is for a probability from {{ low | places(2) }} to under {{ high | places(2) }}. Compare the probability, not the odds or the log-odds.
      - text: It phones
        correct: fit.probability >= high
        name: *other
        say: A call needs a probability of at least {{ high | places(2) }}. Compare the probability, not the odds or the log-odds.
    explain: |
      The probability, {{ fit.probability | places(4) }}, is
      {{ "below both cutoffs" if fit.probability < low else "between the two cutoffs" if fit.probability < high else "above both cutoffs" }}.

solution:
  method: The equation gives log-odds. Convert them to a probability, and only then compare with the cutoffs.
  counts: Here $x_1 = {{ rise }}$ and $x_2 = {{ years }}$. Write $b_0$ for the intercept, and $b_1$ and $b_2$ for the two coefficients.
  check: |
    Compare on the log-odds scale instead. There the cutoffs are $\ln({{ low }}/{{ 1 - low }}) \approx {{ log_odds(low) | places(2) }}$ and
    $\ln({{ high }}/{{ 1 - high }}) \approx {{ log_odds(high) | places(2) }}$, and the customer's ${{ fit.log_odds }}$ is
    {{ "below both" if fit.probability < low else "between them" if fit.probability < high else "above both" }}.
  interpretation: |
    If the model is sound, about {{ round(100 * fit.probability) }} in 100 such customers leave.
    {% if fit.probability >= low %}The score marks this one for attention, and does not say that this one will go.
    {% else %}Scoring below the cutoffs does not mean that this one will stay.
    {% endif %}

examples:
  - given: {rise: 12, years: 4, intercept: -1.3, b1: 0.10, b2: -0.10, low: 0.35}
    answers: [-0.5, 0.3775, It writes]
