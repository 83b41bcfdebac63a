title: Find an outlier, and decide what to do with it
difficulty: 2

draw:
  settings:
    - cases: auto repair claims
      variable: cost in hundreds of dollars
      notes:
        - The invoice shows that a decimal point was dropped, and it gives the true amount.
        - The invoice confirms it. The car is an expensive one, of a kind that the company still insures.
        - It is for a truck on a commercial policy, and the model is for private cars only.
    - cases: workers' compensation claims
      variable: number of days off work
      notes:
        - The claim file shows that a wrong digit was typed, and it gives the true return date.
        - The claim file confirms it. The injury was severe, and the policy covers such injuries.
        - It comes from a mining account, and the model is for office employers only.
    - cases: retail customers
      variable: monthly spending in dollars
      notes:
        - The receipts show that one purchase was keyed in wrongly, and they give the true total.
        - The receipts confirm it. This is a loyal household that buys a great deal.
        - It belongs to a wholesale buyer, and the model is for households only.
  s: pick(settings)
  cause: between(0, 2)
  usual: sort(sample(range(12, 60), 8))
  largest: between(180, 420, step=10)
  x: shuffle(usual + [largest])
  total: sum(vector(x))
  Q1: usual[2]
  Q3: usual[6]

require:
  - Q3 - Q1 >= 12

expect:
  - largest > Q3 + 1.5 * (Q3 - Q1)

focus: fence-from-median

question: |
  For nine {{ s.cases }}, the {{ s.variable }} is {{ x | series }}. The first and third quartiles are {{ Q1 }} and {{ Q3 }}.

  You look into the record with {{ largest }}. {{ s.notes[cause] }}

parts:
  - ask: The upper fence, above which a box plot with the usual 1.5 × IQR rule draws a separate point
    id: fence
    answer: Q3 + 1.5 * (Q3 - Q1)
    places: 1
    or_undefined: false
    hint: Start at the third quartile, and go up by one and a half times the distance between the quartiles.
    mistakes:
      - {id: fence-from-median, name: Measuring a fence from the median, answer: median(x) + 1.5 * (Q3 - Q1), say: "The fence is measured from the third quartile, and not from the median."}
      - {name: Giving the reach for the fence, answer: 1.5 * (Q3 - Q1), say: Add that to the third quartile.}
      - {name: Leaving out the 1.5, answer: Q3 + (Q3 - Q1), say: Multiply the interquartile range by 1.5.}
  - ask: How far the mean falls if that record is left out
    id: fall_in_mean
    answer: total / 9 - (total - largest) / 8
    places: 2
    or_undefined: false
    hint: Find the mean of all nine, and the mean of the other eight.
    mistakes:
      - {name: Keeping the old count, answer: largest / 9, say: "Eight values remain, so divide their total by 8."}
      - {name: Giving the new value for the change, answer: mean(usual), say: That is the new mean. Subtract it from the old one.}
  - ask: How far the median falls if that record is left out
    id: fall_in_median
    answer: usual[4] - (usual[3] + usual[4]) / 2
    places: 1
    or_undefined: false
    hint: Sort the values. The median of eight is halfway between the fourth and the fifth.
    explain: In order, the values are {{ sort(x) | series }}.
    mistakes:
      - {name: Taking one middle value of an even number, answer: "usual[4] - usual[3]", say: "With eight values, average the middle two."}
      - {name: Giving the new value for the change, answer: median(usual), say: That is the new median. Subtract it from the old one.}
  - ask: What should be done with the record?
    hint: Ask whether the value is true, and whether the case is of the kind that the model is for.
    choices:
      - {text: Keep it with a corrected value, correct: cause == 0, say: Nothing suggests that the value is wrong.}
      - {text: Keep it with the value as it is, correct: cause == 1, say: That suits a true value from the population being modeled.}
      - {text: Remove it from the modeling data, correct: cause == 2, say: "The case belongs to the population, and its true value is known."}
      - {text: Replace its value with the median, say: "That invents a value, where the facts are known."}
  - ask: Your assistant proposes to delete every value beyond the fence. Respond, and justify your treatment of this record.
    points: 2
    lines: 4
    hint: What does the fence tell you, and what can only the record's source tell you?
    model: >
      The fence shows which values to investigate, and not which are wrong. Skewed data have true values beyond it, and deleting them would understate the mean.
      {{ ["This value is an error and the true one is known, so I would correct it and keep the record.", "This value is true and such cases will recur, so I would keep it, and check how much the fitted model depends on it.", "This case is outside the population that the model is for, so I would remove it, and any others like it whatever their values."][cause] }}
    checklist:
      - Says that being extreme is no reason by itself to delete a value
      - Says that deleting true large values biases the mean downward
      - '{{ ["Corrects this value, as a known error", "Keeps this value, as true and relevant", "Removes this record, as outside the population"][cause] }}'

solution:
  method: Use the quartiles to flag the value, measure its pull on each summary, and let its cause decide the treatment.
  interpretation: One record takes the mean from {{ mean(usual) | places(1) }} to {{ mean(x) | places(1) }}, but the median only from {{ median(usual) }} to {{ median(x) }}. A least-squares fit is sensitive in the same way as the mean.

examples:
  - given: {usual: [12, 16, 20, 24, 30, 34, 40, 48], largest: 226, cause: 1}
    answers: [70, 22, 3, Keep it with the value]
