title: The most telling result
difficulty: 2

draw:
  s: story(tool="test")
  up: pick(2, 2.5, 4, 5, 8, 10, 20)
  down: pick(0.05, 0.1, 0.125, 0.2, 0.25, 0.4, 0.5)
  slightly_up: pick(1.2, 1.3, 1.5)
  slightly_down: pick(0.7, 0.8, 0.9)

require:
  - up * down >= 1.5 or up * down <= 0.67

question: |
  {{ s.intro }} The result is reported as one of four grades, each with its own likelihood ratio.

parts:
  - ask: Which result changes the odds that this is {{ s.a_positive_case }} by the largest factor, up or down?
    hint: A likelihood ratio multiplies the odds. To compare one below 1 with one above 1, take its reciprocal.
    choices:
      - text: The grade with a likelihood ratio of {{ up }}
        correct: up * down > 1
        mistake: ratios-compared-by-distance
        name: Comparing likelihood ratios on the wrong scale
        say: This multiplies the odds by {{ up }}, while a ratio of {{ down }} divides them by {{ 1 / down }}.
      - text: The grade with a likelihood ratio of {{ down }}
        correct: up * down < 1
        mistake: ratios-compared-by-distance
        name: Comparing likelihood ratios on the wrong scale
        say: This divides the odds by {{ 1 / down }}, while a ratio of {{ up }} multiplies them by {{ up }}.
      - text: The grade with a likelihood ratio of {{ slightly_up }}
        say: A ratio near 1 leaves the odds almost as they were.
      - text: The grade with a likelihood ratio of {{ slightly_down }}
        say: A ratio near 1 leaves the odds almost as they were.
    explain: A ratio of {{ up }} multiplies the odds by {{ up }}, and one of {{ down }} divides them by {{ 1 / down }}. The other two are near 1.

solution:
  method: A likelihood ratio of 1 says nothing. Measure the others by the factor that parts them from 1, in either direction.
  interpretation: A ratio far below 1 is as useful for ruling out as its reciprocal would be for ruling in.

examples:
  - given: {up: 4, down: 0.1}
    answers: [The grade with a likelihood ratio of 0.1]
