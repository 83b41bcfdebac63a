title: Which clusters join next?
difficulty: 2

draw:
  cases: pick("sales territories", "hospitals", "vehicle classes")
  # Two close pairs and a lone point, roughly at the corners of a triangle.
  corners: shuffle([0, 0], [between(55, 70), 0], [between(25, 40), between(45, 60)])
  x: vector([corners[0][0], corners[0][0] + between(-22, 22), corners[1][0], corners[1][0] + between(-22, 22), corners[2][0]])
  y: vector([corners[0][1], corners[0][1] + between(-22, 22), corners[1][1], corners[1][1] + between(-22, 22), corners[2][1]])
  d: distances(zip(x / 10, y / 10), places=1)
  method: pick("complete", "single", "average")
  gaps: '[d.linkage(["A", "B"], ["C", "D"], method), d.linkage(["A", "B"], ["E"], method), d.linkage(["C", "D"], ["E"], method)]'
  tree: hierarchy(d, method)

require:
  - min(d.between("A", "B"), d.between("C", "D")) > 0.8
  - tree.clusters(3) == [["A", "B"], ["C", "D"], ["E"]] and not tree.has_ties

focus: other-linkage

question: |
  You are clustering five {{ cases }} hierarchically, with **{{ method }} linkage**. These are the distances between them.

  {{ d | table }}

  After two joins, the clusters are {A, B}, {C, D} and {E}.

parts:
  - ask: The distance between {A, B} and {C, D}
    answer: d.linkage(["A", "B"], ["C", "D"], method)
    places: 3
    or_undefined: false
  - ask: Which clusters join next?
    hint: Use the linkage for each of the three pairs of clusters. Whatever the linkage, the nearest pair joins.
    shuffle: false
    explain: In the order listed, the three distances are {{ gaps | places(3) | series }}.
    choices:
      - {text: "{A, B} and {C, D}", correct: "gaps[0] == min(gaps)", say: &nearer Another pair is nearer under this linkage.}
      - {text: "{A, B} and {E}", correct: "gaps[1] == min(gaps)", say: *nearer}
      - {text: "{C, D} and {E}", correct: "gaps[2] == min(gaps)", say: *nearer}
  - ask: The height of the last join, which puts all five in one cluster
    answer: tree.heights[3]
    places: 3
    points: 2
    or_undefined: false
    hint: Go back to the table, and use every distance from one of the two remaining clusters to the other.

solution:
  method: A linkage turns the distances between the members of two clusters into one number. The two clusters with the smallest such number join, at that height.
  interpretation: |
    {{ dendrogram(tree, heights=true) }}

    {% if method == "single" %}Single linkage needs only one close pair, so on larger data it tends to add cases one at a time to a long chain.
    {% elif method == "complete" %}Complete linkage needs every pair to be close, so it tends to give compact clusters of similar width.
    {% else %}Average linkage uses every pair, so one unusual distance sways it less than it does single or complete linkage.
    {% endif %}

examples:
  - given: {d: "distances_from([[1], [6, 5], [8, 7, 2], [4, 4.6, 7, 9]])", method: '"average"'}
    answers: [6.5, "{A, B} and {E}", 7]
