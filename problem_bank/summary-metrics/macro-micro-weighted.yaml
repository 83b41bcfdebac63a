title: Macro, weighted and micro averages
difficulty: 3

draw:
  settings:
    - {who: A home insurer, case: loss, cases: losses, labels: [small, medium, large]}
    - {who: A hospital, case: stay, cases: stays, labels: [short, medium, long]}
    - {who: A parts maker, case: casting, cases: castings, labels: [sound, flawed, scrap]}
    - {who: A crop insurer, case: field, cases: fields, labels: [healthy, stressed, ruined]}
  setting: pick(settings)
  sizes: [between(120, 240, step=20), between(40, 80, step=10), between(20, 30, step=5)]
  classes: typical_multiclass(sizes, setting.labels, setting.case, setting.cases)
  rarest: setting.labels[2]
  macro: classes.average("macro", "precision")
  weighted: classes.average("weighted", "precision")
  micro: classes.average("micro", "precision")

require:
  - weighted - macro > 0.02 and abs(weighted - micro) > 0.001

expect:
  - micro == classes.accuracy

focus: wrong-average

question: |
  {{ setting.who }} uses a model to predict whether each {{ classes.case }} will be {{ setting.labels | series("or") }}. The table
  shows its results on a test sample.

  {{ classes | table }}

parts:
  - ask: Precision for the class *{{ rarest }}*
    answer: classes.of(rarest, "precision")
  - ask: Macro average of the precision
    answer: macro
  - ask: Weighted average of the precision, with the actual class sizes as weights
    answer: weighted
    hint: Multiply each class's precision by the number of {{ classes.cases }} that are actually in it, and divide the sum by the total.
  - ask: Micro average of the precision
    answer: micro
    hint: Add up the true positives of all three classes, and divide by all the predictions made.

solution:
  method: Find each class's precision, which is its diagonal cell over its predicted total. The three averages differ only in how much each class counts.
  interpretation: |
    The micro average is just the accuracy, {{ micro | percent }}. Like the weighted average, it is dominated by the {{ sizes[0] }}
    {{ setting.labels[0] }} {{ classes.cases }}. The macro average of {{ macro | percent }} is lower, because it gives each of the two smaller classes as
    much say as the large one. Quote it when they matter as much, and always name the average that you used.

examples:
  - given: {classes: "multiclass([[140, 15, 5], [12, 39, 9], [2, 6, 12]], setting.labels)"}
    answers: [0.4615, 0.6735, 0.8070, 0.7958]
