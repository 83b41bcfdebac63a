title: The same test in another setting
difficulty: 1

draw:
  s: story(tool="test", rare=true)
  sensitivity: between(0.75, 0.95, step=0.05)
  specificity: pick(0.80, 0.85, 0.90, 0.95)
  low: pick(0.02, 0.03, 0.04, 0.05)
  high: pick(0.20, 0.25, 0.30, 0.40)
  upward: pick(true, false)
  rises: pick(true, false)
  before: population(low if upward else high, sensitivity, specificity)
  after: population(high if upward else low, sensitivity, specificity)

expect:
  - (after.precision > before.precision) == upward
  - (after.npv < before.npv) == upward

question: |
  {{ s.intro }} In a study with a prevalence of {{ before.prevalence | percent }}, the test had a sensitivity of {{ sensitivity | percent }}
  and a specificity of {{ specificity | percent }}. It is now used where the prevalence is {{ after.prevalence | percent }}. Within each
  class, the {{ s.cases }} are like those in the study.

parts:
  - ask: Which measure will be {{ "higher" if rises else "lower" }} than in the study?
    hint: Two of these are taken within one true state. For the other two, ask whether true or false results become more common.
    choices:
      - text: Positive predictive value
        correct: upward == rises
        mistake: predictive-value-moved-backward
        name: Moving a predictive value the wrong way with prevalence
        say: The positive predictive value moves with the prevalence, since more {{ s.positive_cases }} give more true positives.
      - text: Negative predictive value
        correct: upward != rises
        mistake: predictive-value-moved-backward
        name: Moving a predictive value the wrong way with prevalence
        say: The negative predictive value moves against the prevalence, since more {{ s.positive_cases }} give more false negatives.
      - text: Sensitivity
        mistake: class-rate-moved-with-prevalence
        name: Letting a rate within one class move with prevalence
        say: Sensitivity is taken within the {{ s.positive_cases }}, so it does not depend on how many there are.
      - text: Specificity
        mistake: class-rate-moved-with-prevalence
        name: Letting a rate within one class move with prevalence
        say: Specificity is taken within the {{ s.negative_cases }}, so it does not depend on how many there are.
    explain: >-
      The positive predictive value goes from {{ before.precision | percent(1) }} to {{ after.precision | percent(1) }}, and the
      negative predictive value from {{ before.npv | percent(1) }} to {{ after.npv | percent(1) }}.

solution:
  method: Sensitivity and specificity stay as they are. A higher prevalence makes a positive result more believable, and a negative one less.
  interpretation: Predictive values cannot be copied from a study to a setting with another prevalence.

examples:
  - given: {sensitivity: 0.9, specificity: 0.8, low: 0.02, high: 0.3, upward: false, rises: true}
    answers: [Negative predictive value]
