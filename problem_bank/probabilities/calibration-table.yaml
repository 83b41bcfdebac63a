title: Are the probabilities calibrated?
difficulty: 2

draw:
  s: story(tool="model", common=true)
  low_end: pick(-1, 1)
  high_end: pick(-1, 1)
  bands: typical_bands(low_end, high_end)
  k: between(2, 4)

expect:
  - (bands.observed[0] > bands.predicted[0]) == (low_end == 1)
  - (bands.observed[3] > bands.predicted[3]) == (high_end == 1)

focus: bands-unweighted

question: |
  {{ s.intro }} The model puts each {{ s.case }} in one of four bands, and gives every {{ s.case }} in a band the same probability
  of being in the positive class. Here is how a test sample turned out.

  {{ bands | table }}

parts:
  - ask: Observed rate in band {{ k }}
    answer: bands.observed_rate(k)
  - ask: Number of {{ s.positive_cases }} that the model expects in the whole sample
    answer: bands.expected
    places: 0
  - ask: Calibration error, meaning the absolute gap between a band's observed and predicted rates, averaged over all {{ s.cases }}
    answer: bands.error
  - ask: On this sample, how do the predicted probabilities compare with what happened?
    shuffle: false
    choices:
      - text: Too low in all four bands
        correct: low_end == 1 and high_end == 1
        name: &misread Misreading the direction of a calibration gap
        say: &reading A probability is too low where the observed rate is above it, and too high where the observed rate is below it.
      - text: Too low in bands 1 and 2, and too high in bands 3 and 4
        correct: low_end == 1 and high_end == -1
        name: *misread
        say: *reading
      - text: Too high in bands 1 and 2, and too low in bands 3 and 4
        correct: low_end == -1 and high_end == 1
        name: *misread
        say: *reading
      - text: Too high in all four bands
        correct: low_end == -1 and high_end == -1
        name: *misread
        say: *reading
    explain: |
      A point above the diagonal is a band whose observed rate is higher than predicted, so its probability is too low.

      {{ calibration_chart(bands) }}

solution:
  check: |
    The model expects {{ bands.expected }} and there were {{ bands.positives }}, a difference of
    {{ abs(bands.expected - bands.positives) }}. That {{ "equals" if low_end == high_end else "is less than" }} the sum of the weighted gaps,
    {{ bands.error * bands.n }}, because {{ "every gap has the same sign" if low_end == high_end else "gaps of opposite sign cancel in a total" }}.
  interpretation: |
    The observed rate rises from band to band, so the bands are in the right order. But the probabilities are
    {% if low_end == high_end %}too {{ "low" if low_end == 1 else "high" }} throughout{% elif low_end == 1 %}too extreme at both ends{% else %}too close to the middle{% endif %},
    by about {{ (100 * bands.error) | places(1) }} percentage points on average. If a larger sample agrees, recalibrate them before
    using them to forecast counts or costs.

examples:
  - given: {low_end: 1, high_end: -1, k: 3, bands: "bands_from([[0.10, 500, 60], [0.25, 300, 87], [0.50, 200, 88], [0.70, 100, 62]])"}
    answers: [0.44, 295, 0.0382, "Too low in bands 1 and 2, and too high"]
