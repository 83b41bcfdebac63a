title: What do the residuals show?
difficulty: 2

draw:
  settings:
    - {firm: A health plan, target: the cost of a hospital stay, predictor: its length, size: 300}
    - {firm: An auto insurer, target: the cost of a repair, predictor: the car's value, size: 100}
    - {firm: A property insurer, target: the cost of a roof claim, predictor: the roof's area, size: 200}
  s: pick(settings)
  pattern: pick("none", "funnel", "curve", "outlier")
  x: vector(range(48)) / 47
  # Each sixth of the range gets the same spread of noise, so that no pattern appears by chance.
  noise: [-1.5, -0.9, -0.5, -0.15, 0.15, 0.5, 0.9, 1.5]
  z: vector(shuffle(noise) + shuffle(noise) + shuffle(noise) + shuffle(noise) + shuffle(noise) + shuffle(noise)) + random_normal(48, 0, 0.25)
  odd: between(12, 36)
  bend: pick(-1, 1)
  errors:
    none: 3 * z
    funnel: z * (0.5 + 9 * x)
    curve: 1.5 * z + bend * 40 * (x - 0.5) ** 2
    outlier: 2 * z + 22 * (vector(range(48)) == odd)
  y: round(s.size * (20 + 60 * x + errors[pattern]))
  fit: regression(y, vector(range(48)))

question: |
  {{ s.firm }} models {{ s.target }} from {{ s.predictor }}, with a normal distribution and the identity link.

  {{ residual_plot(fit) }}

parts:
  - ask: What is the main thing that the plot shows?
    hint: Scan from left to right. Does the center of the band stay at 0? Does its width stay the same?
    choices:
      - {text: The variance grows with the mean, correct: pattern == "funnel", name: &name Misreading a residual plot, say: That would make the whole band widen from left to right.}
      - {text: The mean is not linear in the predictor, correct: pattern == "curve", name: *name, say: That would bend the center of the band away from 0.}
      - {text: One case is far from the rest, correct: pattern == "outlier", name: *name, say: That would leave one point alone and far outside an even band.}
      - {text: There is no clear fault, correct: pattern == "none", name: *name, say: That would be an even band around 0 with no point far outside it.}
    explain: >
      {% if pattern == "funnel" %}The band is centered on 0, but fans out to the right.
      {% elif pattern == "curve" %}The residuals are {{ "positive" if bend > 0 else "negative" }} at both ends, and {{ "negative" if bend > 0 else "positive" }} in the middle.
      {% elif pattern == "outlier" %}One residual, of about {{ max(fit.residuals) | roughly | money }}, is far above an otherwise even band.
      {% else %}The points form a level band of about even width.{% endif %}
  - ask: Say what the plot means for the model's predictions, and what you would do next.
    points: 3
    lines: 4
    hint: Is the trouble, if any, in the mean, in the spread around it, or in the data?
    model: |
      {% if pattern == "funnel" %}
      The spread grows with the fitted value, but the normal model assumes that it is constant. The predictions are about right on average, but their stated
      uncertainty is too wide for cheap cases and too narrow for costly ones. I would try a gamma distribution, whose variance grows with the mean, and plot its deviance residuals.
      {% elif pattern == "curve" %}
      The residuals follow a curve, so a straight line has the wrong shape. The model predicts too {{ "little" if bend > 0 else "much" }} at both ends, and too
      {{ "much" if bend > 0 else "little" }} in the middle. I would add a squared term, or transform the predictor, and plot the residuals again.
      {% elif pattern == "outlier" %}
      One case cost far more than predicted, while the rest fit well. It pulls the line up a little, and inflates the estimated variance. I would check the record
      and correct it if it is an error. If it is real I would keep it, and compare the fits with and without it.
      {% else %}
      The residuals are centered on 0 with even spread, so there is no sign that the predictions run high or low anywhere. I would keep this form, check
      normality with a Q-Q plot, and then measure the error on unseen data.
      {% endif %}
    checklist:
      - Describes the center and the spread of the residuals
      - Says what follows for the predictions or their uncertainty
      - >
        {% if pattern == "funnel" %}Proposes a distribution whose variance grows with the mean, or a log of the target
        {% elif pattern == "curve" %}Proposes a change to the form of the mean, such as a squared term
        {% elif pattern == "outlier" %}Investigates the case, and does not just delete it
        {% else %}Keeps the model, and names a further check{% endif %}

solution:
  method: A residual is the actual value less the fitted one. If the model is right, the residuals form a level band of even width around 0.
  interpretation: |
    A bend is a fault in the mean, so change the predictors or the link. A funnel is a fault in the variance, so change the distribution.
    For other distributions than the normal, plot deviance residuals, since raw ones are expected to fan out.
  mistake: Taking comfort from residuals that average 0. With an intercept, least squares makes them do so however poor the model is.

examples:
  - given: {pattern: '"funnel"'}
    answers: [The variance grows]
