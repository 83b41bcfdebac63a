title: Compare groups by their box plots
difficulty: 1

draw:
  settings:
    - {cases: disability claims, variable: duration, unit: weeks, factor: occupation, levels: [Clerical, Retail, Transport]}
    - {cases: home insurance claims, variable: time to settle, unit: days, factor: claims office, levels: [Central, Coastal, Northern]}
    - {cases: grocery orders, variable: delivery time, unit: minutes, factor: depot, levels: [Airport, Harbor, Midtown]}
  s: pick(settings)
  # Every mark falls on a gridline, so that the plot reads exactly.
  medians: vector(sample([15, 20, 25, 30], 3))
  lower: medians - vector(several(3, 5, 10, step=5))
  upper: medians + vector(several(3, 5, 15, step=5))
  least: lower - 5
  most: upper + vector(several(3, 5, 15, step=5))
  boxes: zip(least, lower, medians, upper, most)
  order: shuffle(0, 1, 2)
  a: order[0]
  b: order[1]
  mark: between(0, 2)
  level: boxes[b][mark + 1]
  top: where(s.levels, medians == max(medians))[0]
  bottom: where(s.levels, medians == min(medians))[0]

require:
  - max(most) > 40

focus: range-for-iqr

question: |
  The box plots show the {{ s.variable }} of several hundred {{ s.cases }}, by {{ s.factor }}. Every mark is at a multiple of 5.

  {{ box_plot(boxes[0] + boxes[1] + boxes[2], (s.variable | capitalize) ~ " (" ~ s.unit ~ ")", groups=sort(s.levels + s.levels + s.levels + s.levels + s.levels), x_range=[0, 60]) }}

parts:
  - ask: The interquartile range for {{ s.levels[a] }}, in {{ s.unit }}
    id: IQR
    answer: boxes[a][3] - boxes[a][1]
    hint: The box runs from the first quartile to the third.
    mistakes:
      - {id: range-for-iqr, name: Measuring the whiskers for the box, answer: "boxes[a][4] - boxes[a][0]", say: That runs from whisker to whisker. The interquartile range is the length of the box.}
      - {name: Measuring half of the box, answer: "boxes[a][3] - boxes[a][2]", say: "That starts at the median, and not at the first quartile."}
      - {name: Giving a quartile for the range, answer: "boxes[a][3]", say: That is the third quartile. Subtract the first.}
  - ask: The highest of the three medians less the lowest, in {{ s.unit }}
    id: gap
    answer: sort(medians)[2] - sort(medians)[0]
    hint: The median is the line inside the box, which need not be at its middle.
    mistakes:
      - {name: Taking the middle of a box for its median, answer: (max(lower + upper) - min(lower + upper)) / 2, say: "Use the line inside each box, and not the box's midpoint."}
      - {name: Comparing whiskers for medians, answer: max(most) - min(most), say: That compares the ends of the upper whiskers.}
  - ask: For {{ s.levels[b] }}, about what share of the {{ s.cases }} are above {{ level }} {{ s.unit }}?
    hint: The box's two ends and its line cut the cases into four equal groups.
    shuffle: false
    explain: '{{ level }} is that group''s {{ ["first quartile", "median", "third quartile"][mark] }}.'
    choices:
      - {text: 25%, correct: mark == 2, say: A quarter lie above the right end of the box.}
      - {text: 50%, correct: mark == 1, say: Half lie above the line inside the box.}
      - {text: 75%, correct: mark == 0, say: Three quarters lie above the left end of the box.}
  - ask: Does {{ s.factor }} look useful for predicting {{ s.variable }}? Give your evidence, and one thing that this plot cannot tell you.
    points: 2
    lines: 4
    hint: Set the gap between the medians against the spread within a group. Then think of what five marks leave out.
    model: >
      It is worth trying. The median is {{ max(medians) }} {{ s.unit }} for {{ top }} and {{ min(medians) }} for {{ bottom }}.
      Yet the middle half of a group spans as much as {{ max(upper - lower) }} {{ s.unit }}, so {{ s.factor }} alone leaves much unexplained.
      The plot does not show how many {{ s.cases }} each group has, so one box may rest on few of them.
    checklist:
      - Says that it looks useful, quoting medians that differ
      - Notes the spread within the groups
      - Names something not shown, such as the groups' sizes, their means or a second peak

solution:
  method: Each box runs from the first quartile to the third, with a line at the median. With no separate points, the whiskers end at the least and the greatest value.
  interpretation: A longer box means more spread, and never more cases. Each box holds the middle half of its own group.

examples:
  - given: {medians: "vector([15, 30, 20])", lower: "vector([10, 20, 15])", upper: "vector([25, 45, 25])", order: [1, 0, 2], mark: 0}
    answers: [25, 15, 75%]
