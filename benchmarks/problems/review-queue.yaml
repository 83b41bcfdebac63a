title: Two models for one review queue
topic: classifiers
difficulty: 2

draw:
  s: story(field="insurance")
  n: between(800, 2000, step=100)
  positives: between(60, 140)
  old_tp: between(positives // 2, positives - 20)
  old_flags: between(old_tp + 20, old_tp + 70)
  new_tp: between(old_tp + 4, positives - 3)
  new_flags: between(new_tp + 100, new_tp + 220)
  old_fp: old_flags - old_tp
  new_fp: new_flags - new_tp
  old: matrix(tp=old_tp, fp=old_fp, fn=positives - old_tp, tn=n - positives - old_fp)
  new: matrix(tp=new_tp, fp=new_fp, fn=positives - new_tp, tn=n - positives - new_fp)
  miss: between(400, 2000, step=100)
  review: between(50, 250, step=25)
  saving: miss * (new_tp - old_tp) - review * (new_fp - old_fp)

require:
  - saving != 0

expect:
  - new.sensitivity > old.sensitivity

question: |
  {{ s.intro }} The current {{ s.tool }} and a proposed one were run on the same {{ s.count(n) }}, of which
  {{ s.positive(positives) }}.

  | Version | Flagged | Flagged and {{ s.positive_label }} |
  |---|--:|--:|
  | Current | {{ old_flags }} | {{ old_tp }} |
  | Proposed | {{ new_flags }} | {{ new_tp }} |

  Each false negative costs {{ miss | money }}, and each false positive {{ review | money }}.

parts:
  - ask: Complete the confusion matrix of the proposed version.
    fill: new
    points: 2
  - ask: The precision of the proposed version
    answer: new.precision
  - ask: The F1 score of the proposed version
    answer: new.f1
  - ask: How many dollars would switching save on this sample? Give a loss as a negative number.
    answer: saving
    mistakes:
      - name: Leaving out the extra false positives
        answer: miss * (new_tp - old_tp)
        say: That counts the misses avoided, but not the cost of the extra false positives.
  - ask: Which version costs less?
    choices:
      - text: The proposed one
        correct: saving > 0
        say: Its extra false positives cost more than its extra catches save.
      - text: The current one
        correct: saving < 0
        say: Its extra misses cost more than it saves on false positives.
  - ask: Advise {{ s.reader }} in two sentences.
    model: >
      The proposed version catches {{ new_tp - old_tp }} more and raises {{ new_fp - old_fp }} more false alarms.
      Switching would {{ "save" if saving > 0 else "lose" }} {{ abs(saving) | money }} on this sample.
    checklist: [Names both kinds of error, Decides on cost]
    lines: 3

examples:
  - given: {n: 1000, positives: 100, old_tp: 60, old_flags: 100, new_tp: 80, new_flags: 200, miss: 1000, review: 100}
    answers: [80, 20, 120, 780, 0.4, 0.5333, 12000, The proposed]
