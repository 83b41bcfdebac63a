title: One step of backward selection
difficulty: 3

draw:
  settings:
    - {firm: A life insurer, target: whether a policy lapses, rows: policies}
    - {firm: A dental insurer, target: whether a member lapses, rows: members}
  s: pick(settings)
  n: between(2000, 4000, step=500)
  terms_in: [age, premium, channel, region]
  df: vector([1, 1, between(2, 3), between(4, 6)])
  weak: between(0.3, 1.5, step=0.1)
  # Each term's rise in deviance, per coefficient.
  each: vector(shuffle(pick(weak, weak, weak, between(2.6, 6, step=0.1)), between(2.6, 9, step=0.1), between(3, 12, step=0.1), between(12, 20, step=0.1)))
  rise: df * each
  D: round(n * between(0.70, 0.90, step=0.001) + between(0, 0.9, step=0.1), 1)
  k: 1 + sum(df)
  aic: D + 2 * k
  aics: aic + rise - 2 * df
  changes: rise - ln(n) * df
  by_aic: sum(vector(range(4)) * (aics == min(aics))) if min(aics) < aic else 4
  by_bic: sum(vector(range(4)) * (changes == min(changes)))
  asked: between(2, 3)

require:
  - sort(changes)[1] - min(changes) > 0.3 and abs(changes[asked]) > 0.1

expect:
  - min(changes) < 0

focus: factor-as-one-parameter

question: |
  {{ s.firm }} uses data on {{ n }} {{ s.rows }} to fit a logistic model of {{ s.target }}. `age` and `premium` are numeric, and `channel` and `region` are factors.
  R's `drop1` refits the model without each term in turn.

  ```
  Single term deletions

  Model:
  lapse ~ age + premium + channel + region
          Df Deviance    AIC
  <none>       {{ D | places(1) }} {{ aic | places(1) }}
  age      1   {{ (D + rise[0]) | places(1) }} {{ aics[0] | places(1) }}
  premium  1   {{ (D + rise[1]) | places(1) }} {{ aics[1] | places(1) }}
  channel  {{ df[2] }}   {{ (D + rise[2]) | places(1) }} {{ aics[2] | places(1) }}
  region   {{ df[3] }}   {{ (D + rise[3]) | places(1) }} {{ aics[3] | places(1) }}
  ```

parts:
  - ask: What does backward selection by AIC do next?
    hint: Each row gives the AIC of the model *without* that term. The row `<none>` is the model as it stands.
    shuffle: false
    choices:
      - {text: It drops `age`, correct: by_aic == 0, name: &name Misreading a table of deletions, say: &aic Another row has a lower AIC.}
      - {text: It drops `premium`, correct: by_aic == 1, name: *name, say: *aic}
      - {text: It drops `channel`, correct: by_aic == 2, name: *name, say: *aic}
      - {text: It drops `region`, correct: by_aic == 3, name: *name, say: *aic}
      - {text: It stops, correct: by_aic == 4, name: *name, say: One deletion gives a lower AIC than the model has now.}
    explain: The lowest AIC in the table is {{ min(min(aics), aic) | places(1) }}.
  - ask: The change in BIC from dropping `{{ terms_in[asked] }}`, with a fall as negative
    id: change
    answer: rise[asked] - df[asked] * ln(n)
    places: 1
    or_undefined: false
    hint: The deviance rises, but each coefficient that goes saves $\ln n$.
    explain: The deviance rises by {{ (D + rise[asked]) | places(1) }} − {{ D | places(1) }} = {{ rise[asked] | places(1) }}, and {{ df[asked] }} coefficients go.
    mistakes:
      - {id: factor-as-one-parameter, name: Counting a factor as one parameter, answer: "rise[asked] - ln(n)", say: That saves one coefficient. The column `Df` says how many go.}
      - {name: Mixing up the penalties of AIC and BIC, answer: "rise[asked] - 2 * df[asked]", say: That is the change in AIC.}
      - {name: Subtracting in the wrong order, answer: "df[asked] * ln(n) - rise[asked]", say: That is the change from adding the term.}
      - {name: Using the logarithm to base 10, answer: "rise[asked] - df[asked] * log10(n)", say: That uses base 10. Use the natural logarithm.}
  - ask: Which term would backward selection by BIC drop first?
    hint: Do the same calculation for every term, and find the largest fall.
    shuffle: false
    choices:
      - {text: "`age`", correct: by_bic == 0, name: *name, say: &bic Dropping another term lowers the BIC more.}
      - {text: "`premium`", correct: by_bic == 1, name: *name, say: *bic}
      - {text: "`channel`", correct: by_bic == 2, name: *name, say: *bic}
      - {text: "`region`", correct: by_bic == 3, name: *name, say: *bic}
    explain: In the table's order, the changes in BIC are {{ changes | places(1) | series }}.
  - ask: You suspect that only one region differs from the rest. Explain why this table cannot show that, and what you would do.
    points: 2
    lines: 4
    hint: What is removed in the row for `region`?
    model: |
      The row for `region` removes all {{ df[3] }} of its coefficients together, so one useful level can be lost with the others, or can keep them all in.
      I would binarize the factor, giving each level but the baseline an indicator of its own. Selection can then drop levels one at a
      time, which merges each with the baseline, so the baseline should be a large and typical region.
    checklist:
      - Says that a factor is kept or dropped whole
      - Proposes separate indicators, or combining similar levels

solution:
  method: Backward selection makes the one deletion that lowers the criterion most, refits, and repeats until no deletion lowers it.
  interpretation: |
    BIC charges {{ ln(n) | places(1) }} for each coefficient where AIC charges 2, so it is hardest on factors with many levels. After any deletion the table must be
    made again, since a term can matter more once a related one has gone.

examples:
  - given: {n: 3000, df: "vector([1, 1, 2, 5])", each: "vector([0.5, 15, 10, 4])", D: 2400, asked: 3}
    answers: [It drops `age`, -20, "`region`"]
