title: Reading output, and reporting a result
builds_on: [confusion-matrix, thresholds, roc-curves]

draw:
  s: story(tool="model", prevalence=0.2)
  m: matrix_from_totals(100, 400, pick(0.70, 0.75), pick(0.85, 0.90)).as_given()
  cutoff: pick(0.25, 0.30, 0.40)
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  npv: m.npv.name
  prevalence: m.prevalence.name
  accuracy: m.accuracy.name

sections:
  - heading: What does the reader want to know?
    text: |
      {{ s.intro }} You have tested the model, and must tell {{ s.reader }}, who is not a statistician.

      {{ m | table("actual-rows", totals=true, names=true) }}

      Nobody asks for a metric by name. Listen for the *group* in the question, and that gives you the metric.

      | The reader asks | The group | The metric |
      |:--|:--|:--|
      | How many of the real ones do we catch? | Actual positives | {{ sensitivity }} |
      | How many of the others do we leave alone? | Actual negatives | {{ specificity }} |
      | When we act on a flag, how often is it right? | Flagged | {{ precision }} |
      | Can we trust an all-clear? | Not flagged | {{ npv }} |

  - heading: What did R print?
    text: |
      Software has its own layout, and its own idea of which class is positive. Here is the same test from the R package
      caret, with *{{ s.positive_label }}* coded `Yes`.

      {{ caret_output(m) }}

      Two things have changed. The *predictions* are now in the rows, and `Reference` means the actual class. And the
      last line says that the positive class is `No`, since caret takes the first class unless it is told otherwise.

      So the line `Sensitivity` is our {{ specificity }}, and `Pos Pred Value` is our {{ npv }}. The {{ sensitivity }}
      that we want, {{ m.sensitivity | places(2) }}, is on the line `Specificity`.

      `Detection Rate` is TP/$N$, and `Detection Prevalence` is the share flagged, both for caret's positive class.

  - heading: What did Python print?
    text: |
      scikit-learn prints no labels. The rows are the actual classes, and class 0, the negative one, comes first. So the
      top row is TN, FP, and the bottom row is FN, TP.

      {{ sklearn_matrix(m) }}

      Its report has a line for each class, which treats that class as the positive one.

      {{ sklearn_report(m) }}

      `support` is the number of actual cases. The `recall` of class 1 is our {{ sensitivity }}, and that of class 0 is our
      {{ specificity }}. `macro avg` is the plain mean of the two lines, and `weighted avg` weights them by support.

      With any output:

      1. Find out which way the table lies, and which class is positive.
      2. Write down TP, FP, FN and TN for *your* positive class.
      3. Work out the rates from those counts.

  - heading: What a report must say
    text: |
      A reader should be able to rebuild your matrix, and know where it applies. Give:

      1. **The event**: the positive class, and the period over which it is judged.
      2. **The population**: which cases, how many, and whether they were a **test sample**, kept out of the model's
         fitting. Results on the *training data* are too good.
      3. **The {{ prevalence }}.**
      4. **The cutoff, with its rule**: "at least" or "above".
      5. **Both kinds of error**, with the counts beside each rate.
      6. **The limits**: this is one sample, and other cases may differ.

  - heading: A worked example
    example: write-the-report

  - heading: Your turn
    text: Check which class this output takes as positive before you use it.
    example: read-caret-output
    leave: 2

  - heading: Traps
    text: |
      Each of these sentences about the first table has a flaw.

      - *"{{ m.sensitivity | percent }} of our flags were right."* **The group is reversed.** That is the share of the
        positives that were flagged. Of the flags, {{ m.precision | percent(0) }} were right.
      - *"The model is {{ m.accuracy | percent(0) }} accurate."* **It stands alone.** Flagging nothing gets
        {{ m.baseline | percent }}, and the reader is told neither the {{ prevalence }} nor the kinds of error.
      - *"The cutoff was {{ cutoff | places(2) }}."* **There is no rule** for a score of exactly that.
      - *"We found {{ s.positives(m.flagged) }}."* **A flag is not an outcome.** {{ m.fp }} of those were false alarms.
      - *"The AUC is 0.9, so we catch 90%."* **The AUC is not a share of cases.** It rates the order of the scores, over
        all cutoffs.

  - heading: How to report it
    text: |
      *"We tested the model on {{ s.count(m.n) }} that were not used to build it. Of these,
      {{ s.positive(m.positives) }} {{ s.period }} ({{ m.prevalence | percent }}). Flagging scores of at least
      {{ cutoff | places(2) }} caught {{ m.tp }} of the {{ m.positives }} ({{ m.sensitivity | percent }}), and missed
      {{ m.fn }}. It also raised {{ m.fp }} false alarms, so {{ m.tp }} of its {{ m.flagged }} flags
      ({{ m.precision | percent(0) }}) were right. Results may differ for other {{ s.cases }}, above all where the event
      is rarer."*

      It uses no technical term, and the whole matrix can be rebuilt from it.

terms:
  - name: test sample
    also: [holdout, validation sample]
    meaning: Cases with known outcomes that were kept out of a model's fitting, so that they can judge it fairly.
  - name: training data
    meaning: The cases that a model was fitted to. It looks better on them than it will on new ones.
  - name: support
    meaning: In scikit-learn's report, the number of cases that are actually in a class.
  - name: reference
    also: [actual class, ground truth]
    meaning: The class that a case really is in. caret's output calls it the reference.
  - detection_rate

exercises: [choose-the-metric, read-sklearn-matrix, spot-the-error]
