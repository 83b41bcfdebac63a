title: Are the probabilities calibrated?
difficulty: 2

draw:
  s: story(tool="model", common=true)
  low_end: pick(-1, 1)
  high_end: pick(-1, 1)
  bands: typical_bands(low_end, high_end)
  k: between(2, 4)

require:
  - bands.observed == sort(bands.observed) and distinct(bands.observed)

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
    or_undefined: false
  - ask: Calibration error, meaning the absolute gap between a band's observed and predicted rates, averaged over all {{ s.cases }}
    answer: bands.error
    or_undefined: false
  - ask: On this sample, how do the predicted probabilities compare with what happened?
    shuffle: false
    hint: In each band, set the observed rate beside the predicted probability. If more happened than was predicted, the probability was too low.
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
      {% if low_end == high_end %}Every band lies {{ "above" if low_end == 1 else "below" }} the diagonal: its observed rate is {{ "higher" if low_end == 1 else "lower" }} than predicted.
      {% else %}Bands 1 and 2 lie {{ "above" if low_end == 1 else "below" }} the diagonal, with observed rates {{ "higher" if low_end == 1 else "lower" }} than predicted. Bands 3 and 4 lie {{ "below" if low_end == 1 else "above" }} it.
      {% endif %}

      {{ calibration_chart(bands) }}

solution:
  check: |
    Work (c) in counts instead. Band by band, the observed and expected numbers of {{ s.positive_cases }} differ by
    {% for band in range(4) %}{{ abs(bands.counts[band] - bands.sizes[band] * bands.predicted[band]) }}{{ " + " if band < 3 else " = " }}{% endfor %}{{ bands.error * bands.n }},
    and {{ bands.error * bands.n }}/{{ bands.n }} is {{ bands.error | places(4) }} to four places.
  interpretation: |
    The observed rate rises from band to band, so the bands are in the right order, but the probabilities are
    {% if low_end == high_end %}too {{ "low" if low_end == 1 else "high" }} throughout{% elif low_end == 1 %}too spread out{% else %}too close together{% endif %}.
    They miss the observed rates by about {{ (100 * bands.error) | places(1) }} percentage points on average. If a larger sample agrees, recalibrate them before
    using them to forecast counts or costs.

examples:
  - given: {low_end: 1, high_end: -1, k: 3, bands: "bands_from([[0.10, 500, 60], [0.25, 300, 87], [0.50, 200, 88], [0.70, 100, 62]])"}
    answers: [0.44, 295, 0.0382, "Too low in bands 1 and 2, and too high"]
