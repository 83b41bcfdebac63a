title: Choose the number of clusters
difficulty: 1

draw:
  settings:
    - {cases: policyholders, use: a different renewal offer}
    - {cases: agencies, use: a different training plan}
    - {cases: credit card customers, use: a different rewards program}
  s: pick(settings)
  n: between(300, 900, step=50)
  variables: between(3, 5)
  # Standardized variables have this total sum of squares.
  total: (n - 1) * variables
  elbow: between(2, 5)
  k: vector(range(1, 9))
  left: between(0.26, 0.36, step=0.01)
  bend: between(0.75, 0.9, step=0.05)
  steep: left + (1 - left) * (bend ** (k - 1) - bend ** (elbow - 1)) / (1 - bend ** (elbow - 1))
  W: round(total * ((k <= elbow) * steep + (k > elbow) * left * (0.7 + 0.3 * 0.75 ** (k - elbow))))
  at: between(2, 6)

focus: within-for-between

question: |
  You run k-means on {{ variables }} standardized variables for {{ n }} {{ s.cases }}, with many random starts for each $k$. Each cluster is to get {{ s.use }}. $W$ is the total within-cluster sum of squares.

  {{ line_chart(k, W, "Number of clusters, k", "W", y_range=[0, total]) }}

  {{ [["$k$"] + k, ["$W$"] + W] | table }}

parts:
  - ask: The proportion of the total sum of squares that lies between the clusters when $k = {{ at }}$
    id: explained
    answer: 1 - W[at - 1] / W[0]
    unit: rate
    or_undefined: false
    hint: With one cluster, the whole sum of squares is within it.
    mistakes:
      - {id: within-for-between, name: Giving the share within clusters, answer: "W[at - 1] / W[0]", say: That is the share still within the clusters.}
      - {name: Counting only the last step, answer: "(W[at - 2] - W[at - 1]) / W[0]", say: That is the gain from the last cluster alone.}
      - {name: Comparing with the previous k, answer: "1 - W[at - 1] / W[at - 2]", say: "Compare with the total, which is the value at k = 1."}
  - ask: How many clusters does the elbow method suggest?
    hint: Find the last $k$ that is reached by a steep drop.
    shuffle: false
    explain: The successive drops are {{ (W[:7] - W[1:]) | series }}.
    choices:
      - {text: 2 clusters, correct: elbow == 2, say: The next cluster still brings a large drop.}
      - {text: 3 clusters, correct: elbow == 3, say: &bend "Look for the point with a steep drop before it and only small ones after."}
      - {text: 4 clusters, correct: elbow == 4, say: *bend}
      - {text: 5 clusters, correct: elbow == 5, say: The curve has flattened before this.}
      - {text: 8 clusters, name: Choosing the lowest sum of squares, say: "More clusters always lower the best sum of squares, so its minimum is no guide."}
  - ask: A manager prefers 8 clusters, "because they fit best". Respond, with your recommendation.
    points: 2
    lines: 4
    hint: What would $W$ be with {{ n }} clusters? And who has to act on the result?
    model: >
      More clusters always fit more closely, until each case has its own and $W$ is 0. I recommend {{ elbow }}. Reaching that number lowers $W$ by
      {{ W[elbow - 2] - W[elbow - 1] }}, and one more lowers it by only {{ W[elbow - 1] - W[elbow] }}. Fewer groups are also easier to describe, and each needs {{ s.use }}.
    checklist:
      - Says that the sum of squares always falls as clusters are added
      - Recommends {{ elbow }}, citing the small gains after it
      - Gives a business reason for fewer clusters

solution:
  method: The sum of squares at $k = 1$ is the total. Whatever is no longer within clusters is between them.
  interpretation: With {{ elbow }} clusters, {{ (1 - W[elbow - 1] / total) | percent(0) }} of the variation is explained, against {{ (1 - W[7] / total) | percent(0) }} with 8. Real elbows are often less sharp, so look at whether the clusters make sense too.

examples:
  - given: {n: 501, variables: 4, elbow: 3, W: "vector([2000, 1200, 600, 555, 521, 496, 477, 463])", at: 4}
    answers: [0.7225, 3 clusters]
