title: What an all-clear means, in natural frequencies
difficulty: 1

draw:
  s: story(rare=true)
  prevalence: typical_prevalence(low=0.02, high=0.05)
  sensitivity: pick(0.70, 0.80, 0.90)
  specificity: pick(0.80, 0.90, 0.95)
  n: total_for(prevalence, sensitivity, specificity, low=1000, high=4000, step=1000)
  m: matrix_from_rates(n, prevalence, sensitivity, specificity)

require:
  - sensitivity != specificity

expect:
  - m.false_omission_rate < prevalence < m.precision

focus: fnr-for-false-omission-rate

question: |
  {{ s.intro }} In the past, {{ prevalence | percent }} of {{ s.cases }} {{ s.were_positive }}. The {{ s.tool }} misses
  {{ (1 - sensitivity) | percent }} of the {{ s.positive_cases }}, and wrongly flags {{ (1 - specificity) | percent }} of the
  {{ s.negative_cases }}. The tree follows {{ s.count(n) }} at exactly these rates.

  {{ frequency_tree(m, hide=["positives", "negatives", "tp", "fn", "fp", "tn"], names=false) }}

parts:
  - ask: How many of the {{ s.count(n) }} are not flagged?
    answer: m.unflagged
    mistakes:
      - id: only-true-negatives-counted
        name: Counting only the true negatives as unflagged
        answer: m.tn
        say: Those are only the {{ s.negative_cases }}. The {{ m.fn }} misses are not flagged either.
  - ask: What is the probability that an unflagged {{ s.case }} belongs to the positive class?
    answer: m.false_omission_rate
    explain: This probability is 1 − NPV, and has a name of its own.
    mistakes:
      - id: prior-for-posterior
        answer: prevalence
        say: That is the chance for any {{ s.case }}, flagged or not.

solution:
  method: Fill in the tree from the top, and then gather the two branches that end in "not flagged". Counts do the work of Bayes' rule.
  counts: |
    The two error rates mean a sensitivity of {{ sensitivity | percent }} and a specificity of {{ specificity | percent }}.
  interpretation: |
    Of the {{ m.unflagged }} unflagged {{ s.cases }}, just {{ s.positive(m.fn) }}, so an all-clear takes the chance from
    {{ prevalence | percent }} down to {{ m.false_omission_rate | percent(2) }}. Much of that comfort comes from the rarity of the
    event: the {{ s.tool }} still misses {{ m.fn }} of the {{ s.positives(m.positives) }}.

    {{ frequency_tree(m) }}

examples:
  - given: {n: 1000, prevalence: 0.04, sensitivity: 0.80, specificity: 0.90}
    answers: [872, 0.0092]
