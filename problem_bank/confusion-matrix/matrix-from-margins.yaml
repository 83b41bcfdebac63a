title: A matrix from its margins
difficulty: 1

draw:
  s: story()
  source: typical_matrix(200, 900)
  n: source.n
  positives: source.positives
  flagged: source.flagged
  cell: pick("fp", "fn")
  errors: source[cell]
  m: matrix_from_margins(n, positives, flagged, cell, errors)

require:
  - errors > 1

expect:
  - m.positives == positives and m.flagged == flagged and m[cell] == errors

focus: all-flags-as-tp

question: |
  {{ s.intro }} In one study the {{ s.tool }} was run on {{ s.count(n) }}, and it flagged {{ flagged }} of them. It later turned
  out that {{ positives }} of the {{ n }} {{ s.were_positive }}.
  {% if cell == "fp" %}
  The flags included {{ s.negatives(errors) }}.
  {% else %}
  The {{ s.tool }} had missed {{ errors }} of those.
  {% endif %}

parts:
  - fill: m
  - m.accuracy

solution:
  method: The number flagged and the number of actual positives are totals, not cells. Place the one cell that is stated, and subtract your way around the table.
  check: The unflagged {{ s.cases }} can be counted two ways. The totals give ${{ n }} - {{ flagged }} = {{ n - flagged }}$, and FN + TN is ${{ m.fn }} + {{ m.tn }} = {{ m.unflagged }}$.
  interpretation: |
    The {{ flagged }} flags and the {{ s.positives(positives) }} are different groups, which overlap in
    {{ s.count(m.tp) }}. Comparing the two totals cannot show how well the {{ s.tool }} works: they would be equal
    whenever the false alarms happened to balance the misses, however many there were.

examples:
  - given: {n: 600, positives: 90, flagged: 115, cell: '"fp"', errors: 46}
    answers: [69, 21, 46, 464, 0.8883]
