title: Read a histogram, and compare its mean and median
difficulty: 1

draw:
  settings:
    - {cases: water damage claims, variable: repair time, unit: days, width: 10, start: 0}
    - {cases: calls to a claims center, variable: call length, unit: minutes, width: 4, start: 0}
    - {cases: annuitants who have died, variable: age at death, unit: years, width: 5, start: 65}
    - {cases: applicants for auto insurance, variable: credit score, unit: points, width: 50, start: 500}
    - {cases: applicants for life insurance, variable: height, unit: centimeters, width: 8, start: 144}
    - {cases: new term life policyholders, variable: age at issue, unit: years, width: 5, start: 25}
  which: between(0, 5)
  s: settings[which]
  shape: which // 2
  lopsided: pick([46, 62, 36, 22, 13, 8, 4], [74, 52, 30, 18, 11, 7, 4], [24, 58, 54, 27, 16, 9, 5])
  counts: '[vector(lopsided), vector(lopsided[::-1]), vector([6, 20, 44, 58, 44, 20, 6])][shape] + vector(several(7, -2, 2))'
  edges: s.start + s.width * vector(range(8))
  first: between(3, 5)
  n: sum(counts)
  running: vector([counts[0], sum(counts[:2]), sum(counts[:3]), sum(counts[:4]), sum(counts[:5]), sum(counts[:6]), n])
  middle: sum(running < n / 2)

require:
  - min(abs(running - n / 2)) > 1

focus: one-bar-only

question: |
  The histogram shows the {{ s.variable }} of {{ n }} {{ s.cases }}. Each bin includes its left edge and not its right.

  {{ histogram_from(edges, counts, (s.variable | capitalize) ~ " (" ~ s.unit ~ ")", counts=true) }}

parts:
  - ask: The proportion whose {{ s.variable }} is at least {{ edges[first] }} {{ s.unit }}
    id: proportion
    answer: sum(counts[first:]) / n
    unit: rate
    or_undefined: false
    hint: Add every bar to the right of {{ edges[first] }}.
    mistakes:
      - {id: one-bar-only, name: Reading one bar for a whole tail, answer: "counts[first] / n", say: That is one bin. The bins to its right count too.}
      - {name: Taking the other tail, answer: "sum(counts[:first]) / n", say: That is the proportion below the value.}
      - {name: Leaving out the bin that starts at the value, answer: "sum(counts[first + 1:]) / n", say: The bin that starts at this value belongs to the tail.}
  - ask: The left edge of the bin that holds the median
    id: left_edge
    answer: edges[middle]
    among: edges
    places: 0
    or_undefined: false
    hint: Add the bars from the left until the total passes half of {{ n }}.
    explain: The running totals are {{ running | series }}. The first to pass {{ n / 2 }} is that of bin {{ middle + 1 }}.
    mistakes:
      - {name: Taking the tallest bar for the median, answer: "where(edges[:7], counts == max(counts))[0]", say: The tallest bar is the mode. The median has half of the cases on each side.}
      - {name: Taking the middle of the axis for the median, answer: "edges[3]", say: "That bin is in the middle of the axis, and not of the cases."}
      - {name: Giving the other edge of a bin, answer: "edges[middle + 1]", say: That is the right edge of the median's bin.}
  - ask: Which description fits?
    hint: A skew is named for the side with the long tail, and the mean is pulled toward that tail.
    choices:
      - {text: "Skewed to the right, with the mean above the median", correct: shape == 0, say: That needs a long tail of high values.}
      - {text: "Skewed to the left, with the mean below the median", correct: shape == 1, say: That needs a long tail of low values.}
      - {text: "Nearly symmetric, with the mean close to the median", correct: shape == 2, say: One tail is much longer than the other.}
      - {text: "Skewed to the right, with the mean below the median", say: A long right tail pulls the mean up.}
      - {text: "Skewed to the left, with the mean above the median", say: A long left tail pulls the mean down.}
  - ask: A manager wants one number for the typical {{ s.variable }}. Describe the distribution, and recommend a summary.
    points: 2
    lines: 4
    hint: Give the center, the spread and the shape, and say what the shape does to the mean.
    model: >
      The values lie between {{ edges[0] }} and {{ edges[7] }} {{ s.unit }}, and the median is between {{ edges[middle] }}
      and {{ edges[middle + 1] }}.
      {% if shape == 2 %}They fall away about equally on both sides, so the mean and the median nearly agree. Either will do, and I would quote the mean as the more familiar.
      {% else %}A long tail of {{ "high" if shape == 0 else "low" }} values pulls the mean {{ "up" if shape == 0 else "down" }}, so I would quote the median, since half of the cases lie on each side of it.
      {% endif %}
    checklist:
      - Gives the center and the range, in {{ s.unit }}
      - '{{ ["Says that the long tail is on the right", "Says that the long tail is on the left", "Says that the shape is nearly symmetric"][shape] }}'
      - '{{ "Says that either summary will do, since they nearly agree" if shape == 2 else "Recommends the median, since the tail pulls the mean" }}'

solution:
  method: A bar's height is a count. Add bars for a proportion, keep a running total for the median, and compare the tails for the shape.
  interpretation: >
    Taking each case at the middle of its bin puts the mean near {{ (sum(counts * (edges[:7] + s.width / 2)) / n) | places(1) }} {{ s.unit }}.
    A histogram hides where the cases lie within a bin, so neither the mean nor the median can be read from it exactly.

examples:
  - given: {which: 0, counts: "vector([46, 62, 36, 22, 14, 12, 8])", first: 4}
    answers: [0.17, 10, "Skewed to the right, with the mean above"]
