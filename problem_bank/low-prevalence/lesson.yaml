title: When the event is rare
builds_on: [confusion-matrix]

draw:
  s: story(prevalence=0.02)
  p: 0.02
  se: pick(0.80, 0.90)
  sp: pick(0.90, 0.95)
  m: matrix_from_rates(10000, p, se, sp).as_given()
  common: matrix_from_rates(10000, 0.2, se, sp).as_given()
  half: matrix_from_rates(10000, 0.5, se, sp).as_given()
  shares: population(p, se, sp)
  allowed: p * se / 4
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  npv: m.npv.name
  prevalence: m.prevalence.name
  accuracy: m.accuracy.name

expect:
  - m.precision < 0.5 and m.accuracy < 1 - p
  - population(p, se, 1 - allowed / (1 - p)).precision == 0.8
  - population(4 / (4 + m.lr_pos), se, sp).precision == 0.8
  - (m.share_flagged - (1 - sp)) / (se - (1 - sp)) == p

sections:
  - heading: A flag comes up. Should you believe it?
    text: |
      {{ s.intro }} The {{ s.tool }} catches {{ se | percent }} of the {{ s.positive_cases }} (its {{ sensitivity }}), and leaves
      {{ sp | percent }} of the {{ s.negative_cases }} alone (its {{ specificity }}). Only {{ p | percent }} of all
      {{ s.cases }} are in the positive class (the {{ prevalence }}).

      One {{ s.case }} has just been flagged. What is the chance that the flag is right? Make a guess before you go on.

  - heading: Count it out
    text: |
      Percentages of different groups are hard to combine, and counts are easy. So imagine {{ s.count(m.n) }}, and
      follow them. Counts used in this way are called **natural frequencies**.

      {{ frequency_tree(m) }}

      - {{ p | percent }} of {{ m.n }} is {{ s.positives(m.positives) }}. {{ se | percent }} of those are flagged:
        {{ m.tp }} true positives.
      - That leaves {{ s.negatives(m.negatives) }}. {{ (1 - sp) | percent }} of those are flagged too: {{ m.fp }} false
        positives.

      The flag in front of you is one of these {{ m.flagged }}, and only {{ m.tp }} of them are right.
      {{ step(m.precision) }}
      If you guessed near {{ se | percent }}, you gave the {{ sensitivity }}, which answers a different question. Most
      flags are false, because **a small share of a huge group outnumbers a large share of a tiny one.**

  - heading: Why {{ precision }} follows from {{ prevalence }}
    text: |
      Keep the {{ s.tool }} just as it is, and change only the {{ m.n }} cases that it is used on.

      | {{ prevalence | capitalize }} | TP | FP | {{ precision | capitalize }} | {{ npv | capitalize }} |
      |--:|--:|--:|--:|--:|
      {% for each in [m, common, half] %}
      | {{ each.prevalence | percent }} | {{ each.tp }} | {{ each.fp }} | {{ each.precision | percent(1) }} | {{ each.npv | percent(1) }} |
      {% endfor %}

      True flags come from the positives, and false ones from the negatives. The {{ precision }} mixes the two, so it
      depends on how many there are of each: it rises with the {{ prevalence }}, while the {{ npv }} falls. The
      {{ sensitivity }} and the {{ specificity }} each look inside one class, so the mix alone does not move them.

      {{ prevalence_chart(se, sp, p, 0.2, 0.5) }}

  - heading: What to do, every time
    text: |
      1. Pick a round number of cases, and split it by the {{ prevalence }}.
      2. TP = {{ sensitivity }} × the positives.
      3. FP = (1 − {{ specificity }}) × the negatives.
      4. Divide TP by TP + FP. For an all-clear, use TN and FN in the same way.

      The round number cancels, so you can work in shares instead. Write $p$ for the {{ prevalence }}, Se for the
      {{ sensitivity }} and Sp for the {{ specificity }}. This is **Bayes' rule**, with the true flags on top and all
      the flags below:

      $$\text{ {{- precision -}} } = \frac{p \times \text{Se}}{p \times \text{Se} + (1 - p) \times (1 - \text{Sp})}$$

  - heading: Working backward
    text: |
      Say that you want a {{ precision }} of 80%. That is 80 true flags to 20 false ones, or 4 to 1.

      **What {{ specificity }} would it take?** True flags are {{ p }} × {{ se }} = {{ p * se }} of all cases, so false
      ones may be a quarter of that, {{ allowed }}. They all come from the {{ 1 - p }} that are negative. So
      Sp = 1 − {{ allowed }}/{{ 1 - p }}, or {{ (1 - allowed / (1 - p)) | percent(1) }}.

      **Or what {{ prevalence }}?** A positive is {{ se }}/{{ 1 - sp }} = {{ m.lr_pos }} times as likely to be flagged as
      a negative. That ratio, Se/(1 − Sp), is the **{{ m.lr_pos.name }}**. So the flags are 4 to 1 when the cases are
      4 positives to {{ m.lr_pos }} negatives: a {{ prevalence }} of 4/{{ 4 + m.lr_pos }}.

      **What if you know only the share flagged?** With no positives it would be 1 − Sp = {{ 1 - sp }}, and with all
      positives, Se = {{ se }}. The {{ prevalence }} is how far it has come from the first toward the second. For a share
      of {{ m.share_flagged }}, that is ({{ m.share_flagged }} − {{ 1 - sp }})/({{ se }} − {{ 1 - sp }}) = {{ p }}.

  - heading: A worked example
    example: low-prevalence-screening

  - heading: Your turn
    text: One population is done for you. Do the other, by counts or by the formula.
    example: precision-from-prevalence
    leave: 2

  - heading: Traps
    text: |
      - **Turning the question around.** "{{ se | percent }} of positives are flagged" does not mean that
        {{ se | percent }} of flags are positive. Ignoring the {{ prevalence }} like this is the *base rate fallacy*.
      - **Admiring the {{ accuracy }}.** The {{ s.tool }} that we counted out is right on {{ m.accuracy | percent(1) }} of
        cases. Flagging nothing is right on {{ (1 - p) | percent }}, and catches no one. This is the
        *accuracy paradox*. Compare what the errors cost, not how many there are.
      - **Carrying a {{ precision }} to a new population.** Carry the {{ sensitivity }} and the {{ specificity }}, if
        the cases within each class are alike, and work the {{ precision }} out again.
      - **Taking the share flagged for the {{ prevalence }}.** Here {{ m.share_flagged | percent(1) }} are flagged, and
        {{ p | percent }} are positive.

  - heading: How to report it
    text: |
      Never give a {{ precision }} without the {{ prevalence }} behind it, and prefer counts:

      *"In every {{ s.count(m.n) }} we expect {{ s.positives(m.positives) }}. The {{ s.tool }} would flag {{ m.tp }} of
      them, along with {{ m.fp }} others. So about {{ m.precision | percent(0) }} of its flags would be right. That is
      far above the {{ p | percent }} that we start from, but a flag is a reason to look closer, and not a finding."*

terms:
  - name: natural frequencies
    also: [frequency tree]
    meaning: Rates turned into counts out of a round number of cases, so that they can simply be added and divided.
    example: Of {{ m.n }} cases, {{ m.positives }} are positive, and {{ m.tp }} of those are flagged.
  - name: Bayes' rule
    also: [Bayes' theorem, Bayes]
    meaning: >
      The way to turn "what share of positives are flagged?" into "what share of flags are positive?". It needs the
      {{ prevalence }}.
    formula: '\text{ {{- precision -}} } = \frac{p \times \text{Se}}{p \times \text{Se} + (1 - p) \times (1 - \text{Sp})}'
    legend: $p$ is the {{ prevalence }}, Se the {{ sensitivity }} and Sp the {{ specificity }}.
    undefined: nothing is flagged
    example: '{{ step(shares.precision) }}'
  - name: base rate fallacy
    also: [base rate neglect]
    meaning: Judging a flag by the {{ sensitivity }} or the {{ specificity }} alone, forgetting how rare the event is.
  - name: accuracy paradox
    meaning: When the event is rare, flagging nothing can have a higher {{ accuracy }} than a useful model.
    example: If {{ p | percent }} of cases are positive, flagging nothing is right {{ (1 - p) | percent }} of the time.
  - name: class imbalance
    also: [unbalanced data, imbalanced data, low prevalence]
    meaning: One class is much rarer than the other.

exercises: [natural-frequencies, accuracy-paradox, specificity-for-a-target]
