title: How many principal components to keep
difficulty: 2

draw:
  settings:
    - {cases: rating territories, measures: weather measurements, target: claim frequency}
    - {cases: car models, measures: measures of size and power, target: claim severity}
    - {cases: commercial borrowers, measures: financial ratios, target: default}
  s: pick(settings)
  # The variances of five standardized variables add up to 5.
  later: [between(0.75, 1.45, step=0.001), between(0.35, 0.72, step=0.001), between(0.18, 0.34, step=0.001), between(0.06, 0.17, step=0.001)]
  variances: vector([5 - sum(later)] + later)
  sds: round(sqrt(variances), 4)
  running: vector([variances[0], sum(variances[:2]), sum(variances[:3]), sum(variances[:4]), 5]) / 5
  j: between(1, 2)
  s_j: sds[j - 1]
  goal: pick(0.70, 0.75, 0.80, 0.85, 0.90, 0.95)
  needed: where([1, 2, 3, 4, 5], running >= goal)[0]

require:
  - min(abs(running - goal)) > 0.004

focus: deviations-for-variances

question: |
  An analyst standardizes five {{ s.measures }} for a set of {{ s.cases }}, and finds their principal components. R gives their standard deviations, from PC1 to PC5.

  ```
  > pca <- prcomp(data, scale. = TRUE)
  > round(pca$sdev, 4)
  [1] {{ sds | places(4) | join(" ") }}
  ```

parts:
  - ask: The proportion of the variance that PC{{ j }} explains
    id: proportion
    answer: s_j ** 2 / 5
    places: 3
    at_least: 0
    at_most: 1
    or_undefined: false
    hint: A variance is a standard deviation squared. Each standardized variable has a variance of 1.
    mistakes:
      - {id: deviations-for-variances, name: Sharing out standard deviations, answer: s_j / sum(sds), say: "Variances add up, and standard deviations do not. Square them first."}
      - {name: Leaving a standard deviation unsquared, answer: s_j / 5, say: Square the standard deviation.}
      - {name: Giving the variance for its share, answer: s_j ** 2, say: That is the variance. Divide by the total.}
  - ask: The proportion of the variance that is lost by keeping only the first two components
    id: lost
    answer: 1 - (sds[0] ** 2 + sds[1] ** 2) / 5
    places: 3
    tolerance: 0.0006
    or_undefined: false
    hint: Add the first two proportions, and see what is left.
    mistakes:
      - {name: Giving the share kept for the share lost, answer: "running[1]", say: That is the proportion kept.}
      - {name: Sharing out standard deviations, answer: "sum(sds[2:]) / sum(sds)", say: Square the standard deviations first.}
      - {name: Counting only the next component, answer: "variances[2] / 5", say: PC4 and PC5 are lost too.}
  - ask: The fewest components that together explain at least {{ goal | percent }} of the variance
    id: components
    answer: needed
    among: "[1, 2, 3, 4, 5]"
    hint: Keep a running total of the proportions.
    explain: The cumulative proportions are {{ running | places(3) | series }}.
    mistakes:
      - {name: Stopping just short of the target, answer: needed - 1, say: That many fall short of the target.}
      - {name: Going past the target, answer: needed + 1, say: Fewer components already reach the target.}
  - ask: The analyst wants to replace the five variables by the first two components in a GLM for {{ s.target }}. Give one advantage and two disadvantages.
    points: 3
    lines: 4
    hint: Think about the number of coefficients, about explaining them, and about what the method never looked at.
    model: >
      Two uncorrelated predictors replace five correlated ones and keep {{ running[1] | percent(0) }} of their variance, so the coefficients are fewer and more stable.
      But each component blends all five variables, which makes its coefficient hard to explain. The components were also found without looking at {{ s.target }},
      so the part that is dropped may be what predicts it.
    checklist:
      - Gives an advantage, such as fewer coefficients or no collinearity
      - Says that components are harder to interpret
      - Gives a second disadvantage, such as that the target is ignored, or that all five variables must still be collected

solution:
  method: Square each standard deviation to get a variance. The total is 5, one for each standardized variable.
  check: The five squares are {{ variances | places(3) | series }}, and they do add up to 5.
  interpretation: With uncorrelated variables, each component would explain 20%. The first explains {{ running[0] | percent(0) }}, so these variables overlap a good deal. That is a share of their own variance, and says nothing yet about {{ s.target }}.

examples:
  - given: {later: [1.21, 0.49, 0.25, 0.16], j: 2, goal: 0.90}
    answers: [0.242, 0.18, 3]
