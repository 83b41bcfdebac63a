title: Agreement beyond chance
difficulty: 2

draw:
  s: story()
  n: pick(200, 250, 400, 500)
  m: typical_matrix(n, n)
  layout: any_layout()

require:
  - m.chance_agreement > 0.53

expect:
  - 0 < m.kappa < m.accuracy

focus: chance-agreement-half

question: |
  {{ s.intro }} The table shows the {{ s.tool }}'s results on a sample. Cohen's kappa compares the observed agreement between
  the predicted and the actual class with the agreement expected by chance.

  {{ m | table(layout) }}

parts:
  - ask: Observed agreement
    answer: m.accuracy
    hint: The two agree on the true positives and the true negatives.
    explain: The observed agreement is the accuracy.
  - ask: Agreement expected by chance
    answer: m.chance_agreement
    hint: For each class, multiply its share of the actual classes by its share of the predictions. Then add the two products.
  - m.kappa

solution:
  method: Find how often the predictions agree with the outcomes, and how often they would if the same number of flags were handed out at random. Kappa rescales the gap.
  check: Kappa is also 1 minus the errors made over the errors expected by chance. Chance would make ${{ m.n }} \times {{ 1 - m.chance_agreement }} = {{ m.n * (1 - m.chance_agreement) }}$, and $1 - {{ m.fp + m.fn }}/{{ m.n * (1 - m.chance_agreement) }}$ is {{ m.kappa | places }} again.
  interpretation: |
    The {{ s.tool }} classifies {{ m.accuracy | percent }} of the {{ s.cases }} correctly, but handing out its {{ m.flagged }} flags at
    random would achieve {{ m.chance_agreement | percent(1) }} on average. The {{ s.tool }} covers {{ m.kappa | percent(0) }} of the way from there to perfect agreement.
    Kappa depends on the prevalence, so compare it only between similar samples.

examples:
  - given: {m: "matrix(tp=30, fp=20, fn=10, tn=140)"}
    answers: [0.85, 0.65, 0.5714]
