title: Work back from cumulative lift
difficulty: 3

draw:
  prevalence: pick(0.05, 0.08, 0.15, 0.20)
  s: story(tool="model", prevalence=prevalence)
  cases: pick(5000, 10000, 20000)
  L1: between(2.4, 4.0, step=0.2)
  L2: L1 - between(0.2, 0.6, step=0.1)

expect:
  - L1 * prevalence < 1
  - 1 < 2 * L2 - L1 < L2

focus: cumulative-for-group

question: |
  {{ s.intro }} Of {{ s.count(cases) }} in a test sample, {{ prevalence | percent }} {{ s.were_positive }}. With the
  {{ s.cases }} sorted by score, the cumulative lift is {{ L1 | places(1) }} for the top 10% and {{ L2 | places(1) }} for the top 20%.

parts:
  - ask: Number of {{ s.positive_cases }} in the top 10%
    id: found
    answer: L1 * prevalence * (0.1 * cases)
    places: 0
    hint: How many {{ s.positive_cases }} would a random tenth hold? Lift says how many times that the top tenth holds.
    or_undefined: false
    at_least: 0
    at_most: cases / 10
    explain: Lift multiplies the overall rate, and that rate applies to a tenth of the {{ s.cases }}.
    mistakes:
      - id: lift-left-out
        name: Using the overall rate for a ranked group
        answer: prevalence * 0.1 * cases
        say: That is what a random tenth would hold. The top tenth holds {{ L1 }} times as many.
      - id: lift-on-all-cases
        name: Applying a group's rate to all cases
        answer: L1 * prevalence * cases
        say: That applies the top group's rate to all {{ s.count(cases) }}, instead of a tenth of them.
      - id: hit-rate-for-gain-or-lift
        answer: L1 * 0.1 * cases
        say: That multiplies the size of the group by the lift. Lift multiplies the rate, {{ prevalence | percent }}.
      - id: taken-for-found
        name: Giving the cases taken for the positives found
        answer: 0.1 * cases
        say: That is all the {{ s.cases }} in the top 10%. Count only the {{ s.positive_cases }}.
      - id: wrong-class-size
        name: Applying a rate to the wrong group
        answer: prevalence * cases
        say: That is all the {{ s.positive_cases }} in the sample, not those in the top 10%.
      - id: wrong-depth
        name: Taking another share of the ranking
        answer: L2 * prevalence * 0.2 * cases
        say: That is the count in the top 20%.
      - id: wrong-depth
        name: Taking another share of the ranking
        answer: L2 * prevalence * 0.1 * cases
        say: That uses the lift of the top 20%.
      - id: share-for-count
        name: Giving a share where a count is asked
        answer: L1 * prevalence
        say: That is the rate in the top 10%. Multiply it by the {{ s.count(cases / 10) }} there.
  - ask: Lift of the second 10% alone
    id: second
    answer: 2 * L2 - L1
    symbol: \text{lift}
    hint: Count the {{ s.positive_cases }} in the top 20%, and take away those in the top 10%. Compare what is left with a random tenth.
    at_least: 0
    explain: The two groups are equally large, so the lift of the top 20% is the mean of their two lifts.
    mistakes:
      - id: cumulative-for-group
        answer: L2
        say: That is the lift of the whole top 20%, which the first group pulls up.
      - id: lifts-subtracted
        name: Subtracting cumulative lifts
        answer: L1 - L2
        say: Counts can be subtracted, but lifts are averages. Turn them into counts first.
      - id: lifts-subtracted
        name: Subtracting cumulative lifts
        answer: L2 - L1
        say: Counts can be subtracted, but lifts are averages. Turn them into counts first.
      - id: lifts-averaged
        name: Averaging cumulative lifts
        answer: (L1 + L2) / 2
        say: That averages the two cumulative lifts. It is {{ L2 }} that is the mean, of {{ L1 }} and the lift asked for.
      - id: lift-misscaled
        answer: (2 * L2 - L1) / 2
        say: That sets the second group's count against a random 20%. The group is only 10%.
      - id: lift-misscaled
        answer: 2 * L2
        say: That sets the whole top 20% against a random tenth. Take out the first group's count.
      - id: gain-lift-swapped
        answer: (2 * L2 - L1) / 10
        say: That is the group's share of the {{ s.positive_cases }}. Divide it by its share of the sample.
      - id: hit-rate-for-gain-or-lift
        answer: (2 * L2 - L1) * prevalence
        say: That is the group's own rate. Divide it by the prevalence.
  - ask: Highest lift that any model could reach in the top 10% of this sample
    id: ceiling
    answer: min(1 / 0.1, 1 / prevalence)
    hint: A perfect model fills the top 10% with {{ s.positive_cases }}, unless it runs out of them first. What rate does that give?
    at_least: 1
    explain: |
      The top 10% cannot hold more than all the {{ s.positive_cases }}, and its rate cannot be more than 100%. Whichever limit is
      met first sets the ceiling.
    mistakes:
      - id: wrong-ceiling
        name: Missing one of the two limits on lift
        answer: max(1 / 0.1, 1 / prevalence)
        say: The top 10% has room for {{ cases / 10 }} {{ s.cases }}, and there are {{ s.positives(prevalence * cases) }}. The smaller number is the limit.
      - id: hit-rate-for-gain-or-lift
        answer: min(1, 10 * prevalence)
        say: That is the highest rate in the top 10%. Divide it by the prevalence.
      - id: gain-lift-swapped
        answer: min(1, 0.1 / prevalence)
        say: That is the highest gain in the top 10%. Divide it by the share taken.
      - id: other-model
        name: Giving the other model's figure
        answer: L1
        say: That is this model's lift. Find what a perfect ranking would reach.

solution:
  method: Lift is a group's rate of {{ s.positive_cases }} over the overall rate. Turn each lift back into a rate, and then into a count.
  counts: |
    The sample has {{ s.positives(prevalence * cases) }}, and each tenth of it has {{ s.count(cases / 10) }}. Call the two
    cumulative lifts $L_1 = {{ L1 }}$ and $L_2 = {{ L2 }}$.
  check: |
    The top 20% holds {{ L2 }} × {{ prevalence }} × {{ cases / 5 }} = {{ s.positives(L2 * prevalence * cases / 5) }}, which leaves
    {{ second * prevalence * cases / 10 }} for the second group. That is {{ second }} times the {{ prevalence * cases / 10 }} in a random tenth.
  interpretation: |
    A cumulative lift of {{ L2 }} flatters the second group, whose own lift is {{ second }}. The decision to go past the top 10% should
    rest on that lower figure. Lift can never exceed 1/prevalence, so take care in comparing it across populations.

examples:
  - given: {cases: 10000, prevalence: 0.20, L1: 3.0, L2: 2.5}
    answers: [600, 2, 5]
