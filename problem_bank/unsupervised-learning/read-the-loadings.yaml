title: Interpret a component, and score a case
difficulty: 2

draw:
  settings:
    - {cases: drivers, case: driver, names: [braking, speeding, mileage, night], about: "hard braking, speeding, mileage and night driving"}
    - {cases: territories, case: territory, names: [hail, wind, rain, snow], about: "days of hail, wind, rain and snow"}
    - {cases: health plan members, case: member, names: [drugs, visits, scans, therapy], about: "spending on drugs, office visits, scans and therapy"}
  s: pick(settings)
  order: shuffle(0, 1, 2, 3)
  # All four share one influence. A second one pushes two of them up and the other two down.
  side: 2 * (vector(order) < 2) - 1
  common: random_normal(30, 0, 10, places=0)
  contrast: random_normal(30, 0, 6, places=0)
  pc: >
    principal_components(
    common + side[0] * contrast + vector(several(30, -7, 7)), common + side[1] * contrast + vector(several(30, -7, 7)),
    common + side[2] * contrast + vector(several(30, -7, 7)), common + side[3] * contrast + vector(several(30, -7, 7)))
  first: round(pc.loadings(1), 3) * pick(-1, 1)
  second: round(pc.loadings(2), 3) * pick(-1, 1)
  j: between(1, 2)
  loading: first if j == 1 else second
  z: vector(sample([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 4))
  up: where(s.names, second > 0)
  down: where(s.names, second < 0)
  wanted: pick("highest", "lowest")
  direction: 1 if wanted == "highest" else -1

require:
  - abs(sum(first)) > 1.9 and length(up) == 2 and min(abs(second)) > 0.25
  - abs(sum(loading * z)) > 0.2

focus: signs-ignored

question: |
  An insurer has standardized four measures of its {{ s.cases }}: {{ s.about }}. These are the loadings of the first two principal components, and one {{ s.case }}'s standardized values.

  {{ zip(s.names, first | places(3), second | places(3), z | places(1)) | table(header=["Variable", "PC1", "PC2", "This " ~ s.case]) }}

parts:
  - ask: This {{ s.case }}'s score on PC{{ j }}
    id: score
    answer: sum(loading * z)
    or_undefined: false
    hint: Multiply each standardized value by its loading, keeping the signs, and add.
    mistakes:
      - {id: signs-ignored, name: Ignoring the signs of loadings, answer: sum(abs(loading) * z), say: Keep the sign of each loading.}
      - {name: Using the other component, answer: sum((second if j == 1 else first) * z), say: That is the score on the other component.}
      - {name: Averaging for a score, answer: mean(loading * z), say: A score is the sum of the products. Do not divide it.}
      - {name: Squaring the loadings, answer: sum(loading ** 2 * z), say: Use the loadings as they are.}
  - ask: Which of these {{ s.cases }} would have the {{ wanted }} score on PC{{ j }}? Take "high" as a standardized value of 1, and "low" as −1.
    hint: A high value raises the score where the loading is positive, and lowers it where it is negative.
    choices:
      - {text: High on all four of the variables, correct: "j == 1 and direction * first[0] > 0", say: &signs "Match each value's sign to its loading's for the highest score, and oppose it for the lowest."}
      - {text: Low on all four of the variables, correct: "j == 1 and direction * first[0] < 0", say: *signs}
      - {text: "High on {{ up | series }}, low on the others", correct: j == 2 and direction > 0, say: *signs}
      - {text: "High on {{ down | series }}, low on the others", correct: j == 2 and direction < 0, say: *signs}
  - ask: Describe in plain words what each component measures. A colleague's software gives PC1 with every sign reversed. Is one of you wrong?
    points: 3
    lines: 4
    hint: Loadings of one sign make a kind of average. Loadings of opposite signs make a contrast.
    model: >
      PC1 has loadings of one sign and of similar size, so it measures the overall level of the four variables. A high score means a
      {{ "high" if first[0] > 0 else "low" }} level. PC2 contrasts {{ up | series }} with {{ down | series }}, and is high when the first pair is high relative to the second.
      Neither of us is wrong. A component's sign is arbitrary, and reversing it only reverses the scores.
    checklist:
      - Describes PC1 as an overall level, where a high score means {{ "high" if first[0] > 0 else "low" }} values
      - Describes PC2 as {{ up | series }} against {{ down | series }}
      - Says that the sign of a whole component is arbitrary

solution:
  method: A component is a weighted sum of the standardized variables, and the loadings are its weights.
  interpretation: Scores average 0, so this {{ s.case }} is {{ "above" if sum(loading * z) > 0 else "below" }} average on PC{{ j }}. Whether that means more risk is a question for a model with a target.

examples:
  - given: {first: "vector([0.5, 0.5, 0.5, 0.5])", second: "vector([0.5, -0.5, 0.5, -0.5])", j: 2, z: "vector([2, -1, 0.5, 1])", s: "settings[1]", wanted: '"lowest"'}
    answers: [1.25, High on wind and snow]
