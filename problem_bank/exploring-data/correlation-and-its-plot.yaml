title: What a correlation leaves out
difficulty: 2

draw:
  settings:
    - {cases: branch offices, x: Staff, y: Cost per policy}
    - {cases: delivery fleets, x: Vehicles, y: Cost per trip}
    - {cases: medical clinics, x: Patients per day, y: Cost per visit}
  s: pick(settings)
  kind: between(0, 2)
  sign: pick(-1, 1)
  spread: vector(range(12, 60, 2)) + vector(several(24, 0, 1))
  noise: random_normal(24, 0, 4, places=0)
  x: vector(several(23, 10, 24) + [between(56, 60)]) if kind == 2 else spread
  stray: vector(range(24)) == 23
  y: round(80 + noise + sign * [x - 35, (x - 35) ** 2 / 12 - 20, 50 * stray][kind])
  s_x: round(sd(x), 2)
  s_y: round(sd(y), 2)
  s_xy: round(cov(x, y), 2)
  rest: cor(x[:23], y[:23])

require:
  - abs(s_xy) > 3 and [abs(rest) > 0.85, abs(cor(x, y)) < 0.2, abs(rest) < 0.2 and abs(cor(x, y)) > 0.7][kind]

focus: over-variances

question: |
  The plot shows 24 {{ s.cases }}.

  {{ scatter_plot(x, y, s.x, s.y ~ " (dollars)") }}

  The standard deviations are $s_x = {{ s_x }}$ and $s_y = {{ s_y }}$, and the covariance is $s_{xy} = {{ s_xy }}$.

parts:
  - ask: The correlation
    id: r
    answer: s_xy / (s_x * s_y)
    places: 3
    at_least: -1
    at_most: 1
    or_undefined: false
    hint: Divide the covariance by both standard deviations.
    mistakes:
      - {id: over-variances, name: Dividing a covariance by the variances, answer: s_xy / (s_x * s_y) ** 2, say: "Divide by the standard deviations, and not by their squares."}
      - {name: Giving the slope for the correlation, answer: s_xy / s_x ** 2, say: That is the slope of the least-squares line.}
      - {name: Giving the squared correlation, answer: (s_xy / (s_x * s_y)) ** 2, say: That is the square of the correlation.}
  - ask: How well does the correlation summarize this plot?
    hint: Would a straight line follow the points? Would it still, with any one point covered?
    choices:
      - {text: "Well, since the points follow a straight line", correct: kind == 0, say: Look again at the shape that most of the points make.}
      - {text: "Badly, since it misses a strong curved pattern", correct: kind == 1, say: The points do not bend.}
      - {text: "Badly, since it comes mostly from a single point", correct: kind == 2, say: No point lies far from all the others.}
      - {text: "Well, since the two variables are unrelated", say: "That needs a shapeless cloud, and a correlation near 0."}
  - ask: Your assistant would keep "{{ s.x }}" as a linear term if the correlation is beyond ±0.5, and otherwise drop it. Say whether that works here, and what you would do.
    points: 2
    lines: 4
    hint: Correlation measures only how closely the points follow a straight line.
    model: >
      {% if kind == 0 %}The rule keeps the variable, and here that is right. The cost {{ "rises" if sign > 0 else "falls" }} steadily, with no bend or stray point, so I would use a linear term. Only the plot could confirm that.
      {% elif kind == 1 %}The rule drops a strong predictor. The cost {{ "falls and then rises" if sign > 0 else "rises and then falls" }}, and the two halves cancel in the correlation. I would keep the variable and add its square, or group it into bands.
      {% else %}The rule keeps the variable on the strength of one point, at {{ x[23] }}. The others show almost no trend. I would check that record, and fit the model with and without it.
      {% endif %}
    checklist:
      - '{{ ["Says that the rule works here", "Says that the rule wrongly drops the variable", "Says that the rule keeps the variable on weak evidence"][kind] }}'
      - '{{ ["Describes a straight trend and its direction", "Describes the curve", "Points to the one distant case"][kind] }}'
      - '{{ ["Recommends a linear term", "Recommends a squared term, bands or a tree", "Recommends checking that record, or fitting without it"][kind] }}'

solution:
  method: The correlation is the covariance with both units divided out. Work it out, and then let the plot say whether to trust it.
  interpretation: Without the point farthest to the right, the correlation would be {{ rest | places(2) }}. A correlation near 0 does not rule out a relationship, and a large one does not show that one variable causes the other.

examples:
  - given: {kind: 0, sign: -1, s_x: 14, s_y: 15, s_xy: -199.5}
    answers: [-0.95, "Well, since the points"]
