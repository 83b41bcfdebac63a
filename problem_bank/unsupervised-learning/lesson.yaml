title: Components and clusters
builds_on: [exploring-data]

draw:
  age_gap: between(20, 30, step=5)
  premium_gap: between(200, 400, step=100)
  first: between(2.4, 2.8, step=0.1)
  variances: vector([first, 3.6 - first, 0.3, 0.1])
  shift: between(0, 5)
  x: vector([1, 2, 4, 9, 13]) + shift
  tree: hierarchy(distances(zip(x)), "complete")

expect:
  - sum(variances) == 4 and tree.heights[2] == 4 and tree.heights[3] == 12

sections:
  - heading: What if there is no target?
    text: |
      **Unsupervised learning** looks for structure in the predictors alone. It can replace many variables by a few, or
      sort many cases into a few groups. Either result can then be a predictor in another model.

      Both jobs rest on spread and distance, so units matter. Two policyholders differ by {{ age_gap }} years of age and
      {{ premium_gap | money }} of premium. Their **Euclidean distance** is
      $\sqrt{ {{ age_gap }}^2 + {{ premium_gap }}^2 } = {{ sqrt(age_gap ** 2 + premium_gap ** 2) | places(1) }}$, so age
      hardly counts.

      **Standardizing** mends that: subtract each variable's mean, and divide by its standard deviation. If those are 10
      years and $400, the differences become {{ age_gap / 10 }} and {{ premium_gap / 400 }}. Age was the larger all along.

  - heading: Can four variables become two?
    text: |
      **Principal components analysis** makes new variables as weighted sums of the standardized ones. The first has as
      much variance as possible. Each later one has as much as it can while being uncorrelated with those before it.

      The weights are **loadings**, and their squares add up to 1. For four facts about a car:

      | Component | Length | Weight | Power | Top speed |
      |:--|--:|--:|--:|--:|
      | PC1 | 0.5 | 0.5 | 0.5 | 0.5 |
      | PC2 | −0.5 | −0.5 | 0.5 | 0.5 |

      PC1 is high for a car with more of everything. PC2 is a contrast, high for a car that is fast for its size. A car
      with standardized values of −1, −1, 1 and 2 has a *score* on PC2 of 0.5 + 0.5 + 0.5 + 1 = 2.5.

      Four standardized variables have a total variance of 4, which the components share out.

      {{ [["Component", "PC1", "PC2", "PC3", "PC4"], ["Variance"] + (variances | places(1)), ["Proportion"] + ((variances / 4) | places(3))] | table }}

      The first two have a **variance explained** of 90%, so little is lost by keeping just those. A model then has fewer
      predictors, and they are uncorrelated. But they are harder to explain, and all four facts must still be collected.

  - heading: How does k-means find groups?
    text: |
      **K-means** needs the number of clusters, $k$, in advance.

      1. Choose $k$ starting centers at random.
      2. Assign each case to its nearest center.
      3. Move each center to the mean of its cases.
      4. Repeat steps 2 and 3 until no case changes cluster.

      Take the values {{ x | series }}, with centers at {{ x[1] }} and {{ x[3] }}. The first three go to one center, which
      moves to {{ mean(x[:3]) | places(2) }}. The last two go to the other, which moves to {{ mean(x[3:]) }}. Nothing then changes.

      Each round lowers the **within-cluster sum of squares**, the total squared distance from the cases to their centers.
      The end depends on the start, so try many starts and keep the lowest. More clusters always lower it too, so choose
      $k$ at the **elbow**, where the gains become small. Here that is 3.

      {{ line_chart([1, 2, 3, 4, 5, 6], [1000, 600, 300, 260, 230, 210], "Number of clusters, k", "Sum of squares", y_range=[0, 1000]) }}

      The value at $k = 1$ is the *total* sum of squares. With three clusters, 300 of that 1000 is still within them, and
      the other 70% lies *between* them.

  - heading: What if you do not know how many?
    text: |
      **Hierarchical clustering** starts with each case alone, and keeps joining the two nearest clusters. The **linkage**
      says how far apart two clusters are, from the distances between a member of one and a member of the other.

      | Linkage | Takes | Tends to give |
      |:--|:--|:--|
      | Complete | The largest | Compact clusters |
      | Single | The smallest | Long chains |
      | Average | The mean | Something between |

      A **dendrogram** draws each join at its distance. Call the same five values A to E, and use complete linkage.

      {{ dendrogram(tree, cut=7, heights=true) }}

      C joins A and B at 3, its distance from the farther of them. The dashed cut crosses two lines, so it leaves two
      clusters. A cut at 3.5 would leave three. One tree thus gives every number of clusters, with no random start.

  - heading: A worked example
    example: k-means-step

  - heading: Your turn
    example: linkage-between-clusters
    leave: 2

  - heading: Traps
    text: |
      - **Forgetting to standardize.** The variable with the largest numbers then decides everything.
      - **Sharing out standard deviations.** R prints those first. Square them to get variances.
      - **Reading much into a sign.** Reversing all of a component's loadings gives the same component.
      - **Taking the largest distance to choose a join.** Complete linkage uses the largest to *measure* a pair of clusters. The nearest pair still joins.
      - **Reading a dendrogram sideways.** Only the heights measure likeness.
      - **Assuming that the result predicts.** Neither method saw the target.

  - heading: How to report it
    text: |
      Name what a component or a cluster means, and say what was given up.

      *"Four facts about each car overlap so much that two summaries keep 90% of their variation. One measures overall
      size and power, and the other speed for the size. We have yet to test whether they predict claims."*

terms:
  - name: unsupervised learning
    meaning: Finding structure in data without a target variable.
  - name: Euclidean distance
    meaning: The straight-line distance between two cases.
    formula: '\sqrt{\sum_j (a_j - b_j)^2}'
    legend: $a_j$ and $b_j$ are the two cases' values of variable $j$.
  - name: standardizing
    also: [z-score]
    meaning: Measuring a variable in standard deviations from its mean.
    formula: 'z = \frac{x - \bar{x}}{s}'
    legend: $\bar{x}$ is the mean, and $s$ the standard deviation.
    undefined: the variable is constant
  - name: principal components analysis
    also: [PCA, principal component]
    meaning: Replacing variables by uncorrelated weighted sums of them, in falling order of variance.
  - name: loading
    meaning: A variable's weight in a principal component.
  - name: variance explained
    meaning: A component's variance as a share of the total over all components.
    example: A variance of {{ first }} from four standardized variables is {{ (first / 4) | percent }}.
  - name: k-means
    meaning: Clustering by assigning each case to its nearest center and moving each center to its cases' mean, in turn.
  - name: within-cluster sum of squares
    meaning: The total of the squared distances from each case to the center of its cluster.
  - name: elbow
    also: [elbow method]
    meaning: The number of clusters after which another brings only a small gain.
  - name: hierarchical clustering
    meaning: Clustering by joining the two nearest clusters, over and over, until one is left.
  - name: linkage
    also: [complete linkage, single linkage, average linkage]
    meaning: The rule for the distance between two clusters. Complete takes the largest distance between their members, single the smallest, and average the mean.
  - name: dendrogram
    meaning: A tree that shows each join of a hierarchical clustering at the distance where it was made.

exercises: [variance-explained, read-the-loadings, cut-a-dendrogram]
