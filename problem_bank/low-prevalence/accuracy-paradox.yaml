title: Doing nothing wins on accuracy
difficulty: 2

draw:
  s: story(rare=true)
  n: between(500, 2000, step=100)
  positives: floor(n * typical_prevalence(low=0.02, high=0.05))
  tp: between(positives * 7 // 10, positives - 2)
  fp: between(tp + 5, 3 * tp)
  m: matrix(tp=tp, fp=fp, fn=positives - tp, tn=n - positives - fp)

expect:
  - m.baseline > m.accuracy
  - m.sensitivity >= 0.6

focus: accuracy-alone

question: |
  {{ s.intro }} Of {{ s.count(n) }}, {{ s.positive(positives) }}. The {{ s.tool }} flagged {{ tp }} of those, along with
  {{ s.negatives(fp) }}. A colleague suggests dropping the {{ s.tool }} and flagging nothing.

parts:
  - ask: Accuracy of the {{ s.tool }}
    answer: m.accuracy
  - ask: Accuracy of flagging nothing
    answer: m.negatives / m.n
    symbol: \text{accuracy}
    explain: Flagging nothing is right for every {{ s.negative_case }} and wrong for every {{ s.positive_case }}.
    mistakes:
      - id: minority-for-baseline
        answer: m.prevalence
        say: That is the share that flagging nothing gets wrong. It is right about all {{ s.negatives(m.negatives) }}.
      - id: baseline-half
        answer: 0.5
        say: That is a coin toss. Flagging nothing is right about all {{ s.negatives(m.negatives) }}.
  - ask: Sensitivity of the {{ s.tool }}
    answer: m.sensitivity
  - ask: Which conclusion do these numbers support?
    choices:
      - text: The choice turns on what a miss costs compared with a false alarm.
        correct: true
      - text: The choice turns on whether the gap in accuracy holds in a larger sample.
        name: Expecting more data to make accuracy a fair judge
        say: Accuracy counts a miss and a false alarm alike, however large the sample, so it cannot settle the choice.
      - text: The rule with the higher accuracy is the better one to use.
        mistake: accuracy-alone
        name: Judging by accuracy alone
        say: Accuracy counts a miss and a false alarm alike. Flagging nothing wins on it while missing all {{ s.positives(positives) }}.
      - text: The {{ s.tool }} does no better than chance at telling the two classes apart.
        name: Taking low accuracy to mean no information
        say: It flags {{ m.sensitivity | percent }} of the {{ s.positive_cases }} and only {{ m.fpr | percent }} of the others, which is far from chance.
      - text: The rule with the higher sensitivity is the better one to use.
        name: Judging by sensitivity alone
        say: By that standard, flagging everything would be best. False alarms have a cost too.
    explain: The {{ s.tool }} avoids {{ tp }} misses at the price of {{ fp }} false alarms, and accuracy cannot say whether that is a good trade.

solution:
  method: Find the {{ s.tool }}'s counts, then set its accuracy beside that of a rule which uses no information at all.
  interpretation: |
    Flagging nothing is more accurate ({{ m.baseline | percent }} against {{ m.accuracy | percent }}), yet it finds none of
    the {{ s.positives(positives) }}, where the {{ s.tool }} finds {{ tp }}. With a miss, {{ s.miss }}; with a false alarm,
    {{ s.false_alarm }}. The {{ s.tool }} is worth keeping if a miss costs more than about {{ (fp / tp) | places(1) }} false alarms.

examples:
  - given: {n: 1000, positives: 40, tp: 32, fp: 70}
    answers: [0.922, 0.96, 0.8, The choice turns on what]
