title: Odds and probabilities from a logistic model
difficulty: 2

draw:
  settings:
    - {firm: A home insurer, holders: policyholders}
    - {firm: A pet insurer, holders: customers}
    - {firm: A gym chain, holders: members}
  s: pick(settings)
  increase: [0, 3, 6, 9, 12, 15, 0, 3, 6, 9, 12, 15]
  billing: [Annual, Annual, Annual, Annual, Annual, Annual, Monthly, Monthly, Monthly, Monthly, Monthly, Monthly]
  offers: several(12, 150, 400, step=10)
  eta: between(-2.2, -1.5, step=0.1) + between(0.05, 0.10, step=0.01) * vector(increase) + between(0.5, 0.9, step=0.1) * indicator(billing, "Monthly")
  lapse: random_binomial(12, offers, 1 / (1 + exp(-eta))) / offers
  fit: glm("lapse ~ increase + billing", "binomial", weights="offers")
  b: fit.estimate("increase")
  monthly: fit.estimate("billingMonthly")
  points: between(3, 8)
  rise: between(4, 14)
  plan: pick("Annual", "Monthly")
  claim: pick("right", "probability", "coefficient", "reversed")
  p_annual: fit.predict(increase=rise, billing="Annual")
  p_monthly: fit.predict(increase=rise, billing="Monthly")

require:
  - b > 0.03 and monthly > 0.4 and monthly < 0.98

question: |
  {{ s.firm }} models `lapse`, the share of {{ s.holders }} who leave when they are offered renewal. Each row is a group that got the same offer, and `offers` is its size.
  `increase` is the price rise in percent, so that 5 means 5%, and `billing` is Annual or Monthly.

  {{ fit.summary }}

  A colleague writes:
  {% if claim == "right" %}
  *"At the same price rise, the odds of lapse are {{ (exp(monthly) - 1) | percent(0) }} higher with monthly billing than with annual."*
  {% elif claim == "probability" %}
  *"At the same price rise, the chance of lapse is {{ (exp(monthly) - 1) | percent(0) }} higher with monthly billing than with annual."*
  {% elif claim == "coefficient" %}
  *"At the same price rise, the odds of lapse are {{ monthly | percent(0) }} higher with monthly billing than with annual."*
  {% else %}
  *"At the same price rise, the odds of lapse are {{ (exp(monthly) - 1) | percent(0) }} higher with annual billing than with monthly."*
  {% endif %}

parts:
  - ask: The factor by which the odds of lapse are multiplied when the price rise is {{ points }} percentage points larger
    id: odds_ratio
    answer: exp(points * b)
    places: 3
    or_undefined: false
    hint: The linear predictor is the logarithm of the odds.
    mistakes:
      - {name: Reading a coefficient without undoing the link, answer: points * b, say: That is the change in the log-odds. Exponentiate it.}
      - {name: Giving the effect of one unit, answer: exp(b), say: That is the factor for one point.}
      - {name: Multiplying a factor by the number of units, answer: points * exp(b), say: "The factor applies once for each point, so raise it to that power."}
      - {name: Entering a percentage as a decimal, answer: exp(points * b / 100), say: "The predictor is in percent, so one point is 1 and not 0.01."}
  - ask: The probability of lapse with {{ plan | lower }} billing and a price rise of {{ rise }}%
    answer: fit.predict(increase=rise, billing=plan)
    places: 3
    or_undefined: false
    points: 2
  - ask: What is wrong with the colleague's sentence, if anything?
    hint: Exponentiate the coefficient yourself. Then check what the sentence compares, and in which direction.
    choices:
      - {text: It treats a ratio of odds as a ratio of probabilities, correct: claim == "probability", name: &name Misreading an odds ratio, say: "The sentence speaks of odds, which is the right quantity."}
      - {text: It reads the coefficient itself as the percentage, correct: claim == "coefficient", name: *name, say: Its percentage does come from exponentiating the coefficient.}
      - {text: It has the two groups the wrong way around, correct: claim == "reversed", name: *name, say: "The coefficient is positive, so monthly billing does go with more lapses."}
      - {text: Nothing is wrong, correct: claim == "right", last: true, name: *name, say: "Check the size of the figure, its direction, and what it is a ratio of."}
    explain: The odds with monthly billing are $e^{ {{ monthly }} } = {{ exp(monthly) | places(2) }}$ times those with annual billing.
  - ask: The sales director proposes to move all {{ s.holders }} to annual billing, to cut lapses. What does the model show, and what does it not?
    points: 3
    lines: 4
    hint: Were people given their billing plan at random, or did they choose it?
    model: |
      At a price rise of {{ rise }}%, the model expects about {{ p_monthly | percent(0) }} of monthly payers to leave, against
      {{ p_annual | percent(0) }} of annual payers. It does not show that the billing plan is the cause. People who choose monthly billing may have tighter
      budgets, and a yearly bill might drive them away. I would try the change on a random sample first.
    checklist:
      - States the association in plain words, with a figure
      - Says that it need not be causal, and gives another explanation
      - Suggests a way to find out, such as a randomized trial

solution:
  method: The linear predictor is the log of the odds. Exponentiate it for the odds, and take odds/(1 + odds) for the probability.
  interpretation: |
    The odds ratio for monthly billing is {{ exp(monthly) | places(2) }} at every price rise. The ratio of probabilities is smaller, and varies. At a rise of
    {{ rise }}% it is {{ (p_monthly / p_annual) | places(2) }}. The two ratios are close only when the event is rare.

examples:
  - given:
      offers: [200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 200]
      lapse: [0.12, 0.16, 0.17, 0.23, 0.25, 0.31, 0.22, 0.25, 0.32, 0.35, 0.43, 0.46]
      points: 5
      rise: 10
      plan: '"Monthly"'
      claim: '"probability"'
    answers: [1.467, 0.377, It treats]
