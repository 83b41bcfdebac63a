title: Explain an AUC to a manager
difficulty: 2

draw:
  s: story(tool="model")
  m: typical_matrix(400, 1200)
  auc: ceil(100 * m.balanced_accuracy + between(2, 5)) / 100
  wanted: pick("sensitivity", "precision")
  need: round(20 * (m[wanted] + pick(-0.08, 0.08))) / 20
  met: m[wanted] >= need

require:
  - auc < 0.96 and 0.2 <= need <= 0.95 and m.fn > 1 and m.fp > 1
  - auc != need and abs(auc - m[wanted]) > 0.03

expect:
  - m.balanced_accuracy < auc < 1 - m.fnr * m.fpr

focus: auc-read-as-a-rate

question: |
  {{ s.intro }} On a test sample the model's AUC is {{ auc | places(2) }}. The table shows its results on that sample at the cutoff now in use.

  {{ m | table }}

  {{ s.reader | capitalize }} says:
  {% if wanted == "sensitivity" %}
  *"We need to catch at least {{ need | percent }} of the {{ s.targets }}. The AUC tells me that we catch {{ auc | percent }},
  {% else %}
  *"We need at least {{ need | percent }} of our flags to be right. The AUC tells me that {{ auc | percent }} are,
  {% endif %}
  so we {{ "meet the goal" if auc > need else "fall short" }}."*

parts:
  - ask: Work out the rate that should be compared with the goal.
    answer: m[wanted]
    hint: The goal is about one group of {{ s.cases }}, at one cutoff. Find that group in the table.
    mistakes:
      - id: auc-read-as-a-rate
        name: Reading the AUC as a rate at one cutoff
        answer: auc
        say: That is the AUC, which rates the order of the scores and takes no account of the cutoff.
  - ask: In four or five plain sentences, reply to {{ s.reader }}. Say whether the goal is met, what the AUC does and does not mean, and what to do next, with any drawback.
    points: 4
    lines: 7
    hint:
      - Open with your answer to (a), as counts, beside the goal.
      - To explain the AUC, picture one {{ s.case }} drawn at random from each class.
    model: |
      In the test, the model {{ "meets" if met else "falls short of" }} your goal of {{ need | percent }}, since {{ m[wanted].words }}, or {{ m[wanted] | percent(0) }}.
      The AUC answers another question: if we pick {{ s.a_positive_case }} and {{ s.a_negative_case }} at random, the model gives the first
      the higher score about {{ 100 * auc }} times in 100, where guessing would manage 50. It stays the same wherever we set the cutoff for a flag, so it
      cannot tell us {{ "how many we catch" if wanted == "sensitivity" else "how many flags are right" }}.
      {% if met %}
      The goal gives us no reason to move the cutoff, so I would leave it where it is, and check this share again on new {{ s.cases }}.
      {% elif wanted == "sensitivity" %}
      To catch more I would lower the cutoff, after counting the extra false alarms that this brings.
      {% else %}
      I would try a higher cutoff, which usually makes flags more reliable, and count the extra misses that this brings.
      {% endif %}
    checklist:
      - Says that the goal is {{ "met" if met else "not met" }}, using {{ m[wanted] | percent(0) }} or its counts
      - Explains the AUC as how often a positive case outscores a negative one
      - Says that the AUC is not the share {{ "caught" if wanted == "sensitivity" else "of flags that are right" }}, so it cannot settle the goal
      - '{{ "Gives a next step that keeps the goal met, such as leaving the cutoff and checking again later" if met else "Gives a way to catch more and its drawback, such as a lower cutoff and more false alarms" if wanted == "sensitivity" else "Gives a way to make flags more reliable and its drawback, such as a higher cutoff and more misses" }}'

solution:
  method: Answer the question that the reader cares about from the table. Then say what the AUC does measure.
  interpretation: |
    An AUC says how well a model ranks, so a goal about flags needs the counts at a cutoff instead.
    The reader's conclusion is {{ "right by luck, and the reasoning still needs correcting" if met == (auc > need) else "wrong, as well as the reasoning" }}.

examples:
  - given: {m: "matrix(tp=72, fp=88, fn=24, tn=616)", auc: 0.85, wanted: '"precision"', need: 0.55}
    answers: [0.45]
  - given: {m: "matrix(tp=72, fp=88, fn=24, tn=616)", auc: 0.85, wanted: '"sensitivity"', need: 0.65}
    answers: [0.75]
