title: Read and cut a dendrogram
difficulty: 1

draw:
  cases: pick("rating territories", "industry classes", "branch offices")
  p: shuffle("A", "B", "C", "D", "E", "F", "G")
  h: sort(sample(range(1, 13), 6))
  low: shuffle(h[:3])
  # Two branches, of four leaves and of three. The fourth and fifth joins complete them in either order.
  tops: shuffle(h[3:5])
  four: '[[p[0], p[1], low[0]], [p[2], p[3], low[1]], tops[0]]'
  three: '[p[4], [p[5], p[6], low[2]], tops[1]]'
  tree: '[four, three, h[5]]'
  step: between(1, 4)
  cut: h[step] + 0.5
  pairs: '[[p[1], p[2], tops[0], 1], [p[3], p[4], h[5], 1], [p[4], p[6], tops[1], 0], [p[0], p[3], tops[0], 0]]'
  pair: pick(pairs)
  k: between(2, 4)
  groups:
    - "[p[:4], p[4:]]"
    - "[p[:2], p[2:4], p[4:]] if tops[0] > tops[1] else [p[:4], [p[4]], p[5:]]"
    - "[p[:2], p[2:4], [p[4]], p[5:]]"
  clusters: groups[k - 2]
  who: between(0, 6)
  member: p[who]
  size: '[4, 4, 4, 4, 3, 3, 3][who] if k == 2 or (k == 3 and (who < 4) == (tops[0] < tops[1])) else [2, 2, 2, 2, 1, 2, 2][who]'

require:
  - k != 6 - step

focus: joins-for-clusters

question: |
  Seven {{ cases }} were clustered with complete linkage. Each join is marked with its height.

  {{ dendrogram(tree, heights=true) }}

parts:
  - ask: The number of clusters left by a cut at a height of {{ cut }}
    id: clusters_left
    answer: 7 - length(where(h, vector(h) < cut))
    among: "[1, 2, 3, 4, 5, 6, 7]"
    hint: Count the vertical lines that a level line at that height would cross.
    explain: Each join below the cut leaves one cluster fewer.
    mistakes:
      - {id: joins-for-clusters, name: Counting the joins above a cut, answer: sum(vector(h) > cut), say: "That counts the joins above the cut. Undoing them leaves one more cluster than that."}
      - {name: Counting the joins below a cut, answer: sum(vector(h) < cut), say: That counts the joins below the cut.}
  - ask: The height at which {{ pair[0] }} and {{ pair[1] }} first belong to the same cluster
    id: height
    answer: pair[2]
    among: h
    hint: Follow both leaves upward until their paths meet.
    mistakes:
      - {name: Reading the first join of one leaf, answer: "low[0]", say: The two are still in different clusters at that height.}
      - {name: Reading the first join of one leaf, answer: "low[1]", say: The two are still in different clusters at that height.}
      - {name: Reading the first join of one leaf, answer: "low[2]", say: The two are still in different clusters at that height.}
      - {name: Reading the top of the tree, answer: "h[5]", say: Their paths meet below the top.}
  - ask: If the tree is cut to give {{ k }} clusters, the number of {{ cases }} in the one that contains {{ member }}
    id: members
    answer: size
    among: "[1, 2, 3, 4, 5, 6, 7]"
    hint: Undo the {{ "highest join" if k == 2 else (k - 1) ~ " highest joins" }}, and see what is still connected.
    explain: The clusters are {% for each in clusters %}({{ sort(each) | join }}){{ "." if each == clusters[-1] else ", " }}{% endfor %}
    mistakes:
      - {name: Leaving the case itself out, answer: size - 1, say: Count the case itself too.}
      - {name: Undoing too few joins, answer: 4 if who < 4 else 3, say: That is its cluster when there are only two.}
  - ask: A colleague says that {{ p[3] }} and {{ p[4] }} must be very alike, since they are side by side. Respond, and give one advantage of this method over k-means.
    points: 2
    lines: 3
    hint: Would the tree mean anything different if the two branches of a join swapped sides?
    model: >
      The two branches of any join can be swapped, so being side by side means nothing. Height is what counts, and {{ p[3] }} and {{ p[4] }} come together only in the last join,
      at {{ h[5] }}. Unlike k-means, the method needs no number of clusters in advance, since one tree gives them all.
    checklist:
      - Says that the order of the leaves does not measure likeness
      - Notes that the two join only at the top, at {{ h[5] }}
      - Gives an advantage, such as no $k$ in advance, nested clusters or no random start

solution:
  method: Read from the bottom up. Each level bar joins two clusters, and a cut keeps only the joins below it.
  interpretation: With complete linkage, a join's height is the largest distance inside the cluster that it makes. So after a cut at {{ cut }}, no two {{ cases }} in one cluster are farther apart than {{ h[step] }}.

examples:
  - given: {p: [A, B, C, D, E, F, G], h: [1, 2, 4, 6, 9, 12], low: [1, 2, 4], tops: [9, 6], step: 1, pair: "pairs[0]", k: 3, who: 4}
    answers: [5, 9, 3]
