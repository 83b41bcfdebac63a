title: A geometric series of daily doses
topic: series
difficulty: 1

draw:
  a: between(20, 400, step=5)
  cleared: between(15%, 45%, step=1%)
  n: between(4, 9)
  r: 1 - cleared

question: |
  A patient takes {{ a }} mg of a drug each morning. By the next morning the body has cleared {{ cleared | percent }} of
  whatever was there. Let $S_n$ be the amount in the body just after dose $n$.

  | Dose | {% for k in range(1, 4) %}{{ k }} | {% endfor %}
  |---|--:|--:|--:|
  | Amount, mg | {% for k in range(1, 4) %}{{ (a * (1 - r ** k) / (1 - r)) | places(1) }} | {% endfor %}

parts:
  - ask: $S_{ {{ n }} }$, in mg
    symbol: S_n
    answer: a * (1 - r ** n) / (1 - r)
    places: 1
    hint: Add up what is left of each dose. The newest has lost nothing.
    mistakes:
      - name: One term too many
        answer: a * (1 - r ** (n + 1)) / (1 - r)
        say: The powers of the ratio run from 0 to {{ n - 1 }}.
      - name: Share cleared as the ratio
        answer: a * (1 - cleared ** n) / (1 - cleared)
        say: The ratio is the share that remains, not the share cleared.
  - ask: The limit of $S_n$, in mg
    id: limit
    symbol: S_\infty
    answer: a / (1 - r)
    places: 1
  - ask: The number of the first dose after which the amount is at least 95% of its limit
    id: k
    answer: ceil(ln(0.05) / ln(r))
    places: 0
    explain: The amount is $1 - r^k$ of its limit, so we need $r^k \le 0.05$.
  - ask: If each dose were doubled, the limit would
    choices: [double, stay the same, more than double]
    answer: double
  - ask: Explain why the amount does not grow without bound.
    model: The body clears a fixed share, so the daily loss grows with the amount and approaches the daily dose.
    checklist: [Compares the daily loss with the dose]
    lines: 2

examples:
  - given: {a: 100, cleared: 0.2, n: 4}
    answers: [295.2, 500, 14, double]
