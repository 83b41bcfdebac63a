title: No cases at all
difficulty: 1

draw:
  s: story()
  months: pick([["January", "February", "March"], ["April", "May", "June"], ["July", "August", "September"]])
  m: matrix(tp=0, fp=0, fn=0, tn=0)
  thin: matrix(tp=pick(0, 1, 2), fp=pick(0, 1, 2), fn=pick(0, 1, 2), tn=between(0, 6))
  busy: matrix(tp=between(1, 5), fp=between(0, 4), fn=between(0, 3), tn=between(8, 24))
  order: shuffle(m, thin, busy)
  a: order[0].as_given(months[0] ~ ":")
  b: order[1].as_given(months[1] ~ ":")
  c: order[2].as_given(months[2] ~ ":")
  gap: 0 if a.n == 0 else 1 if b.n == 0 else 2
  asked: pick(gap, 0, 1, 2)
  closer: ([a, b, c][asked])
  quarter: matrix(thin.tp + busy.tp, thin.fp + busy.fp, thin.fn + busy.fn, thin.tn + busy.tn).as_given("The quarter:")

require:
  - thin.n > 0 and thin.accuracy != busy.accuracy

expect:
  - undefined(m.accuracy) and undefined(m.prevalence) and undefined(m.sensitivity) and undefined(m.precision)
  - undefined(a.accuracy) == (gap == 0) and undefined(b.accuracy) == (gap == 1) and undefined(c.accuracy) == (gap == 2)
  - undefined(closer.sensitivity) == (closer.positives == 0) and undefined(closer.precision) == (closer.flagged == 0)

focus: one-for-undefined

question: |
  {{ s.intro }} A dashboard reports on one small segment of the {{ s.cases }}, month by month. These are the counts behind it.

  | Month | TP | FP | FN | TN |
  |:--|:-:|:-:|:-:|:-:|
  {% for each in order %}
  | {{ months[loop.index - 1] }} | {{ each.tp }} | {{ each.fp }} | {{ each.fn }} | {{ each.tn }} |
  {% endfor %}

parts:
  - ask: Accuracy in {{ months[0] }}
    answer: a.accuracy
  - ask: Accuracy in {{ months[1] }}
    answer: b.accuracy
  - ask: Accuracy in {{ months[2] }}
    answer: c.accuracy
  - ask: Sensitivity in {{ months[asked] }}
    answer: closer.sensitivity
  - ask: Precision in {{ months[asked] }}
    answer: closer.precision
  - ask: Accuracy over the whole quarter
    answer: quarter.accuracy
    hint: Add up the counts of the three months, and then divide once.
    mistakes:
      - id: monthly-rates-averaged
        name: Averaging rates instead of pooling counts
        answer: (thin.accuracy + busy.accuracy) / 2
        say: That averages the monthly rates, though the months differ in size. Add up the counts first.
      - id: monthly-rates-averaged
        answer: (thin.accuracy + busy.accuracy) / 3
        say: That averages the monthly rates, with a 0 for {{ months[gap] }}. Add up the counts first.
      - id: monthly-rates-averaged
        answer: (thin.accuracy + busy.accuracy + 1) / 3
        say: That averages the monthly rates, with a 1 for {{ months[gap] }}. Add up the counts first.
      - id: empty-month-spoils-the-total
        name: Calling a pooled rate undefined because one part is empty
        answer: m.accuracy
        say: An empty month adds nothing to the counts, and the quarter as a whole has {{ s.cases }}.

solution:
  method: For each rate, add up the group that it is taken over, and see that it is not empty before dividing.
  counts: Set out each month with its totals. The quarter's counts are the sums of the months'.
  interpretation: |
    The dashboard should say "no {{ s.cases }} in {{ months[gap] }}". Making no errors in an empty month is not an
    accuracy of 100%, and getting none right is not 0%. Either number would distort an average of the monthly rates.
    Pooling the counts avoids the question: over the quarter, {{ quarter.accuracy.words }}.

examples:
  - given: {thin: "matrix(tp=0, fp=1, fn=0, tn=3)", busy: "matrix(tp=3, fp=1, fn=1, tn=15)", order: "[thin, m, busy]", asked: 1}
    answers: [0.75, undefined, 0.9, undefined, undefined, 0.875]
  - given: {thin: "matrix(tp=0, fp=1, fn=0, tn=3)", busy: "matrix(tp=3, fp=1, fn=1, tn=15)", order: "[m, busy, thin]", asked: 2}
    answers: [undefined, 0.9, 0.75, undefined, 0, 0.875]
