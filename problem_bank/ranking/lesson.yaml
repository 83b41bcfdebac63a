title: Gain, lift and precision-recall curves
builds_on: [confusion-matrix, thresholds]

draw:
  s: story(tool="model", prevalence=0.1)
  g: gains_from(200, pick([50, 25, 15, 6, 4], [45, 30, 15, 7, 3], [55, 25, 10, 6, 4]))
  cases: scores_from([0.9, 0.7, 0.4], [0.8, 0.6, 0.5, 0.2])
  m: cases.at_least(0.7)
  sensitivity: m.sensitivity.name
  precision: m.precision.name
  prevalence: m.prevalence.name

expect:
  - g.positives == 100
  - cases.average_precision == (1 + 2 / 3 + 1 / 2) / 3

sections:
  - heading: If we can follow up only some, how many will we find?
    text: |
      {{ s.intro }} There is no time for {{ s.an_action }} for every {{ s.case }}. So sort the {{ s.cases }} by score,
      and work down from the top.

      Here are {{ s.count(g.n) }}, sorted and cut into five equal groups. Group 1 has the highest scores.

      {{ g | table }}

      In all, {{ s.positive(g.positives) }}, a {{ prevalence }} of {{ g.prevalence | percent }}. In a random order, each
      group would hold about {{ g.positives / 5 }} of them. The model has pushed them toward the top.

  - heading: Gain and lift
    text: |
      Take the top two groups. The **depth** is the share of all cases taken: {{ g.taken(2) }} of {{ g.n }}, or
      {{ g.depth(2) | percent }}.

      *What share of all the positives have we found?* That is the **cumulative gain**: {{ g.found(2) }} of
      {{ g.positives }}, or {{ g.gain(2) | percent }}. It is the {{ sensitivity }} of stopping there.

      *How many times better is that than a random pick?* That is the **cumulative lift**: the gain divided by the
      depth, {{ g.gain(2) }}/{{ g.depth(2) }} = {{ g.lift(2) }}. It is also the {{ precision }} among those taken,
      divided by the {{ prevalence }}.

      {{ gain_chart(g) }}

      The chart shows the gain at each depth, and its diagonal is a random order. At the end everything is taken, so the
      gain and the lift are both 1.

      "Cumulative" means from the top down to here. Group 2 *alone* has {{ g.counts[1] }} positives where chance gives
      {{ g.positives / 5 }}, so its own lift is {{ g.group_lift(2) }}.

  - heading: What to do, every time
    text: |
      1. Sort by score, highest first.
      2. Add up the cases, and the positives, down to the depth that is asked for.
      3. Gain = positives found ÷ all the positives.
      4. Lift = gain ÷ depth.

      To get counts back from a lift, reverse it: positives found = lift × {{ prevalence }} × cases taken.

      Lift has a ceiling. The gain cannot pass 1, so the lift cannot pass 1 ÷ depth. Nor can the {{ precision }} pass 1,
      so the lift cannot pass 1 ÷ {{ prevalence }}.

  - heading: How clean is the list as we go down it?
    text: |
      A **precision-recall curve** follows the same walk, one score at a time. *Recall* is another name for the share of
      the positives found. Take seven cases, of which three are positive.

      | Score | Class | Found | Taken | Recall | Precision |
      |:-:|:--|--:|--:|--:|--:|
      {% for score in [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.2] %}
      {% set at = cases.at_least(score) %}
      | {{ score }} | {{ "positive" if score in cases.positive_scores else "negative" }} | {{ at.tp }} | {{ at.flagged }} | {{ at.tp }}/3 | {{ at.tp }}/{{ at.flagged }} |
      {% endfor %}

      {{ pr_chart(cases, shade=true) }}

      The area under these steps is the **average precision**. At each score where the recall rises, multiply the rise by the
      precision there, and add. Cases with equal scores enter together, as one step.

      $$\frac{1}{3} \times \frac{1}{1} + \frac{1}{3} \times \frac{2}{3} + \frac{1}{3} \times \frac{3}{6} \approx {{ cases.average_precision | places }}$$

      The curve ends at the {{ prevalence }}, 3/7, which is also what a model gets by giving every case the same score.
      True negatives play no part, so this curve shows plainly when false alarms swamp a rare event.

  - heading: A worked example
    example: average-precision

  - heading: Your turn
    text: Back to gain and lift. In the working, $P$ is the number of actual positives.
    example: gain-and-lift
    leave: 2

  - heading: Traps
    text: |
      - **Swapping gain and lift.** A gain is a share, at most 1. A lift is a multiple, and is above 1 where the model
        helps.
      - **Mixing cumulative and single-group figures.** The cumulative lift can look good long after the next group has
        stopped being worth taking.
      - **Joining precision-recall points with slopes.** Average precision uses flat steps.
      - **Comparing average precision with 0.5.** Its baseline is the {{ prevalence }}.

  - heading: How to report it
    text: |
      Give the effort, what it finds, and what chance would find. For the first table:

      *"Following up the top {{ g.depth(2) | percent }} ({{ s.count(g.taken(2)) }}) would have reached {{ g.found(2) }}
      of the {{ s.positives(g.positives) }}. The same effort at random would reach about
      {{ g.depth(2) * g.positives }}."*

terms:
  - name: depth
    meaning: The share of all cases that are taken, working down from the highest score.
  - name: cumulative gain
    also: [gain, gain chart, capture rate]
    meaning: The share of all the positive cases that are found by working down the ranking to some depth.
    formula: '\text{gain} = \frac{\text{positives found}}{\text{all positives}}'
    undefined: there are no actual positives
    example: Finding {{ g.found(2) }} of {{ g.positives }} positives is a gain of {{ g.gain(2) }}.
  - name: lift
    also: [cumulative lift, lift chart]
    meaning: How many times as many positives the top of the ranking holds as a random pick of the same size would.
    formula: '\text{lift} = \frac{\text{gain}}{\text{depth}}'
    legend: The gain is the share of the positives found, and the depth is the share of all cases taken.
    undefined: there are no actual positives, or no case is taken
    example: A gain of {{ g.gain(2) }} at a depth of {{ g.depth(2) }} is a lift of {{ g.lift(2) }}.
  - name: precision-recall curve
    also: [PR curve]
    meaning: A plot of *precision* (up) against *recall* (across), with a point for each cutoff. It ends at the {{ prevalence }}.
    undefined: there are no actual positives
  - name: average precision
    also: [AP, area under the precision-recall curve]
    meaning: The area under the precision-recall curve, taken in flat steps. Its baseline is the {{ prevalence }}.
    formula: '\text{AP} = \sum (\text{rise in recall}) \times \text{precision}'
    legend: The sum has a term for each distinct score.
    undefined: there are no actual positives
    example: Positives ranked 1st, 3rd and 6th give (1/1 + 2/3 + 3/6)/3, or {{ cases.average_precision | places }}.

exercises: [reading-a-gain-chart, precision-recall-points, counts-from-lift]
