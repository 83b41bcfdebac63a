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
  # Otherwise the size of the negative class is also the specificity applied to everyone.
  - prevalence != 1 - specificity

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
    hint:
      - Split the {{ s.count(n) }} into the two classes first. Each error rate applies to one class only.
      - There are {{ s.positives(m.positives) }} and {{ s.negatives(m.negatives) }}. The unflagged are {{ (1 - sensitivity) | percent }} of the first group, and all but {{ (1 - specificity) | percent }} of the second.
    mistakes:
      - id: only-true-negatives-counted
        name: Counting only the true negatives as unflagged
        answer: m.tn
        say: Those are only the {{ s.negative_cases }}. The {{ m.fn }} misses are not flagged either.
      - id: only-true-flags-counted
        answer: n - m.tp
        say: That takes away only the correct flags. The false alarms are flagged too.
      - id: fpr-times-n
        answer: n * specificity
        say: That applies the false alarm rate to all {{ s.count(n) }}. It applies to the {{ s.negative_cases }}, and the others have their own rate.
      - id: only-false-alarms-counted
        name: Counting only the false alarms as flags
        answer: n - m.fp
        say: That takes away only the false alarms. The correct flags come off too.
  - ask: What is the probability that an unflagged {{ s.case }} belongs to the positive class?
    answer: m.false_omission_rate
    hint: Look only at the {{ s.cases }} that you counted in (a). How many of them came down the *{{ s.positive_label }}* branch?
    explain: This probability is 1 − NPV, and has a name of its own.
    mistakes:
      - id: prior-for-posterior
        answer: prevalence
        say: That is the chance for any {{ s.case }}, flagged or not.

solution:
  method: Fill in the tree from the top, and then gather the two branches that end in "not flagged". Counts do the work of Bayes' rule.
  counts: |
    The two error rates mean a sensitivity of {{ sensitivity | percent }} and a specificity of {{ specificity | percent }}.
  check: The other two branches hold ${{ m.tp }} + {{ m.fp }} = {{ m.flagged }}$ flags, and ${{ n }} - {{ m.flagged }} = {{ m.unflagged }}$, as in (a).
  interpretation: |
    Of the {{ m.unflagged }} unflagged {{ s.cases }}, just {{ s.positive(m.fn) }}, so an all-clear takes the chance from
    {{ prevalence | percent }} down to {{ m.false_omission_rate | percent(2) }}. Much of that comfort comes from the rarity of the
    event: the {{ s.tool }} still misses {{ m.fn }} of the {{ s.positives(m.positives) }}.

    {{ frequency_tree(m) }}

examples:
  - given: {n: 1000, prevalence: 0.04, sensitivity: 0.80, specificity: 0.90}
    answers: [872, 0.0092]
