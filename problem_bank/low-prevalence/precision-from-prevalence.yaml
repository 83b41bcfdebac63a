title: One test in two populations
difficulty: 3

draw:
  s: story(rare=true)
  sensitivity: between(0.70, 0.95, step=0.05)
  specificity: pick(0.80, 0.85, 0.90, 0.92, 0.95, 0.96)
  low: typical_prevalence(high=0.04)
  high: between(0.10, 0.25, step=0.05)
  general: population(low, sensitivity, specificity)
  referred: population(high, sensitivity, specificity)
  asked: pick("NPV", "share flagged", "false discovery rate", "false omission rate", "false positive rate", "false negative rate")
  upward: pick(true, false)
  trend: 0 if asked in ["false positive rate", "false negative rate"] else 1 if asked in ["share flagged", "false omission rate"] else -1
  shift: trend if upward else -trend

expect:
  - referred.precision > general.precision

focus: sensitivity-for-precision

question: |
  {{ s.intro }} The prevalence is {{ low | percent }} among {{ s.cases }} in general, and {{ high | percent }} among those in a
  high-risk group. In both populations, the {{ s.tool }} has a sensitivity of {{ sensitivity | percent }} and a specificity of
  {{ specificity | percent }}.

parts:
  - ask: Precision among {{ s.cases }} in general
    answer: general.precision
  - ask: Precision in the high-risk group
    answer: referred.precision
    mistakes:
      - id: old-predictive-value-kept
        name: Carrying a predictive value to another prevalence
        answer: general.precision
        say: That is the precision among {{ s.cases }} in general. It holds only at a prevalence of {{ low | percent }}.
  - ask: Going from {{ s.cases ~ " in general to the high-risk group" if upward else "the high-risk group to " ~ s.cases ~ " in general" }}, what happens to the {{ asked }}?
    shuffle: false
    hint: Is this rate taken within one actual class? If it mixes the two classes, ask which of them grows.
    choices:
      - text: It rises
        correct: shift > 0
        say: &why >-
          {% if trend == 0 %}The {{ asked }} is taken within one actual class, so the mix of classes does not affect it.
          {% else %}The prevalence {{ "rises" if upward else "falls" }}, so {{ s.positive_cases }} make up {{ "more" if upward else "less" }} of every group, flagged or not.{% endif %}
      - text: It falls
        correct: shift < 0
        say: *why
      - text: It stays the same
        correct: shift == 0
        say: Only rates taken within one actual class stay the same, and the {{ asked }} draws on both classes.
    explain: |
      {% if trend == 0 %}
      It is 1 − {{ "specificity" if asked == "false positive rate" else "sensitivity" }}, which is the same in both populations. Only the sizes of the classes change.
      {% elif asked == "share flagged" %}
      It is {{ general.share_flagged | percent(1) }} in general and {{ referred.share_flagged | percent(1) }} in the high-risk group, since {{ s.positive_cases }} are flagged more often than the rest.
      {% elif asked == "false discovery rate" %}
      It is 1 − precision, so it is {{ (1 - general.precision) | percent(1) }} in general and {{ (1 - referred.precision) | percent(1) }} in the high-risk group.
      {% else %}
      The share of the unflagged {{ s.cases }} that are misses is {{ (1 - general.npv) | percent(2) }} in general and {{ (1 - referred.npv) | percent(2) }} in the high-risk group.
      {{ "The NPV is 1 minus that." if asked == "NPV" }}
      {% endif %}

solution:
  method: No counts are given, so work with shares of each population. Precision is the share that are true positives, over the share that are flagged.
  check: By odds, a flag multiplies ${{ low }}/{{ 1 - low }}$ by $\text{LR}^{+} = {{ sensitivity }}/{{ 1 - specificity }}$. That gives {{ (general.tp / general.fp) | places }}, or a probability of {{ general.precision | places(3) }}, as in (a).
  interpretation: |
    Of 100 flags, about {{ round(100 * general.precision) }} are right in the general population and about
    {{ round(100 * referred.precision) }} in the high-risk group, though the {{ s.tool }} is the same. A precision
    quoted without its prevalence cannot be carried from one population to another.

examples:
  - given: {low: 0.02, high: 0.20, sensitivity: 0.90, specificity: 0.95, asked: '"NPV"', upward: true}
    answers: [0.2687, 0.8182, It falls]
