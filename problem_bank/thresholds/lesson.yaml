title: From scores to flags, with a cutoff
builds_on: [confusion-matrix]

draw:
  s: story(tool="model", common=true)
  cases: scores(positives=5, negatives=8, tie_at=0.5)
  m: cases.at_least(0.5)
  strict: cases.above(0.5)
  low: cases.at_least(0.3)
  high: cases.at_least(0.7)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name

require:
  - low.tp > m.tp > high.tp > 0
  - low.fp > m.fp > high.fp
  - m.precision > 0.5

expect:
  - strict.flagged == m.flagged - 1

sections:
  - heading: Where do you draw the line?
    text: |
      {{ s.intro }} Like most models, this one does not really say yes or no. It gives each {{ s.case }} a **score**, and a
      higher score means "more likely to be positive". It was built, or *fitted*, from past cases, its *training data*.
      Here are its scores on a *test sample* of {{ s.count(cases.n) }} that it had not seen.

      {{ cases | table }}

      To act, someone must choose a **cutoff** and a rule, such as "flag every score of at least 0.50". The cutoff is a
      decision, and no part of the model. (*Cutoff* and *threshold* mean the same.)

  - heading: One cutoff gives one matrix
    text: |
      Put each class's scores on a line, and draw the cutoff. Everything on it or to its right is flagged.

      {{ score_strip(cases, 0.5) }}

      Of the {{ s.positives(5) }}, {{ m.tp }} reach the cutoff (TP), which leaves {{ m.fn }} (FN). Of the
      {{ s.negatives(8) }}, the rule flags {{ m.fp }} (FP), which leaves {{ m.tn }} (TN).

      One score is exactly 0.50. That is a **tie** with the cutoff, and the rule's wording settles it. "At least 0.50"
      flags it, for {{ m.flagged }} flags in all. "Above 0.50" does not, for {{ strict.flagged }}.

  - heading: What happens when the cutoff moves?
    text: |
      | Score at least | TP | FP | {{ sensitivity | capitalize }} | {{ specificity | capitalize }} | {{ precision | capitalize }} |
      |:-:|--:|--:|--:|--:|--:|
      {% for cutoff, each in [[0.3, low], [0.5, m], [0.7, high]] %}
      | {{ cutoff | places(2) }} | {{ each.tp }} | {{ each.fp }} | {{ each.sensitivity | percent(0) }} | {{ each.specificity | percent(0) }} | {{ each.precision | percent(0) }} |
      {% endfor %}

      Lowering the cutoff can only add flags. So on any sample the {{ sensitivity }} rises or stays, and the
      {{ specificity }} falls or stays. Raising it does the opposite. You pay for fewer misses with more false alarms.

      The {{ precision }} obeys no such law. Raising the cutoff removes some flags, and the {{ precision }} rises only
      if those were right less often than the flags as a whole. Usually they were, but not always.

  - heading: What to do, every time
    text: |
      To get the matrix at a cutoff:

      1. Write the rule down, with "at least" or "above".
      2. Count the actual positives that it flags. That is TP, and the rest of them are FN.
      3. Count the actual negatives that it flags. That is FP, and the rest of them are TN.

      If the scores come in bands, add up every band from the cutoff upward.

      To *choose* a cutoff, get the matrix at each candidate, and compare them on what matters:

      - **A target** for the {{ sensitivity }}. Keep the cutoffs that meet it, and take the highest, which has the
        fewest false alarms. For a target {{ specificity }}, take the lowest that meets it.
      - **Cost.** Add FN × the cost of a miss to FP × the cost of a false alarm, and take the least. Try flagging
        nothing, too.
      - **Both classes alike.** Take the highest **{{ m.youden_j.name }}**, which is {{ sensitivity }} +
        {{ specificity }} − 1. The two *errors* then differ: here a miss takes 1/5 off it and a false alarm 1/8, so one
        miss counts as 8/5 false alarms.

  - heading: A worked example
    example: tie-at-threshold

  - heading: Your turn
    text: A cutoff is chosen to meet a target. Find what it costs in false alarms.
    example: cutoff-for-a-target
    leave: 1

  - heading: Traps
    text: |
      - **Putting a tie on the wrong side.** Look for scores equal to the cutoff before you count.
      - **Reversing the direction.** A *lower* cutoff is easier to reach, so it flags *more*.
      - **Treating 0.50 as special.** It is only the software's default. When the event is rare or a miss is costly,
        the best cutoff is often far lower.
      - **Choosing by {{ m.accuracy.name }}.** It counts a miss and a false alarm as equally bad, which they seldom are.

  - heading: How to report it
    text: |
      A rate from scores means nothing without its cutoff and rule. Give both, and show the trade:

      *"Flagging scores of at least 0.50 caught {{ m.tp }} of the {{ s.positives(5) }}, with
      {{ m.fp | plural("false alarm") }}. Lowering the cutoff to 0.30 would have caught {{ low.tp }}, with
      {{ low.fp }} false alarms. With only {{ s.count(cases.n) }}, these figures are rough."*

terms:
  - name: score
    also: [risk score, model output]
    meaning: >
      A number that a model gives a case, which is higher when the case seems more likely to be positive. It need not be
      a probability.
  - name: cutoff
    also: [threshold, decision threshold, cut point]
    meaning: >
      The score from which cases are flagged. A lower one gives more flags: fewer misses, and more false alarms. Its
      rule says whether an equal score is flagged ("at least") or not ("above").
    example: With "at least 0.50", scores of 0.50 and 0.81 are flagged, and 0.49 is not.
  - name: tie
    meaning: A score that equals the cutoff, or that equals another case's score.
  - youden_j

exercises: [matrix-from-score-bands, moving-the-cutoff, cheapest-cutoff]
