title: Variable importance and partial dependence
difficulty: 3

draw:
  settings:
    - {cases: policies, target: annual claim cost, names: [Driver age, Vehicle age, Years licensed, Years insured], grids: [[25, 45, 65], [2, 8, 14], [5, 15, 25], [1, 5, 9]]}
    - {cases: homes, target: annual claim cost, names: [Roof age, Building age, Owner age, Years insured], grids: [[5, 15, 25], [25, 45, 65], [30, 50, 70], [1, 5, 9]]}
    - {cases: customers, target: annual spending, names: [Age, Years at address, Household size, Years as member], grids: [[25, 45, 65], [2, 8, 14], [1, 3, 5], [1, 5, 9]]}
  s: pick(settings)
  baseline: between(300, 500, step=20)
  rises: vector(sample(range(10, 200, 10), 4))
  shuffled: baseline + rises
  top: where(range(4), rises == max(rises))[0]
  studied: between(0, 3)
  name: s.names[studied]
  grid: s.grids[studied]
  shape: between(0, 3)
  effects: vector([[0, 1, 2], [2, 1, 0], [2, 0, 1], [0, 2, 1]][shape]) * between(40, 70, step=10)
  levels: vector(sample(range(400, 900, 20), 4))
  columns: '[levels + effects[0] + vector(several(4, -15, 15, step=5)), levels + effects[1] + vector(several(4, -15, 15, step=5)), levels + effects[2] + vector(several(4, -15, 15, step=5))]'
  at: between(0, 2)
  own: shuffle(grid + [pick(grid)])
  f: vector([columns[at][0], columns[at][1], columns[at][2], columns[at][3]])
  dependence: '[mean(columns[0]), mean(columns[1]), mean(columns[2])]'

focus: matching-records-only

question: |
  A random forest predicts the {{ s.target }} of {{ s.cases }}, in dollars. Its test RMSE is {{ baseline }}. Each predictor in turn has its values shuffled among the test records, and the RMSE is measured again.

  {{ [["Shuffled"] + s.names, ["RMSE"] + shuffled] | table }}

  To study one predictor, "{{ name }}", you set it to three values in turn for each of four {{ s.cases }}, and leave all else as it is. These are the predictions.

  {{ zip(["A", "B", "C", "D"], own, columns[0], columns[1], columns[2]) | table(header=["Record", "Actual " ~ (name | lower), "Set to " ~ grid[0], "Set to " ~ grid[1], "Set to " ~ grid[2]]) }}

parts:
  - ask: The increase in RMSE for the most important predictor, as a proportion of the unshuffled RMSE
    id: increase
    answer: (shuffled[top] - baseline) / baseline
    unit: rate
    or_undefined: false
    hint: The more the model relies on a predictor, the more shuffling it hurts.
    explain: Shuffling "{{ s.names[top] }}" does the most harm.
    mistakes:
      - {name: Taking the lowest error as the most important, answer: (min(shuffled) - baseline) / baseline, say: "That predictor matters least, since the model does almost as well without it."}
      - {name: Dividing by the new value, answer: (max(shuffled) - baseline) / max(shuffled), say: Divide by the RMSE before shuffling.}
      - {name: Giving the ratio for the increase, answer: max(shuffled) / baseline, say: That is the ratio. Subtract 1.}
  - ask: The partial dependence on "{{ name }}" at {{ grid[at] }}, from these four records
    id: partial_dependence
    answer: mean(f)
    unit: dollars
    places: 2
    hint: Every record is given that value, whatever its own.
    mistakes:
      - {id: matching-records-only, name: Averaging only the records that have the value, answer: "mean(where(f, vector(own) == grid[at]))", say: "Use all four records, and not just those that really have this value."}
      - {name: Averaging the whole table, answer: mean(dependence), say: Use only the column for this value.}
      - {name: Adding for averaging, answer: sum(f), say: Divide by the number of records.}
  - ask: How does the partial dependence move across the three values?
    hint: Average each column.
    explain: The three averages are {{ dependence | places(2) | series }}.
    choices:
      - {text: It rises and then rises again, correct: shape == 0, say: &columns "Compare the three columns' averages, from left to right."}
      - {text: It falls and then falls again, correct: shape == 1, say: *columns}
      - {text: It falls first and then rises, correct: shape == 2, say: *columns}
      - {text: It rises first and then falls, correct: shape == 3, say: *columns}
  - ask: Tell a manager what each of the two tables shows, and give one limitation of partial dependence.
    points: 3
    lines: 4
    hint: One says how much a predictor matters, and the other in which direction. Are all the altered records realistic?
    model: >
      The first table shows how much the model relies on each predictor. "{{ s.names[top] }}" matters most, but the table does not say in which direction.
      The second shows direction. As "{{ name }}" goes from {{ grid[0] }} to {{ grid[1] }} to {{ grid[2] }}, the average prediction goes from {{ dependence[0] | round | money }} to
      {{ dependence[1] | round | money }} to {{ dependence[2] | round | money }}. Setting one predictor while the others stay put can create unrealistic records when predictors are correlated.
    checklist:
      - Names "{{ s.names[top] }}" as the most important, and says that importance gives no direction
      - Describes how the average prediction changes with "{{ name }}"
      - Gives a limitation, such as unrealistic records, hidden interactions or no proof of cause

solution:
  method: Importance is the harm done by shuffling a predictor. Partial dependence is the average prediction when every record is given the same value of it.
  interpretation: Both describe the model, and neither shows what causes the {{ s.target }}. Two correlated predictors can stand in for each other, and so both look less important than they are.

examples:
  - given: {s: "settings[0]", studied: 0, baseline: 400, rises: "vector([20, 100, 60, 10])", shape: 2, columns: "[vector([600, 700, 800, 540]), vector([500, 610, 690, 440]), vector([550, 650, 750, 490])]", at: 1, own: [25, 45, 65, 25]}
    answers: [0.25, 560, It falls first]
