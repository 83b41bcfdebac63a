title: What is one row?
difficulty: 2

draw:
  settings:
    - {firm: A pet insurer, low: 200, high: 1800}
    - {firm: A dental insurer, low: 100, high: 900}
    - {firm: An auto insurer, low: 900, high: 6000}
  s: pick(settings)
  counts: shuffle(0, 0, pick(0, 1), pick(1, 2), pick(2, 3))
  years: several(5, 0.5, 3, step=0.5)
  costs: several(sum(counts), s.low, s.high, step=50)
  claims: sum(counts)
  rows: claims + sum(vector(counts) == 0)
  column_total: sum(products(years, counts)) + sum(vector(years) * (vector(counts) == 0))
  goal: between(0, 2)
  goals:
    - how much a claim will cost, given its cause
    - how many claims a policy will have, given the policyholder's age
    - the whole portfolio's number of claims in each coming month, given the season

require:
  - sum(years) != 5 and sum(years) != claims and sum(years) != rows

focus: exposure-counted-twice

question: |
  {{ s.firm }} joined its policy file to its claim file. Here is an extract for five policies. A policy's exposure is its
  whole time in force, and is copied onto each of its rows.

  | Policy | Exposure (years) | Claim cost |
  |:--|--:|--:|
  {% for i in range(5) %}
  {% if counts[i] == 0 %}
  | {{ 101 + i }} | {{ years[i] | places(1) }} | no claim |
  {% endif %}
  {% for j in range(counts[i]) %}
  | {{ 101 + i }} | {{ years[i] | places(1) }} | {{ costs[sum(counts[:i]) + j] | money }} |
  {% endfor %}
  {% endfor %}

parts:
  - ask: The total exposure of these policies
    id: exposure
    answer: sum(years)
    unit: years
    places: 1
    hint: Some policies take up more than one row.
    explain: Count each policy once.
    mistakes:
      - id: exposure-counted-twice
        name: Counting a policy's exposure on every row
        answer: column_total
        say: That adds the whole column, so a policy with several claims is counted several times.
      - name: Dropping the policies with no claim
        answer: sum(vector(years) * (vector(counts) > 0))
        say: That leaves out the policies with no claim. They were exposed to risk too.
  - ask: The claim frequency, in claims per year of exposure
    id: frequency
    answer: claims / exposure
    or_undefined: false
    places: 3
    hint: A row that says "no claim" is not a claim.
    mistakes:
      - {name: Counting rows as claims, answer: rows / exposure, say: "That counts every row as a claim, even those with none."}
      - {name: Dividing by policies and not by exposure, answer: claims / 5, say: That is per policy. The policies were in force for different times.}
      - {name: Counting claimants and not claims, answer: sum(vector(counts) > 0) / exposure, say: That counts the policies with a claim. Count every claim.}
  - ask: The claim cost per year of exposure
    id: pure_premium
    answer: sum(costs) / exposure
    unit: dollars
    places: 0
    mistakes:
      - {name: Giving the cost per claim, answer: mean(costs), say: "That is the cost per claim, or severity."}
      - {name: Dividing by policies and not by exposure, answer: sum(costs) / 5, say: "That is per policy, not per year."}
  - ask: The insurer has the full files, with dates and other details. It wants to predict {{ goals[goal] }}. What should one row of the modeling data be?
    hint: The target needs exactly one value on each row.
    choices:
      - text: One claim
        correct: goal == 0
        name: &grain Choosing the wrong granularity
        say: A file of claims has no row for a policy or a month in which nothing happened, and its rows hold no counts.
      - text: One policy
        correct: goal == 1
        name: *grain
        say: A policy can span many months and have several claims, so this target has no single value for it.
      - text: One calendar month
        correct: goal == 2
        name: *grain
        say: A month's total mixes many policies and claims, which loses the predictor.
      - text: One row of the joined file, as it stands
        name: Modeling a joined file as it stands
        say: Its rows are a mixture. Some are claims, and others are policies with no claim.
    explain: A row should be the thing for which one prediction is wanted.

solution:
  method: Decide what each column describes. Exposure belongs to a policy and cost to a claim, so add each at its own level.
  interpretation: |
    The extract has {{ rows }} rows, but 5 policies and {{ claims }} claims. Adding the exposure column gives
    {{ column_total }} years and not {{ exposure }}, which would understate both the frequency and the cost per year.
    Detailed rows can always be added up to a coarser level, but totals cannot be split again.

examples:
  - given: {counts: "[0, 2, 1, 0, 3]", years: "[3, 2, 0.5, 1.5, 3]", costs: "[200, 400, 300, 500, 600, 800]", goal: 1}
    answers: [10, 0.6, 280, One policy]
