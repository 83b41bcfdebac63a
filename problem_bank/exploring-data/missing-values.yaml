title: Decide how to treat missing values
difficulty: 2

draw:
  settings:
    - {cases: auto policies, variable: credit score, event: had a claim, rate: claim rate}
    - {cases: life policies, variable: household income, event: lapsed, rate: lapse rate}
    - {cases: small business loans, variable: annual revenue, event: defaulted, rate: default rate}
    - {cases: hospital patients, variable: body mass index, event: were readmitted, rate: readmission rate}
  s: pick(settings)
  kind: between(0, 2)
  n: between(10000, 20000, step=2000)
  missing: n * [pick(0.01, 0.015, 0.02), between(0.20, 0.35, step=0.05), between(0.94, 0.97, step=0.01)][kind]
  known: n - missing
  base: between(0.06, 0.12, step=0.01)
  known_events: round(known * base) + between(-2, 2)
  missing_events: round(missing * base * (between(1.7, 2.3, step=0.1) if kind == 1 else 1))
  events: known_events + missing_events

focus: rate-over-all

question: |
  You are preparing data on {{ n }} {{ s.cases }}, to predict the {{ s.rate }}. One of many candidate predictors, {{ s.variable }}, has missing values.

  | {{ s.variable | capitalize }} | Records | Those that {{ s.event }} |
  |:--|--:|--:|
  | Recorded | {{ known }} | {{ known_events }} |
  | Missing | {{ missing }} | {{ missing_events }} |

parts:
  - ask: The {{ s.rate }} where {{ s.variable }} is missing
    id: rate_if_missing
    answer: missing_events / missing
    unit: rate
    or_undefined: false
    hint: Use only the second row.
    mistakes:
      - {id: rate-over-all, name: Taking a group's rate over all records, answer: missing_events / n, say: Divide by the records in that row alone.}
      - {name: Reversing the condition, answer: missing_events / events, say: That is the share of the events that have a missing value.}
      - {name: Giving the share missing, answer: missing / n, say: That is the share of records with a missing value.}
  - ask: The {{ s.rate }} in the data that remain, if every record with a missing value is deleted
    id: rate_if_deleted
    answer: known_events / known
    unit: rate
    or_undefined: false
    hint: Deleting a record removes it from the numerator and the denominator.
    mistakes:
      - {name: Keeping the old count, answer: known_events / n, say: The deleted records leave the denominator too.}
      - {name: Giving the overall rate, answer: events / n, say: That is the rate before anything is deleted.}
  - ask: Which treatment do these figures best support?
    hint: Look at how much is missing, and at whether the two rates differ by much.
    choices:
      - {text: Delete the records where it is missing, correct: kind == 0, say: That would throw away a large part of the data.}
      - {text: Fill it in and add a flag for missing, correct: kind == 1, say: "The two rates are alike, so a flag would add a term and tell the model little."}
      - {text: Drop the variable and keep all records, correct: kind == 2, say: Most records have a value. Dropping the variable wastes it.}
      - {text: Put a zero wherever the value is missing, say: The model would read 0 as a real and extreme value.}
  - ask: Justify your treatment, and give one drawback of simply filling in the mean.
    points: 2
    lines: 4
    hint: Quote the share missing and the two rates.
    model: >
      The value is missing in {{ (missing / n) | percent }} of the records. Their {{ s.rate }} is {{ (missing_events / missing) | percent(1) }}, against {{ (known_events / known) | percent(1) }} for the rest.
      {{ ["So few are affected, with no sign that they differ, that deleting them costs little.", "Being missing is itself predictive, and deleting so many records would bias the rate downward, so I would fill in a value and flag those records.", "Little of the variable is left, and its absence says little about the target, so I would drop it and keep the records."][kind] }}
      Filling in the mean alone understates the variable's spread, and hides which values were missing.
    checklist:
      - Quotes the share missing
      - '{{ "Says that the rate is much higher where the value is missing" if kind == 1 else "Says that the two rates are alike" }}'
      - Ties the treatment to those two facts
      - Gives a drawback of the mean, such as less spread or a lost signal

solution:
  method: Two things decide the treatment. How much is missing, and is being missing related to the target?
  interpretation: >
    Deleting the incomplete records takes the {{ s.rate }} from {{ (events / n) | percent(2) }} to {{ (known_events / known) | percent(2) }}, and leaves {{ known }} records.
    No table can show that values are missing completely at random, so ask how the data were collected.

examples:
  - given: {kind: 1, n: 10000, missing: 2500, known_events: 600, missing_events: 400}
    answers: [0.16, 0.08, Fill it in]
