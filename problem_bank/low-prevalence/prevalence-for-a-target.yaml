title: The prevalence at which flags become worth acting on
difficulty: 3

draw:
  s: story(rare=true)
  sensitivity: between(0.70, 0.95, step=0.05)
  specificity: pick(0.90, 0.92, 0.95, 0.96, 0.98)
  target: pick(0.40, 0.60, 0.70, 0.75, 0.80)
  needed: prevalence_needed(sensitivity, specificity, target)

require:
  - s.lowest < needed.prevalence < 0.25
  - sensitivity != specificity

expect:
  - population(needed.prevalence, sensitivity, specificity).precision == target

focus: probability-times-ratio

question: |
  {{ s.intro }} In every group of {{ s.cases }}, the {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of
  {{ specificity | percent }}. {{ s.reader | capitalize }} wants to use it only on groups in which at least
  {{ target | percent }} of the flags will be right.

parts:
  - ask: Positive likelihood ratio
    answer: needed.lr
  - ask: At what prevalence is the precision exactly {{ target | percent }}?
    answer: needed.prevalence

solution:
  interpretation: |
    Precision rises with the prevalence, so the {{ s.tool }} meets the target in any group where more than about
    {{ needed.prevalence | percent(1) }} are {{ s.positive_cases }}. Where they are rarer, it takes a higher likelihood ratio, or a
    second check on the flags.

    {{ prevalence_chart(sensitivity, specificity, needed.prevalence, up_to=0.4) }}

examples:
  - given: {sensitivity: 0.80, specificity: 0.95, target: 0.75}
    answers: [16, 0.1579]
