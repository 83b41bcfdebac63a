title: Comparing two risks

draw:
  c: pick(40, 50, 60)
  t: c * pick(0.6, 0.7)
  control: c / 200
  treated: t / 200
  RR: treated / control
  ARR: control - treated
  RRR: ARR / control
  NNT: ceil(1 / ARR)
  OR: (t / (200 - t)) / (c / (200 - c))

expect:
  - OR < RR < 1

sections:
  - heading: How much difference does it make?
    text: |
      A trial gives a drug to 200 patients and a placebo to 200 others, and counts who has a stroke within five years.

      | Group | Stroke | No stroke | Total |
      |:--|--:|--:|--:|
      | Treated | {{ t }} | {{ 200 - t }} | 200 |
      | Control | {{ c }} | {{ 200 - c }} | 200 |

      A group's **risk** is the share of it that has the event in a stated time. Here it is {{ t }}/200 = {{ treated | percent }} for the
      treated, and {{ c }}/200 = {{ control | percent }} for the controls. Compare risks and not counts, since groups often differ in size.

      You can divide two risks or subtract them, and the answers sound very different.

  - heading: Divide, or subtract?
    text: |
      The **relative risk** (RR) divides by the risk of the control group or, for an exposure such as smoking, of the unexposed group.
      At 1 the risks are equal, and below 1 the treated or exposed have the event less often.
      {{ step(RR, 2) }}
      The **absolute risk reduction** (ARR) subtracts, and is negative if the treated do worse. Here {{ 100 * ARR }} patients in 100 are spared a stroke.
      {{ step(ARR, 3) }}
      The **relative risk reduction** (RRR) is the share of the control group's risk that is removed. It equals 1 − RR.
      {{ step(RRR, 2) }}
      The **number needed to treat** (NNT) is how many must be treated to prevent one event, on average. The brackets mean
      "round up".
      {{ step(NNT, 0) }}

  - heading: What does it mean for one patient?
    text: |
      A relative reduction often holds roughly for patients at other risks, but an absolute one does not. So multiply the patient's own
      **baseline risk**, without treatment, by the RRR of {{ RRR | percent }}.

      | Baseline risk | Absolute reduction | Number needed to treat |
      |--:|--:|--:|
      {% for risk in [0.40, 0.10, 0.01] %}
      | {{ risk | percent }} | {{ (risk * RRR) | percent }} | {{ ceil(1 / (risk * RRR)) }} |
      {% endfor %}

      "Cuts the risk by {{ RRR | percent }}" is true of every row, yet the benefit in the first is 40 times that in the last.

  - heading: When can you not measure a risk?
    text: |
      | Design | How people enter it | It gives |
      |:--|:--|:--|
      | **Cohort study**, or trial | Before the event, and are then followed | Risks, and any ratio |
      | **Case-control study** | Chosen for having the disease (*cases*) or not (*controls*) | An odds ratio, but no risks |
      | **Cross-sectional study** | One sample, seen once | Prevalence and an odds ratio, but no risks |

      In a case-control study the researchers decide how many controls to enroll, so the share with the disease is not a risk.
      They compare exposure instead. *Odds* are those with a feature divided by those without it.

      Say that 30 cases were exposed and 20 were not, so their odds of exposure are 30/20 = 1.5. Of the controls, 20 were exposed and 80 were not, for odds of 0.25. The
      **odds ratio** (OR) is 1.5/0.25 = 6, or by *cross products* (30 × 80)/(20 × 20). Ten times as many controls, with the same odds, would leave it unchanged.
      So would taking the odds of disease in each exposure group.

      When two risks differ, the odds ratio lies further from 1 than the relative risk. In our trial they are {{ OR | places(2) }} and
      {{ RR | places(2) }}. The two are close when the event is rare in both groups, and can be far apart when it is common.

  - heading: Look at the denominator
    text: |
      1. Ask how people entered the study, and so whether it gives risks.
      2. Work out each group's risk, or its odds.
      3. Look at what you are about to divide by. If it is 0, the answer is *undefined*.
      4. Otherwise divide. A 0 on top gives a measured 0.

      | What happened | Undefined | Still defined |
      |:--|:--|:--|
      | No events among the untreated, or the unexposed | RR, RRR and OR | ARR |
      | The same risk in both groups, above 0 | NNT | ARR = 0 and RR = 1 |
      | No events among the treated only | None of them | RR = 0 and RRR = 100% |
      | In a case-control study, every case was exposed, or no control was | OR | The four counts |

      Anything worked out from an undefined value is undefined too. Some books write *infinity* for a positive number over 0, and some software
      adds 0.5 to each cell to get a number. Here the answer is *undefined*.

  - heading: A worked example
    example: absolute-and-relative-reduction
    given: {n: 500, c: 50, t: 30, baseline: 0.05, bar: 3}

  - heading: Your turn
    example: number-needed-to-treat
    leave: 2

  - heading: Traps
    text: |
      - **Quoting only the relative reduction.** Halving a risk of 2 in 10,000 spares 1 person in 10,000.
      - **Dividing 1 by a percentage as if it were a count.** An ARR of 4% is 0.04, so the NNT is 25.
      - **Reading an odds ratio as "times the risk".** That overstates the effect when the disease is common.
      - **Giving 0 for an NNT when the risks are equal.** A small NNT means a strong treatment, and here no number is enough.
      - **Reading a cause into an association.** Unless the groups were assigned at random, they may differ in other ways.

  - heading: How to report it
    text: |
      Give both risks, the period, and the absolute difference:

      *"Over five years, {{ t }} of 200 patients on the drug had a stroke ({{ treated | percent }}), against {{ c }} of 200 on the placebo
      ({{ control | percent }}). That is {{ 100 * ARR }} fewer in every 100, or about one for every {{ NNT }} treated. Patients at lower risk would probably gain less."*

      If a ratio is undefined, give the counts and say why: *"4 of 100 exposed people fell ill and none of 125 unexposed people did, so these
      data give no relative risk."*

terms:
  - name: risk
    also: [cumulative incidence]
    meaning: The share of a group that has an event within a stated time.
    undefined: the group is empty
  - name: relative risk
    also: [risk ratio, RR]
    meaning: The risk in the exposed or treated group, as a multiple of the risk in the unexposed or control group.
    formula: '\text{RR} = R_1 / R_0'
    legend: $R_1$ is the risk of the exposed or treated, and $R_0$ that of the unexposed or controls.
    undefined: the unexposed or control group has no events
    example: Risks of 15% and 5% give a relative risk of 3.
  - name: absolute risk reduction
    also: [ARR]
    meaning: The control group's risk less the treated group's. It is negative if the treated do worse.
    formula: '\text{ARR} = R_0 - R_1'
    example: A fall from 10% to 6% is a reduction of 4 percentage points.
  - name: relative risk reduction
    also: [RRR]
    meaning: The share of the control group's risk that the treatment removes.
    formula: '\text{RRR} = \text{ARR} / R_0 = 1 - \text{RR}'
    undefined: the control group has no events
    example: A fall from 10% to 6% is a relative reduction of 40%.
  - name: number needed to treat
    also: [NNT]
    meaning: How many patients must be treated for a stated time to prevent one event, on average. It is rounded up. If the treatment raises the risk, 1 over the rise is the number needed to harm.
    formula: '\text{NNT} = 1 / \text{ARR}'
    undefined: the two risks are equal
    example: A reduction of 3 percentage points gives 1/0.03, which is rounded up to 34.
  - name: baseline risk
    meaning: A patient's risk without the treatment.
  - name: odds ratio
    also: [OR, cross-product ratio]
    meaning: The odds of exposure among those with a disease, divided by the odds among those without it. It equals the ratio of the odds of disease in the exposed and the unexposed.
    formula: '\text{OR} = \frac{a / c}{b / d} = \frac{ad}{bc}'
    legend: Of the exposed, $a$ have the disease and $b$ do not. Of the unexposed, $c$ have it and $d$ do not.
    undefined: nobody with the disease is unexposed, or nobody without it is exposed
    example: Odds of 30/20 and 20/80 give an odds ratio of 6.
  - name: cohort study
    meaning: A study that starts with people who are free of a disease, records their exposure, and follows them to see who gets it.
  - name: case-control study
    meaning: A study that picks people with a disease and people without it, and looks back at their exposure. It gives an odds ratio, but no risks.
  - name: cross-sectional study
    meaning: A study that records exposure and disease in one sample at one time. It gives prevalence, and not risk.

exercises: [relative-risk, odds-ratio-and-study-design]
