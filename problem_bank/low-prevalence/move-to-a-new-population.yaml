title: Carry a study's results to another population
difficulty: 3

draw:
  s: story(rare=true)
  sensitivity: between(0.70, 0.90, step=0.05)
  specificity: pick(0.80, 0.85, 0.90, 0.95)
  rare: typical_prevalence(low=0.02, high=0.05)
  common: pick(0.20, 0.25)
  rising: pick(true, false)
  n: total_for(rare if rising else common, sensitivity, specificity, low=400, high=4000, step=200)
  m: matrix_from_rates(n, rare if rising else common, sensitivity, specificity).as_given()
  prevalence: common if rising else rare
  new: population(prevalence, sensitivity, specificity)

require:
  - sensitivity != specificity

expect:
  - m.sensitivity == sensitivity and m.specificity == specificity
  - (new.precision > m.precision) == rising and (new.npv < m.npv) == rising

focus: old-predictive-value-kept

question: |
  {{ s.intro }} The table shows the results of a study of {{ "ordinary" if rising else "high-risk" }} {{ s.cases }}.

  {{ m | table }}

  The {{ s.tool }} will now be used on {{ "a high-risk group" if rising else s.cases ~ " in general" }}, where the prevalence is
  {{ prevalence | percent }}. Assume that within each actual class it performs just as it did in the study.

parts:
  - ask: Precision in the study
    answer: m.precision
  - ask: Precision in the new population
    answer: new.precision
    hint: Take the sensitivity and the specificity from the table. Apply them to the two classes in their new proportions, and divide the true flags by all flags.
    mistakes:
      - id: old-predictive-value-kept
        name: Carrying a predictive value to another prevalence
        answer: m.precision
        say: That is the study's precision, which holds only at the study's prevalence of {{ m.prevalence | percent }}.
  - ask: Negative predictive value in the new population
    answer: new.npv
    mistakes:
      - id: old-predictive-value-kept
        name: Carrying a predictive value to another prevalence
        answer: m.npv
        say: That is the study's NPV, which holds only at the study's prevalence of {{ m.prevalence | percent }}.

solution:
  method: Sensitivity and specificity carry over, since each is taken within one actual class. Predictive values do not, so rebuild them at the new prevalence with Bayes' rule.
  counts: The study has a sensitivity of ${{ m.tp }}/{{ m.positives }} = {{ sensitivity }}$ and a specificity of ${{ m.tn }}/{{ m.negatives }} = {{ specificity }}$.
  check: By odds, a flag multiplies ${{ prevalence }}/{{ 1 - prevalence }}$ by $\text{LR}^{+} = {{ sensitivity }}/{{ 1 - specificity }}$. That gives {{ (new.tp / new.fp) | places }}, or a probability of {{ new.precision | places(3) }}, as in (b).
  interpretation: |
    As the prevalence {{ "rises" if rising else "falls" }} from {{ m.prevalence | percent }} to {{ prevalence | percent }}, the precision
    {{ "rises" if rising else "falls" }} from {{ m.precision | percent }} to {{ new.precision | percent }}, and the NPV {{ "falls" if rising else "rises" }}
    from {{ m.npv | percent }} to {{ new.npv | percent }}. The {{ s.tool }} is the same; only the mix of {{ s.cases }} has changed.

    {{ prevalence_chart(sensitivity, specificity, rare, common, up_to=0.5, npv=true) }}

examples:
  - given: {m: "matrix(tp=80, fp=40, fn=20, tn=360)", rising: false, rare: 0.03, common: 0.20, sensitivity: 0.80, specificity: 0.90}
    answers: [0.6667, 0.1983, 0.9932]
