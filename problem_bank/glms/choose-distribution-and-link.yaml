title: Choose a distribution and a link
difficulty: 1

draw:
  families: [binomial, Poisson, gamma, Tweedie, normal]
  # The rows follow the order of the families.
  settings:
    - - {firm: A life insurer, target: whether each policy lapses in its first year, data: "About one policy in eight does."}
      - {firm: A lender, target: whether each loan defaults, data: "About one loan in twenty does."}
    - - {firm: A fleet insurer, target: the number of accidents that each depot has in a year, data: "Most depots have 0, 1 or 2, and a few have more."}
      - {firm: A dental plan, target: the number of visits that each member makes in a year, data: "Most members make 0, 1 or 2, and a few make more."}
    - - {firm: A home insurer, target: the cost of each paid fire claim, data: "Most cost a few thousand dollars, and a few cost fifty times as much."}
      - {firm: A health plan, target: the cost of each hospital stay, data: "Every stay costs something, and a few cost many times the median."}
    - - {firm: An auto insurer, target: the total claim cost of each policy in a year, data: "Nine policies in ten cost nothing, and the rest range from small to very large."}
      - {firm: A crop insurer, target: the total paid to each farm in a year, data: "Most farms are paid nothing, and a few are paid very large sums."}
    - - {firm: A bank, target: the change in each branch's deposits over a year, data: "Falls are about as common as rises, and the histogram is bell-shaped."}
      - {firm: A reinsurer, target: the amount by which each reserve will be revised, data: "Revisions go up and down about equally, and very large ones are rare."}
  shapes:
    - has only two outcomes, and its mean is a probability
    - is a count, with no fixed upper limit
    - is a positive amount with a long right tail
    - is often exactly zero, and otherwise a positive, skewed amount
    - is continuous, roughly symmetric, and can be negative
  family: between(0, 4)
  s: pick(settings[family])
  link: '"logit" if family == 0 else ("identity" if family == 4 else ("log" if family == 3 else pick("log", "log", "identity")))'
  wish: between(0, 1)
  wishes:
    logit:
      - Every prediction must be a possible value for the mean, and each predictor's effect should be easy to explain.
      - Predictions must stay in range even for extreme cases, and each effect should be reported as a ratio.
    log:
      - The results will go into a table in which a base value is multiplied by one factor for each predictor.
      - Managers want each predictor's effect stated as a percentage change in the mean.
    identity:
      - The results will go into a table in which one amount for each predictor is added to a base value.
      - Managers want each predictor's effect stated as a fixed difference in the mean, the same for every case.

question: |
  {{ s.firm }} wants a generalized linear model of {{ s.target }}. {{ s.data }} {{ wishes[link][wish] }}

parts:
  - ask: Which distribution suits the target best?
    hint: List the values that the target can take. Can it be zero? Negative? A fraction?
    choices:
      - {text: Binomial, correct: family == 0, name: &family Choosing a distribution that does not fit the target, say: The binomial is for yes-or-no outcomes.}
      - {text: Poisson, correct: family == 1, name: *family, say: "The Poisson is for counts: 0, 1, 2 and so on without limit."}
      - {text: Gamma, correct: family == 2, name: *family, say: "The gamma is for continuous amounts above zero. It cannot give a zero or a negative value."}
      - {text: Tweedie, correct: family == 3, name: *family, say: The Tweedie is for continuous positive amounts mixed with exact zeros.}
      - {text: Normal, correct: family == 4, name: *family, say: "The normal is symmetric and continuous, and allows negative values."}
    explain: The target {{ shapes[family] }}.
  - ask: Which link meets the business need?
    hint: Undo each link. What range does the mean then have, and do effects add or multiply?
    choices:
      - {text: Identity, correct: link == "identity", name: &link Choosing a link that does not meet the need, say: "With the identity link, effects add, and the mean can take any value."}
      - {text: Log, correct: link == "log", name: *link, say: "With the log link, effects multiply, and the mean is positive with no upper limit."}
      - {text: Logit, correct: link == "logit", name: *link, say: The logit link is for a mean between 0 and 1.}
      - {text: Inverse, name: Taking the canonical link without a reason, say: "With the inverse link, effects on the mean neither add nor multiply, so they are hard to explain."}
    explain: >
      {% if link == "logit" %}The logit keeps the mean between 0 and 1, and each coefficient gives an odds ratio.
      {% elif link == "log" %}Terms that add on the log scale multiply the mean.
      {% else %}Only the identity link lets effects add on the target's own scale.{% endif %}
  - ask: Justify your choices in (a) and (b).
    points: 2
    lines: 4
    hint: Argue for the distribution from the target's values, and for the link from the mean and how it will be used.
    model: |
      The target {{ shapes[family] }}, which suits the {{ families[family] }} distribution.
      {% if link == "logit" %}The logit link turns any linear predictor into a probability between 0 and 1, and each exponentiated coefficient is an odds ratio.
      {% elif link == "log" %}The log link keeps every predicted mean positive, and makes each predictor multiply the mean by a factor, as the business wants.
      {% elif family == 4 %}The identity link allows means of either sign, and makes each predictor add a fixed amount, as the business wants.
      {% else %}The identity link makes each predictor add a fixed amount, as the business wants. It can predict a negative mean, so I would check extreme cases and offer the log link if that happens.
      {% endif %}
    checklist:
      - Ties the distribution to the values that the target can take
      - Says what range of means the link allows
      - Says how a coefficient is read under that link

solution:
  method: Make two separate decisions. The distribution describes the target's values, and the link connects its mean to the predictors.
  interpretation: The {{ families[family] }} distribution with the {{ link }} link is a sound first model. Its residuals and its results on unseen data should still be checked.
  mistake: Thinking that the link transforms the data. It applies to the mean, so a log link can be used when some outcomes are zero, and does not cure a skewed target.

examples:
  - given: {family: 3}
    answers: [Tweedie, Log]
