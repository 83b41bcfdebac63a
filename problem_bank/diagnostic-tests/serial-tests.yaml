title: Retest the flags
difficulty: 2

draw:
  s: story(tool="test", rare=true)
  prevalence: pick(0.02, 0.04, 0.05, 0.10)
  se1: pick(0.85, 0.90, 0.95)
  sp1: pick(0.70, 0.75, 0.80)
  se2: pick(0.70, 0.80)
  sp2: pick(0.85, 0.90, 0.95)
  n: total_for(prevalence, se1 * se2, (1 - sp1) * (1 - sp2), low=2000, high=20000, step=2000)
  first: matrix_from_rates(n, prevalence, se1, sp1)
  m: retested(first, se2, sp2)

expect:
  - m.sensitivity == se1 * se2 and m.fpr == (1 - sp1) * (1 - sp2)

focus: serial-parallel-swapped

question: |
  {{ s.intro }} The {{ s.tool }} has a sensitivity of {{ se1 | percent }} and a specificity of {{ sp1 | percent }}. It is run on
  {{ s.count(n) }}, a group in which the prevalence is {{ prevalence | percent }}. Only the flagged {{ s.cases }} go on to a second test, with a sensitivity of
  {{ se2 | percent }} and a specificity of {{ sp2 | percent }}, and they stay flagged only if it is positive too. The two results
  are independent, given the true class.

parts:
  - ask: How many {{ s.cases }} go on to the second test?
    answer: first.flagged
    hint: Every flag of the first test goes on, whether it is right or not. Count the flags in each actual class.
    mistakes:
      - id: only-true-flags-counted
        answer: first.tp
        say: Those are only the correct flags. The false alarms go on to the second test too.
    explain: These are the flags of the first test, in the first table.
  - ask: Sensitivity of the whole procedure
    answer: m.sensitivity
    hint: Of the {{ s.positive_cases }}, how many does the first test flag, and how many of those does the second test flag?
    mistakes:
      - id: serial-parallel-swapped
        answer: parallel(se1, sp1, se2, sp2).sensitivity
        say: That is the chance that at least one test is positive. Here a flag needs both.
      - id: test-rates-averaged
        answer: (se1 + se2) / 2
        say: That is the average of the two rates. A flag needs both tests to be right, so their chances multiply.
  - ask: Specificity of the whole procedure
    answer: m.specificity
    hint: Count the false alarms of the first test, then those that survive the second. All other {{ s.negative_cases }} end up cleared.
    mistakes:
      - id: serial-parallel-swapped
        answer: parallel(se1, sp1, se2, sp2).specificity
        say: That multiplies the specificities, as if both tests had to clear {{ s.a_negative_case }}. Here either one is enough.
      - id: test-rates-averaged
        answer: (sp1 + sp2) / 2
        say: That is the average of the two rates. A false alarm needs both tests to be wrong, so their error rates multiply.
  - ask: Precision of the whole procedure
    answer: m.precision

solution:
  method: Follow the {{ s.cases }} through the two stages. The second test can take a flag away, but it never sees the {{ s.cases }} that the first one cleared.
  check: By independence, the net sensitivity is ${{ se1 }} \times {{ se2 }} = {{ se1 * se2 }}$ and the net specificity $1 - {{ 1 - sp1 }} \times {{ 1 - sp2 }} = {{ 1 - (1 - sp1) * (1 - sp2) }}$, as the counts gave.
  interpretation: |
    Retesting cuts the false alarms from {{ first.fp }} to {{ m.fp }}, and lifts the precision from {{ first.precision | percent }} to
    {{ m.precision | percent }}. The price is {{ m.fn - first.fn }} more misses. If the two tests tend to be fooled by the same
    {{ s.cases }}, more false alarms will survive than this.

examples:
  - given: {n: 10000, prevalence: 0.05, se1: 0.70, sp1: 0.80, se2: 0.90, sp2: 0.95}
    answers: [2250, 0.63, 0.99, 0.7683]
