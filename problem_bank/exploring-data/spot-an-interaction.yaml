title: Does the model need an interaction?
difficulty: 3

draw:
  settings:
    - {target: annual medical cost, first: smoking, rows: [Nonsmoker, Smoker], second: age group, columns: [Under 50, 50 and over], low: 2000}
    - {target: annual auto claim cost, first: location, rows: [Rural, Urban], second: driver group, columns: [Experienced, New], low: 400}
    - {target: annual spending, first: membership, rows: [Nonmember, Member], second: household type, columns: [Single, Family], low: 600}
  s: pick(settings)
  kind: between(0, 2)
  base: s.low * between(1, 2, step=0.25)
  row_factor: pick(1.4, 1.6, 1.8, 2)
  column_factor: pick(1.5, 2, 2.5)
  row_only: base * row_factor
  column_only: base * column_factor
  both: '[row_only + column_only - base, row_only * column_factor, round(row_only * column_factor * pick(1.3, 1.5))][kind]'

focus: wrong-scale

question: |
  The table gives the mean {{ s.target }}, in dollars, by {{ s.first }} and {{ s.second }}. Each mean comes from so many records that sampling error can be ignored.

  {{ [[""] + s.columns, [s.rows[0], base, column_only], [s.rows[1], row_only, both]] | table }}

  For (a) and (b), take a model with no interaction that matches every cell exactly, except perhaps "{{ s.rows[1] }}, {{ s.columns[1] }}".

parts:
  - ask: The model's prediction for "{{ s.rows[1] }}, {{ s.columns[1] }}" with an identity link
    id: additive
    answer: column_only + (row_only - base)
    unit: dollars
    places: 0
    hint: With an identity link, {{ s.first }} adds the same amount in both columns.
    mistakes:
      - {name: Multiplying effects that add, answer: column_only * row_only / base, say: That keeps the ratio the same. An identity link keeps the difference.}
      - {name: Counting the baseline twice, answer: column_only + row_only, say: Both of those cells include the baseline. Take it off once.}
  - ask: Its prediction for the same cell with a log link
    id: multiplicative
    answer: column_only * (row_only / base)
    unit: dollars
    places: 0
    hint: With a log link, {{ s.first }} multiplies the mean by the same factor in both columns.
    mistakes:
      - {id: wrong-scale, name: Adding effects that multiply, answer: column_only + row_only - base, say: That keeps the difference the same. A log link keeps the ratio.}
  - ask: With which link does the model need an interaction to match all four means?
    hint: Compare each prediction with the mean in the table.
    explain: The mean in the table is {{ both | money }}, which {{ ["only the identity link", "only the log link", "neither link"][kind] }} gives without an interaction.
    choices:
      - {text: With the log link only, correct: additive == both and multiplicative != both, say: That holds when the differences are equal and the ratios are not.}
      - {text: With the identity link only, correct: additive != both and multiplicative == both, say: That holds when the ratios are equal and the differences are not.}
      - {text: With both of the links, correct: additive != both and multiplicative != both, say: One of the two predictions matches the table.}
      - {text: With neither of the links, correct: additive == both and multiplicative == both, say: "The two predictions differ, so they cannot both match."}
  - ask: Explain to a manager what an interaction is, and whether these figures show one.
    points: 2
    lines: 4
    hint: Give the effect of {{ s.first }} in each column, in dollars and as a percentage.
    model: >
      There is an interaction when the effect of one variable depends on the value of another. Going from "{{ s.rows[0] }}" to "{{ s.rows[1] }}" adds
      {{ (row_only - base) | money }} ({{ (row_factor - 1) | percent(0) }}) for "{{ s.columns[0] }}", and {{ (both - column_only) | money }}
      ({{ (both / column_only - 1) | percent(0) }}) for "{{ s.columns[1] }}".
      {{ ["The dollar effect is the same, so only a model that works in percentages needs an interaction.", "The percentage effect is the same, so only a model that works in dollars needs an interaction.", "The effect differs both in dollars and in percentage, so either kind of model needs an interaction."][kind] }}
    checklist:
      - Defines an interaction as one variable's effect depending on another, and not as correlation
      - Compares the effect in the two groups, with numbers
      - '{{ ["Says that the effect is constant in dollars but not in percentage", "Says that the effect is constant in percentage but not in dollars", "Says that the effect differs on both scales"][kind] }}'

solution:
  method: With no interaction, an effect measured in one column carries over to the other. It carries over as a difference under an identity link, and as a ratio under a log link.
  interpretation: |
    {{ line_chart(s.columns, {s.rows[0]: [base, column_only], s.rows[1]: [row_only, both]}, s.second | capitalize, "Mean in dollars") }}

    The lines are {{ "parallel" if kind == 0 else "not parallel" }} in dollars, which settles the matter only for an identity link. For a log link, plot the logarithms of the means.

examples:
  - given: {kind: 1, base: 400, row_factor: 1.6, column_factor: 2.5}
    answers: [1240, 1600, With the identity]
