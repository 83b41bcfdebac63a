title: Choosing by AIC and by BIC
difficulty: 2

draw:
  settings:
    - {firm: A health plan, target: whether a patient is readmitted, rows: hospital stays}
    - {firm: An annuity provider, target: whether a contract is surrendered, rows: contracts}
    - {firm: An auto insurer, target: whether a claim goes to court, rows: claims}
  s: pick(settings)
  n: between(800, 4000, step=200)
  added: several(2, 2, 4)
  # The gain in log-likelihood per parameter is too little for either criterion, enough for AIC alone, or enough for both.
  worth: pick([0.6, 0.5], [2, 0.5], [2, 0.5], [2.6, 1.7], [2.6, 1.7], [6, 0.5], [6, 2], [6, 2], [7, 5.5], [0.5, 0.6])
  k_A: between(3, 6)
  k_B: k_A + added[0]
  k_C: k_B + added[1]
  l_A: -round(n * between(0.30, 0.45, step=0.001) + between(0, 0.9, step=0.1), 1)
  l_B: l_A + round(added[0] * worth[0] * between(0.85, 1.15, step=0.05), 1)
  l_C: l_B + round(added[1] * worth[1] * between(0.85, 1.15, step=0.05), 1)
  k: vector([k_A, k_B, k_C])
  l: vector([l_A, l_B, l_C])
  aics: -2 * l + 2 * k
  bics: -2 * l + ln(n) * k
  by_aic: sum(vector(range(3)) * (aics == min(aics)))
  by_bic: sum(vector(range(3)) * (bics == min(bics)))
  letters: shuffle("A", "B", "C")
  rank: '[sum(vector(range(3)) * indicator(letters, "A")), sum(vector(range(3)) * indicator(letters, "B")), sum(vector(range(3)) * indicator(letters, "C"))]'
  asked: between(0, 2)

question: |
  {{ s.firm }} has three logistic models of {{ s.target }}. All were fitted to the same {{ n }} {{ s.rows }}.

  | Model | Coefficients, with the intercept | Log-likelihood |
  |:--|--:|--:|
  {% for i in rank %}
  | {{ letters[i] }} | {{ k[i] }} | {{ l[i] | places(1) }} |
  {% endfor %}

parts:
  - ask: The AIC of model {{ letters[asked] }}
    id: AIC
    answer: -2 * l[asked] + 2 * k[asked]
    places: 1
    or_undefined: false
    hint: Take minus twice the log-likelihood, and add 2 for each parameter.
    mistakes:
      - {name: &sign Subtracting the penalty, answer: "-2 * l[asked] - 2 * k[asked]", say: &subtracted That subtracts the penalty. More parameters must cost more.}
      - {name: &half Not doubling the log-likelihood, answer: "-l[asked] + 2 * k[asked]", say: &double Multiply the log-likelihood by −2.}
      - {name: Not counting the intercept, answer: "-2 * l[asked] + 2 * (k[asked] - 1)", say: The intercept is a parameter too.}
  - ask: The BIC of model {{ letters[asked] }}
    id: BIC
    answer: -2 * l[asked] + k[asked] * ln(n)
    places: 1
    or_undefined: false
    hint: BIC charges $\ln n$ for each parameter in place of 2.
    mistakes:
      - {name: Using the logarithm to base 10, answer: "-2 * l[asked] + k[asked] * log10(n)", say: That uses base 10. Use the natural logarithm.}
      - {name: *sign, answer: "-2 * l[asked] - k[asked] * ln(n)", say: *subtracted}
      - {name: *half, answer: "-l[asked] + k[asked] * ln(n)", say: *double}
  - ask: Which model does AIC prefer?
    hint: Work out all three. Lower is better.
    shuffle: false
    choices:
      - {text: Model A, correct: 'letters[by_aic] == "A"', name: &name Not choosing the lowest criterion, say: &aic Another model has a lower AIC.}
      - {text: Model B, correct: 'letters[by_aic] == "B"', name: *name, say: *aic}
      - {text: Model C, correct: 'letters[by_aic] == "C"', name: *name, say: *aic}
    explain: The AICs of A, B and C are {{ [aics[rank[0]], aics[rank[1]], aics[rank[2]]] | places(1) | series }}.
  - ask: Which model does BIC prefer?
    hint: Each parameter now costs $\ln {{ n }}$.
    shuffle: false
    choices:
      - {text: Model A, correct: 'letters[by_bic] == "A"', name: *name, say: &bic Another model has a lower BIC.}
      - {text: Model B, correct: 'letters[by_bic] == "B"', name: *name, say: *bic}
      - {text: Model C, correct: 'letters[by_bic] == "C"', name: *name, say: *bic}
    explain: The BICs of A, B and C are {{ [bics[rank[0]], bics[rank[1]], bics[rank[2]]] | places(1) | series }}.
  - ask: Managers want a short list of the factors that matter most. Recommend a criterion and a model, with your reason.
    points: 2
    lines: 3
    hint: Compare what the two criteria charge for one more parameter.
    model: |
      I recommend BIC, and so model {{ letters[by_bic] }}. It charges {{ ln(n) | places(1) }} for each parameter where AIC charges 2, so it keeps only
      the terms with strong evidence. {% if by_aic == by_bic %}Here AIC chooses the same model.{% else %}AIC would keep {{ k[by_aic] - k[by_bic] }} more coefficients, which lengthens the list for a modest gain in fit.{% endif %}
    checklist:
      - Says that BIC has the heavier penalty here, and so favors fewer terms
      - Ties that to the managers' aim, and names model {{ letters[by_bic] }}

solution:
  method: Both criteria start from minus twice the log-likelihood, which measures misfit, and add a charge for each parameter.
  interpretation: |
    The largest model has the highest log-likelihood, but that alone is no reason to choose it. A parameter must raise the log-likelihood by more than 1 to satisfy AIC, and by more than
    {{ (ln(n) / 2) | places(1) }} to satisfy BIC. Either criterion compares only models of the same target on the same rows.

examples:
  - given: {n: 1000, k_A: 4, k_B: 6, k_C: 9, l_A: -400, l_B: -388, l_C: -382, letters: '["A", "B", "C"]', asked: 1}
    answers: [788, 817.4, Model C, Model B]
