title: Standardize before measuring distance
difficulty: 2

draw:
  settings:
    - {case: policyholder, cases: policyholders, small: Age, small_unit: years, mean: 45, sd: 10, large: Premium, large_mean: 1500, large_sd: 400}
    - {case: shopper, cases: shoppers, small: Visits, small_unit: a year, mean: 40, sd: 10, large: Spending, large_mean: 3000, large_sd: 800}
    - {case: employer, cases: employers, small: Staff, small_unit: people, mean: 90, sd: 20, large: Deductible, large_mean: 2500, large_sd: 500}
  s: pick(settings)
  mu1: s.mean
  sigma1: s.sd
  mu2: s.large_mean
  sigma2: s.large_sd
  z1: vector(sample(range(-20, 21), 3)) / 10
  z2: vector(sample(range(-20, 21), 3)) / 10
  u: mu1 + sigma1 * z1
  v: mu2 + sigma2 * z2
  raw: (u - u[0]) ** 2 + (v - v[0]) ** 2
  scaled: (z1 - z1[0]) ** 2 + (z2 - z2[0]) ** 2
  before: '"Q" if raw[1] < raw[2] else "R"'
  after: '"Q" if scaled[1] < scaled[2] else "R"'
  share: (v[0] - v[1]) ** 2 / raw[1]
  flips: pick(true, false)

require:
  - abs(scaled[1] - scaled[2]) > 0.5 and abs(abs(z2[1] - z2[0]) - abs(z2[2] - z2[0])) > 0.25 and z2[0] != 0
  - (before != after) == flips
  - min(abs(z2[1] - z2[0]), abs(z2[2] - z2[0])) > 0.25

focus: distance-unscaled

question: |
  You are clustering {{ s.cases }} on two variables. Here are three of them, with the mean and the standard deviation of the full data.

  {{ [["P", u[0], v[0]], ["Q", u[1], v[1]], ["R", u[2], v[2]], ["Mean", mu1, mu2], ["Standard deviation", sigma1, sigma2]] | table(header=["", s.small ~ " (" ~ s.small_unit ~ ")", s.large ~ " (dollars)"]) }}

parts:
  - ask: The standardized {{ s.large | lower }} of P
    id: z
    answer: (v[0] - mu2) / sigma2
    places: 2
    or_undefined: false
    hint: How many standard deviations is it above the mean?
    mistakes:
      - {name: Scaling without centering, answer: "v[0] / sigma2", say: Subtract the mean first.}
      - {name: Subtracting the wrong way round, answer: "(mu2 - v[0]) / sigma2", say: Take the mean from the value. A value below the mean is negative.}
      - {name: Centering without scaling, answer: "v[0] - mu2", say: Now divide by the standard deviation.}
  - ask: The Euclidean distance from P to Q, after both variables are standardized
    id: d
    answer: sqrt(((u[0] - u[1]) / sigma1) ** 2 + ((v[0] - v[1]) / sigma2) ** 2)
    places: 3
    or_undefined: false
    hint: The means cancel in a difference. Divide each difference by its standard deviation, square, add, and take the root.
    mistakes:
      - {id: distance-unscaled, name: Measuring distance in the original units, answer: "sqrt(raw[1])", say: "That is the distance in the original units, which comes mostly from the dollars."}
      - {name: Leaving out the square root, answer: "scaled[1]", say: That is the squared distance. Take its root.}
      - {name: Adding the differences, answer: "abs(z1[0] - z1[1]) + abs(z2[0] - z2[1])", say: That is the Manhattan distance. Square the differences before adding.}
  - ask: Which of Q and R is nearer to P, before and after standardizing?
    hint: Before, the difference in dollars all but decides it. After, compare (b) with the same distance for R.
    explain: The distances to Q and R are {{ sqrt(raw[1]) | places(1) }} and {{ sqrt(raw[2]) | places(1) }} before, and {{ sqrt(scaled[1]) | places(3) }} and {{ sqrt(scaled[2]) | places(3) }} after.
    shuffle: false
    choices:
      - {text: "Q before, and Q after", correct: before == "Q" and after == "Q", say: &both "Work out all four distances, two in the original units and two in standard deviations."}
      - {text: "Q before, and R after", correct: before == "Q" and after == "R", say: *both}
      - {text: "R before, and Q after", correct: before == "R" and after == "Q", say: *both}
      - {text: "R before, and R after", correct: before == "R" and after == "R", say: *both}
  - ask: Explain why you would standardize these variables before k-means or principal components analysis.
    points: 2
    lines: 4
    hint: What would happen if the dollars were recorded in thousands?
    model: >
      Both methods respond to spread in whatever units they are given. The standard deviation of {{ s.large | lower }} is {{ sigma2 / sigma1 }} times that of
      {{ s.small | lower }}, so it would all but decide the clusters and the first component. Recording it in thousands would reverse that.
      Standardizing gives each variable the same spread, so that the result does not depend on the units.
    checklist:
      - Says that the methods rest on distance or variance, which depends on the units
      - Says that {{ s.large | lower }} would dominate
      - Says that standardizing gives the variables equal weight

solution:
  method: Measure each variable in standard deviations from its mean, and only then take distances.
  interpretation: >
    In the original units, {{ s.large | lower }} supplies {{ "almost all" if share > 0.99 else share | percent(0) }} of the squared distance from P to Q. After standardizing it supplies
    {{ ((z2[0] - z2[1]) ** 2 / scaled[1]) | percent(0) }}. {{ "That changes" if flips else "Here that happens not to change" }} which {{ s.case }} is nearest to P.

examples:
  - given: {s: "settings[0]", u: "vector([45, 65, 48])", v: "vector([1300, 1420, 1620])", z1: "vector([0, 2, 0.3])", z2: "vector([-0.5, -0.2, 0.3])", flips: true}
    answers: [-0.5, 2.022, "Q before, and R after"]
