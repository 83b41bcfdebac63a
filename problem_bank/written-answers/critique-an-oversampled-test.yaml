title: Critique the order of copying and splitting
difficulty: 3

draw:
  s: story(tool="model", prevalence=0.06)
  copied: pick("before", "both", "training")
  n: pick(4000, 6000, 8000)
  p: pick(0.04, 0.06, 0.08)
  k: pick(3, 4, 5)
  held: n * p / 4
  caught: round(held * between(0.55, 0.75, step=0.01))
  tp: round(k * held * between(0.94, 0.98, step=0.01)) if copied == "before" else k * caught if copied == "both" else caught
  fp: round((n / 4 - held) * between(0.04, 0.08, step=0.002))
  m: matrix(tp, fp, (held if copied == "training" else k * held) - tp, n / 4 - held - fp).as_given()

require:
  - m.fp != m.fn

expect:
  - (copied == "training") == (m.prevalence == p)

question: |
  {{ s.intro }} Your assistant is rebuilding the model from {{ s.count(n) }}, of which {{ p | percent }} {{ s.were_positive }}, in these steps.

  {% set split = "Set aside a random quarter of the rows in each class as the test set." %}
  {% set copy = "Copy rows until each " ~ s.positive_case ~ " appears " ~ k ~ " times" %}
  {% if copied == "before" %}
  1. {{ copy }}.
  2. {{ split }}
  {% else %}
  1. {{ split }}
  2. {{ copy }}, {{ "in the training set and in the test set" if copied == "both" else "in the training set only" }}.
  {% endif %}
  3. Fit a random forest to the training set, and run it once on the test set, at a cutoff fixed in advance.

  {{ m | table }}

  The assistant wants to report this table's precision as what to expect when the model is in use.

parts:
  - ask: The prevalence in the table
    answer: m.prevalence
  - ask: The precision in the table
    answer: m.precision
  - ask: In three to five sentences, tell your assistant whether the figure can be reported, and what must be redone, if anything. Give reasons from both the order of the steps and the table.
    points: 4
    lines: 7
    hint:
      - A test set must be new to the model, and must look like the {{ s.cases }} that it will meet. Check both.
      - Could a {{ s.case }} be on both sides of the split? How does (a) compare with {{ p | percent }}?
    model: |
      {% if copied == "before" %}
      Do not report {{ m.precision | percent(0) }}, which is likely to be far too high. You copied before splitting, so most {{ s.positive_cases }} in the test set also
      appear in the training set, and the forest gets credit for remembering them. Copying also made {{ m.prevalence | percent(0) }} of the test set
      positive, where the real share is {{ p | percent }}. No adjustment to this table can undo the leak. Split first, copy in the training set only, and fit and test again.
      {% elif copied == "both" %}
      Do not report {{ m.precision | percent(0) }}, which is too high. You split first, so the {{ s.cases }} in the test set are new to the forest, and it need not be fitted again.
      But copying made {{ m.prevalence | percent(0) }} of the test set positive, where the real share is {{ p | percent }}, and each right flag is counted {{ k }} times while each false alarm is counted once.
      Drop the copies from the test set. That leaves {{ caught }} right flags out of {{ caught + fp }}, so report {{ (caught / (caught + fp)) | percent(0) }}.
      {% else %}
      The steps are sound, and you can report {{ m.precision | percent(0) }}. You split before copying, so no {{ s.case }} in the test set was seen in training. The test set has no copies, so
      {{ p | percent }} of it is positive, just as in the full data. Nothing needs to be redone, but give the counts too, since the figure rests on only {{ m.flagged }} flags.
      {% endif %}
    checklist:
      - Says that the figure {{ "can be reported" if copied == "training" else "is too high to report" }}
      - Says that {{ "copies of the same cases are in both sets" if copied == "before" else "splitting first keeps the test cases new to the model" }}
      - Notes that the test set's prevalence {{ "matches" if copied == "training" else "is above" }} the real {{ p | percent }}
      - '{{ "Advises splitting first, and copying in the training set only" if copied == "before" else "Advises testing without the copies" if copied == "both" else "Asks for nothing to be redone" }}'

solution:
  method: Follow one {{ s.positive_case }} through the steps, and see where it and its copies can end up.
  interpretation: Oversampling belongs after the split, and in the training set alone. It is a way to train a model, and never a way to test one.

examples:
  - given: {copied: '"both"', n: 4000, p: 0.06, k: 4, caught: 40, fp: 40}
    answers: [0.2034, 0.8]
  - given: {copied: '"training"', n: 4000, p: 0.06, k: 4, caught: 40, fp: 40}
    answers: [0.06, 0.5]
