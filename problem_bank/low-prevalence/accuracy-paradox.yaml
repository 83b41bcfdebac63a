title: Doing nothing wins on accuracy
difficulty: 2

draw:
  weight: pick(3, 4, 5)
  s: story(rare=true, cost_ratio=weight)
  n: between(500, 2000, step=100)
  positives: floor(n * typical_prevalence(low=0.02, high=0.05))
  tp: between(positives * 7 // 10, positives - 2)
  fp: pick(between(tp + 2, weight * tp - 2), weight * tp, between(weight * tp + 2, (weight + 1) * tp))
  m: matrix(tp=tp, fp=fp, fn=positives - tp, tn=n - positives - fp)

expect:
  - m.baseline > m.accuracy
  - m.sensitivity >= 0.6

focus: minority-for-baseline

question: |
  {{ s.intro }} Of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} flagged {{ tp }} of those, along with
  {{ s.negatives(fp) }}. A colleague suggests dropping the {{ s.tool }} and flagging nothing.

parts:
  - ask: Accuracy of the {{ s.tool }}
    answer: m.accuracy
  - ask: Accuracy of flagging nothing
    answer: m.negatives / m.n
    unit: rate
    symbol: \text{accuracy}
    hint: With no flags, which {{ s.cases }} are classified correctly?
    explain: Flagging nothing is right for every {{ s.negative_case }} and wrong for every {{ s.positive_case }}.
    mistakes:
      - id: minority-for-baseline
        answer: m.prevalence
        say: That is the share that flagging nothing gets wrong. It is right about all {{ s.negatives(m.negatives) }}.
      - id: baseline-half
        answer: 0.5
        say: That is a coin toss. Flagging nothing is right about all {{ s.negatives(m.negatives) }}.
      - id: old-counts-kept
        name: Keeping the model's counts for a rule that flags nothing
        answer: m.tn / m.n
        say: Those are only the {{ s.tool }}'s true negatives. With no flags, its {{ fp }} false alarms become correct too.
      - id: old-counts-kept
        answer: 1 - m.fn / m.n
        say: That counts only the {{ s.tool }}'s misses as errors. With no flags, every {{ s.positive_case }} is missed.
      - id: another-rate
        answer: 0
        say: That is its sensitivity. Accuracy also gives credit for each {{ s.negative_case }} left unflagged.
      - id: another-rate
        answer: 1
        say: That is its specificity. Accuracy also counts the {{ s.positive_cases }}, all of which it misses.
      - id: another-rate
        answer: m.accuracy
        say: That is the accuracy of the {{ s.tool }}. Count again with no flags.
  - ask: Sensitivity of the {{ s.tool }}
    answer: m.sensitivity
  - ask: Suppose that a miss costs as much as {{ weight }} false alarms. Which has the lower total cost on this sample?
    shuffle: false
    hint: Count each rule's errors in false alarms, with every miss counted {{ weight }} times. Flagging nothing misses every {{ s.positive_case }}.
    choices:
      - text: Using the {{ s.tool }}
        correct: weight * tp > fp
        name: Judging by sensitivity alone
        say: It catches more, but its false alarms cost something too. Set them against the misses that it avoids.
      - text: Flagging nothing
        correct: weight * tp < fp
        mistake: accuracy-alone
        name: Judging by accuracy alone
        say: It makes fewer errors, but each of them is a miss, which counts {{ weight }} times.
      - text: The two cost the same
        correct: weight * tp == fp
        say: They would tie only if the false alarms cost exactly as much as the misses that the {{ s.tool }} avoids.
    explain: Counted in false alarms, the {{ s.tool }} costs ${{ weight }} \times {{ m.fn }} + {{ fp }} = {{ weight * m.fn + fp }}$, and flagging nothing costs ${{ weight }} \times {{ positives }} = {{ weight * positives }}$.

solution:
  method: Find the {{ s.tool }}'s counts, then set its accuracy beside that of a rule which uses no information at all.
  check: The {{ s.tool }} avoids {{ tp }} misses and adds {{ fp }} false alarms, so it makes {{ fp - tp }} more errors. That is the gap between the two accuracies, ${{ fp - tp }}/{{ n }}$.
  interpretation: |
    Flagging nothing is more accurate ({{ m.baseline | percent }} against {{ m.accuracy | percent }}), yet it finds none of
    the {{ s.positives(positives) }}, where the {{ s.tool }} finds {{ tp }}. With a miss, {{ s.miss }}; with a false alarm,
    {{ s.false_alarm }}. The {{ s.tool }} is worth keeping if a miss costs more than {{ "" if whole(10 * fp / tp) else "about " }}{{ round(fp / tp, 1) }} false alarms.
  mistake: Choosing between the two by accuracy. It counts a miss and a false alarm alike, so it favors flagging nothing here, whatever the errors cost.

examples:
  - given: {n: 1000, positives: 40, tp: 32, fp: 70, weight: 3}
    answers: [0.922, 0.96, 0.8, Using the]
