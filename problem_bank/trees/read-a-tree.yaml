title: Predict from a regression tree
difficulty: 1

draw:
  settings:
    - {cases: auto policies, case: policy, target: annual claim cost, first: Driver age, cuts: [25, 30], second: Vehicle age, inner: [4, 8], size: 10}
    - {cases: health plan members, case: member, target: annual medical cost, first: Fitness score, cuts: [40, 50], second: Years enrolled, inner: [4, 8], size: 50}
    - {cases: home policies, case: policy, target: annual claim cost, first: Safety score, cuts: [50, 60], second: Years insured, inner: [4, 8], size: 8}
  s: pick(settings)
  cut: pick(s.cuts)
  inner: shuffle(s.inner)
  means: s.size * vector([between(110, 140), between(80, 100), between(55, 70), between(30, 45)])
  sizes: vector(sample(range(200, 1500, 100), 4))
  leaf: between(0, 3)
  side: leaf // 2
  u: cut - between(1, 5) if side == 0 else cut + pick(0, 0, 3, 8)
  v: inner[side] - between(1, 3) if leaf % 2 == 0 else inner[side] + pick(0, 1, 2)
  tree:
    split: '{{ s.first }} < {{ cut }}'
    yes:
      split: '{{ s.second }} < {{ inner[0] }}'
      yes: {value: "means[0]", note: "n = {{ sizes[0] }}"}
      no: {value: "means[1]", note: "n = {{ sizes[1] }}"}
    no:
      split: '{{ s.second }} < {{ inner[1] }}'
      yes: {value: "means[2]", note: "n = {{ sizes[2] }}"}
      no: {value: "means[3]", note: "n = {{ sizes[3] }}"}
  pruned: pick(0, 2)
  ybar1: means[pruned]
  ybar2: means[pruned + 1]
  n_1: sizes[pruned]
  n_2: sizes[pruned + 1]

focus: leaves-unweighted

question: |
  This regression tree predicts the {{ s.target }} of {{ s.cases }}. Each leaf shows its mean in dollars, and its number of training records.

  {{ tree_chart(tree) }}

parts:
  - ask: The prediction for a {{ s.case }} with {{ s.first | lower }} = {{ u }} and {{ s.second | lower }} = {{ v }}
    id: prediction
    answer: means[leaf]
    among: means
    unit: dollars
    places: 0
    hint: Start at the top. A value equal to the cut is not less than it.
    explain: The answer to the first question is {{ "yes" if side == 0 else "no" }}, and to the second {{ "yes" if leaf % 2 == 0 else "no" }}.
    mistakes:
      - {name: Turning the wrong way at the second split, answer: "means[leaf + 1 - 2 * (leaf % 2)]", say: Check the second split. Only a value strictly below the cut goes left.}
      - {name: Turning the wrong way at the first split, answer: "means[2 - 2 * side]", say: Check the first split. Only a value strictly below the cut goes left.}
      - {name: Turning the wrong way at the first split, answer: "means[3 - 2 * side]", say: Check the first split. Only a value strictly below the cut goes left.}
  - ask: The prediction of the new leaf, if the split "{{ s.second }} < {{ inner[pruned // 2] }}" is pruned away
    id: merged
    answer: (n_1 * ybar1 + n_2 * ybar2) / (n_1 + n_2)
    unit: dollars
    places: 2
    hint: A leaf predicts the mean of all its records, and the two old leaves differ in size.
    mistakes:
      - {id: leaves-unweighted, name: Averaging leaves without weights, answer: (ybar1 + ybar2) / 2, say: Weight each leaf's mean by its number of records.}
      - {name: Swapping the weights, answer: (n_2 * ybar1 + n_1 * ybar2) / (n_1 + n_2), say: Each mean goes with its own leaf's count.}
      - {name: Averaging the whole tree, answer: sum(sizes * means) / sum(sizes), say: Only the two leaves under that split are merged.}
  - ask: Describe the costliest group to a manager. Then give one strength and one weakness of using this tree to set prices.
    points: 3
    lines: 4
    hint: A leaf is described by every condition on the path to it. What happens to a price as a case crosses a cut?
    model: >
      The costliest group has {{ s.first | lower }} below {{ cut }} and {{ s.second | lower }} below {{ inner[0] }}. It averages {{ means[0] | money }} a year,
      against {{ (sum(sizes * means) / sum(sizes)) | round | money }} overall, and is {{ (sizes[0] / sum(sizes)) | percent(0) }} of the records.
      The tree is easy to explain, and finds interactions by itself. But it gives only four prices, which jump at the cuts, and a new sample could move those cuts.
    checklist:
      - Gives both conditions, and the mean of {{ means[0] | money }}
      - Gives a strength, such as being easy to explain or finding interactions
      - Gives a weakness, such as jumps in price or instability

solution:
  method: Follow the answers from the top to a leaf. Every node predicts the mean of the training records that reach it.
  interpretation: The tree cuts {{ s.second | lower }} at {{ inner[0] }} on the left and at {{ inner[1] }} on the right. Its effect thus depends on {{ s.first | lower }}, which is an interaction.

examples:
  - given: {means: "vector([1200, 900, 600, 400])", sizes: "vector([200, 600, 500, 1000])", leaf: 2, pruned: 0}
    answers: [600, 975]
