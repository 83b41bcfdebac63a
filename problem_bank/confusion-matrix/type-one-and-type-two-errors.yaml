title: Type I and type II errors, and power
difficulty: 2

draw:
  s: story()
  m: typical_matrix(300, 900)
  kind: pick("I", "II", "rejection", "retention")
  is_error: kind in ["I", "II"]

require:
  - distinct(m.fpr, m.fnr, m.sensitivity, m.specificity)

expect:
  - m.power == 1 - m.fnr

focus: power-as-one-minus-alpha

question: |
  {{ s.intro }} Treat each decision as a hypothesis test. The null hypothesis is that the {{ s.case }} belongs to
  the class *{{ s.negative_label }}*, and a flag rejects it. The table shows the results on a sample.

  {{ m | table }}

parts:
  - ask: Which of these is {{ "a type " ~ kind ~ " error" if is_error else "a correct rejection of the null hypothesis" if kind == "rejection" else "a correct decision not to reject the null hypothesis" }}?
    hint: Ask two things of each option. Is the null hypothesis true for that {{ s.case }}, and is it rejected?
    choices:
      - text: Flagging {{ s.a_negative_case }}
        when: kind != "II"
        correct: kind == "I"
        say: &first That rejects a true null hypothesis, which is a type I error.
      - text: Flagging {{ s.a_negative_case }}
        when: kind == "II"
        mistake: error-types-swapped
        name: Swapping type I and type II errors
        say: *first
      - text: Not flagging {{ s.a_positive_case }}
        when: kind != "I"
        correct: kind == "II"
        say: &second That fails to reject a false null hypothesis, which is a type II error.
      - text: Not flagging {{ s.a_positive_case }}
        when: kind == "I"
        mistake: error-types-swapped
        name: Swapping type I and type II errors
        say: *second
      - text: Flagging {{ s.a_positive_case }}
        correct: kind == "rejection"
        say: That rejects a false null hypothesis, which is a correct rejection.
      - text: Not flagging {{ s.a_negative_case }}
        correct: kind == "retention"
        say: That keeps a true null hypothesis, which is a correct decision not to reject.
    explain: A type I error rejects a true null hypothesis, and a type II error fails to reject a false one. Rejecting a false one and keeping a true one are both correct.
  - ask: Estimate the significance level $\alpha$ at which the test operates.
    answer: m.fpr
    hint: The level is the chance of rejecting the null hypothesis when it is true. For which {{ s.cases }} is it true?
    mistakes:
      - id: usual-level-assumed
        name: Assuming a level of 5%
        answer: 0.05
        say: That is a common choice of level, but this one has to be estimated from the table.
    explain: The level is the chance of rejecting a true null hypothesis, which is the false positive rate.
  - ask: Estimate the power of the test.
    answer: m.power
    hint: Power is the chance of rejecting the null hypothesis when it is false. For which {{ s.cases }} is it false?
    explain: Power is the chance of rejecting a false null hypothesis, which is the sensitivity.
    mistakes:
      - id: power-as-one-minus-alpha
        name: Taking the power to be 1 − α
        answer: m.specificity
        say: That is 1 − α, the specificity. Power is 1 minus the type II error rate, and is taken over the {{ s.positive_cases }}.

solution:
  method: The null hypothesis is true for the actual negatives and false for the actual positives. The level and the power are each a chance of rejecting it, within one of those classes.
  interpretation: |
    A type I error is a false alarm, and a type II error is a miss.
    With a type I error, {{ s.false_alarm }}; that was the outcome for {{ m.fp }} of the {{ s.negatives(m.negatives) }}. With a type II
    error, {{ s.miss }}; that was the outcome for {{ m.fn }} of the {{ s.positives(m.positives) }}. Flagging more readily would
    tend to raise the power and $\alpha$ together.

examples:
  - given: {m: "matrix(tp=63, fp=41, fn=27, tn=469)", kind: '"II"'}
    answers: [Not flagging, 0.0804, 0.7]
