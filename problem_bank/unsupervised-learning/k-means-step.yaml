title: One round of k-means
difficulty: 2

draw:
  settings:
    - {cases: agencies, x: Growth, y: Retention}
    - {cases: drivers, x: Braking, y: Cornering}
    - {cases: repair shops, x: Speed, y: Quality}
  s: pick(settings)
  names: [A, B, C, D, E, F]
  x: vector(sample(range(11), 6))
  y: vector(sample(range(11), 6))
  start: [between(1, 4), between(1, 9), between(6, 9), between(1, 9)]
  to_1: (x - start[0]) ** 2 + (y - start[1]) ** 2
  to_2: (x - start[2]) ** 2 + (y - start[3]) ** 2
  in_1: to_1 < to_2
  size: sum(in_1)
  x_1: where(x, in_1)
  y_1: where(y, in_1)
  x_2: where(x, 1 - in_1)
  y_2: where(y, 1 - in_1)

require:
  - size >= 2 and size <= 4 and min(abs(to_1 - to_2)) > 0
  # Going by the first variable alone must not give the clusters.
  - max(abs(in_1 - (abs(x - start[0]) < abs(x - start[2])))) == 1

focus: old-center-averaged

question: |
  Six {{ s.cases }} have two scores, on the same scale. You run k-means with $k = 2$ and Euclidean distance. Center 1 starts at ({{ start[0] }}, {{ start[1] }}), and center 2 at ({{ start[2] }}, {{ start[3] }}).

  {{ [[""] + names, [s.x ~ ", $x$"] + x, [s.y ~ ", $y$"] + y] | table }}

parts:
  - ask: Which {{ s.cases }} are first assigned to center 1?
    several: true
    points: 2
    hint: Compare each point's squared distances to the two centers. No roots are needed.
    explain: From A to F, the squared distances are {{ to_1 | series }} to center 1, and {{ to_2 | series }} to center 2.
    shuffle: false
    choices:
      - {text: Point A, correct: "in_1[0] == 1", say: A is nearer to center 2.}
      - {text: Point B, correct: "in_1[1] == 1", say: B is nearer to center 2.}
      - {text: Point C, correct: "in_1[2] == 1", say: C is nearer to center 2.}
      - {text: Point D, correct: "in_1[3] == 1", say: D is nearer to center 2.}
      - {text: Point E, correct: "in_1[4] == 1", say: E is nearer to center 2.}
      - {text: Point F, correct: "in_1[5] == 1", say: F is nearer to center 2.}
  - ask: The $x$ coordinate of center 1 after it is updated
    id: xbar
    answer: mean(x_1)
    places: 3
    or_undefined: false
    hint: Average over the points that were assigned to it.
    mistakes:
      - {id: old-center-averaged, name: Counting the old center as a point, answer: "(sum(x_1) + start[0]) / (size + 1)", say: The old center is not a data point. Average the members alone.}
      - {name: Averaging every point, answer: mean(x), say: Use only the members of cluster 1.}
      - {name: Updating the other center, answer: mean(x_2), say: That is for center 2.}
  - ask: The $y$ coordinate of center 1 after it is updated
    id: ybar
    answer: mean(y_1)
    places: 3
    or_undefined: false
    hint: Use the same points again.
    mistakes:
      - {name: Counting the old center as a point, answer: "(sum(y_1) + start[1]) / (size + 1)", say: The old center is not a data point. Average the members alone.}
      - {name: Averaging every point, answer: mean(y), say: Use only the members of cluster 1.}
      - {name: Updating the other center, answer: mean(y_2), say: That is for center 2.}
  - ask: The sum of squared distances from the members of cluster 1 to its updated center
    id: W
    answer: sum((x_1 - xbar) ** 2 + (y_1 - ybar) ** 2)
    places: 2
    or_undefined: false
    hint: Square each member's difference from the new center in each coordinate, and add them all.
    mistakes:
      - {name: Measuring from the old center, answer: sum(to_1 * in_1), say: That measures from the starting center.}
      - {name: Adding distances for their squares, answer: sum(sqrt((x_1 - xbar) ** 2 + (y_1 - ybar) ** 2)), say: "Add the squared distances, with no roots."}
      - {name: Averaging for a sum of squares, answer: mean((x_1 - xbar) ** 2 + (y_1 - ybar) ** 2), say: "Give the sum, and not the mean."}
  - ask: Say how the algorithm goes on and when it stops, and why it should be run from several random starts.
    points: 2
    lines: 3
    hint: Each step can only lower the total sum of squares. Does that guarantee the lowest possible?
    model: >
      It assigns each point to its nearest center and moves each center to its members' mean, over and over, until no point changes cluster.
      That reaches a local minimum of the within-cluster sum of squares, which depends on the start. So run it many times, and keep the result with the lowest sum.
    checklist:
      - Repeats the two steps until no assignment changes
      - Says that the result is a local optimum that depends on the start
      - Keeps the run with the lowest within-cluster sum of squares

solution:
  method: Assign each point to its nearer center. Then move each center to the mean of its members.
  interpretation: >
    Cluster 1 holds {{ where(names, in_1) | series }}. Its sum of squares was {{ sum(to_1 * in_1) }} about the starting center, and moving the center to the mean
    cannot raise that. Center 2 moves to ({{ mean(x_2) | places(2) }}, {{ mean(y_2) | places(2) }}), and the next round begins.

examples:
  - given: {x: "vector([1, 2, 6, 8, 9, 4])", y: "vector([2, 4, 0, 7, 9, 10])", start: [3, 2, 7, 8]}
    answers: [Point A; Point B; Point C, 3, 2, 22]
