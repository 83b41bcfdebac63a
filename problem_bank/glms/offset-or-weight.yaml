title: An offset or a weight?
difficulty: 2

draw:
  settings:
    - {firm: A fleet insurer, group: fleet, unit: truck-years, low: 3000, high: 9000}
    - {firm: A workers' compensation insurer, group: employer, unit: worker-years, low: 4000, high: 14000}
    - {firm: A landlords' insurer, group: landlord, unit: apartment-years, low: 2000, high: 7000}
  s: pick(settings)
  exposure: vector(shuffle(pick(50, 100), pick(200, 250), pick(400, 500, 800)))
  claims: round(exposure * vector(several(3, 0.04, 0.16, step=0.02)))
  average: vector(sample(range(s.low, s.high, 100), 3))
  planned: between(120, 380, step=20)
  target: between(0, 3)
  targets:
    - each {{ s.group }}'s number of claims, with a Poisson distribution
    - each {{ s.group }}'s claims divided by its exposure, with a Poisson distribution
    - each {{ s.group }}'s average claim, with a gamma distribution
    - the cost of each single claim, with a gamma distribution and a row for each claim

focus: rates-unweighted

question: |
  {{ s.firm }} has a row of data for each {{ s.group }}. Exposure is in {{ s.unit }}. Take these three rows as the whole data set for the calculations.

  | {{ s.group | capitalize }} | Exposure | Claims | Average claim |
  |:--|--:|--:|--:|
  {% for i in range(3) %}
  | {{ ["A", "B", "C"][i] }} | {{ exposure[i] }} | {{ claims[i] }} | {{ average[i] | money }} |
  {% endfor %}

parts:
  - ask: A Poisson model of the number of claims has a log link and only an intercept, and allows properly for exposure. How many claims does it expect from an exposure of {{ planned }}?
    id: expected
    answer: planned * sum(claims) / sum(exposure)
    places: 1
    or_undefined: false
    hint: The model has one claim rate for everyone, and its fitted claims add up to the actual claims.
    explain: The fitted rate is total claims over total exposure.
    mistakes:
      - {id: rates-unweighted, name: Averaging rates without weights, answer: planned * mean(claims / exposure), say: That gives each row's rate an equal say. A row with more exposure should count for more.}
      - {name: Ignoring exposure, answer: mean(claims), say: "That is the mean count per row, which ignores exposure."}
      - {name: Giving the rate and not the count, answer: sum(claims) / sum(exposure), say: That is the rate for one unit of exposure.}
  - ask: A gamma model of the average claim has only an intercept, and allows properly for how reliable each average is. What claim size does it predict?
    id: severity
    answer: sum(claims * average) / sum(claims)
    unit: dollars
    places: 0
    hint: Each average is taken over that row's claims.
    explain: The fit is the mean of the averages, weighted by their numbers of claims.
    mistakes:
      - {name: Averaging averages without weights, answer: mean(average), say: "That treats the three averages as equally reliable."}
      - {name: Weighting severity by exposure, answer: sum(exposure * average) / sum(exposure), say: "That weights by exposure. An average claim is an average over claims."}
  - ask: With the full data, you will model {{ targets[target] }}. The link is the log. What should the model include?
    hint: Is the target a total that grows with the row's size, an average of several things, or one observation?
    choices:
      - {text: The log of exposure as an offset, correct: target == 0, name: &name Mixing up offsets and weights, say: That makes the mean proportional to exposure. This target does not grow with exposure.}
      - {text: Exposure as a weight, correct: target == 1, name: *name, say: That suits a target that is an average over units of exposure.}
      - {text: The number of claims as a weight, correct: target == 2, name: *name, say: That suits a target that is an average over claims.}
      - {text: No offset and no weight, correct: target == 3, name: *name, say: "These rows differ in size, and the model must be told."}
      - {text: Exposure itself as an offset, name: Not taking the log of an offset, say: "An offset is added on the log scale, so this would multiply the mean by $e$ for each unit of exposure."}
    explain: >
      {{ ["A count is a total, so its mean should be proportional to exposure.", "A rate is an average over exposure, so more exposure makes it more reliable.", "An average of more claims is more reliable.", "Each row is one claim, so no row is larger or more reliable than another."][target] }}
  - ask: Explain how an offset and a weight differ in what they do to a model.
    points: 2
    lines: 4
    hint: One acts on a row's mean, and the other on its variance.
    model: |
      An offset is a term of the linear predictor whose coefficient is fixed at 1. With a log link, the log of exposure makes a row's
      expected total proportional to its exposure. A weight does not enter the formula for the mean. It says that a row is an average of more
      observations and so has less variance, which gives it more influence on the fit.
    checklist:
      - Says that an offset scales the mean, with no coefficient to estimate
      - Says that a weight lowers a row's variance, or raises its influence
      - Matches offsets to totals, and weights to averages

solution:
  method: Ask whether each target is a total or an average. A total needs an offset, and an average needs a weight.
  interpretation: |
    The rows' claim rates run from {{ min(claims / exposure) | places(3) }} to {{ max(claims / exposure) | places(3) }}, and the fit is
    {{ (sum(claims) / sum(exposure)) | places(3) }}. A Poisson model of the count with an offset, and one of the rate with exposure as the weight, give the same coefficients.

examples:
  - given: {exposure: "vector([100, 200, 500])", claims: "vector([12, 8, 40])", average: "vector([5000, 8000, 3500])", planned: 200, target: 2}
    answers: [15, 4400, The number of claims]
