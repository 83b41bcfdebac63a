title: Log loss, and a forecast that is sure
difficulty: 2

draw:
  s: story(tool="model", common=true)
  first: scores_among(2, 2, [0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9])
  forecast: pick(0, 0, 0.01, 0.02)
  happened: pick(true, true, false)
  all: scores_from(first.positive_scores + ([forecast] if happened else []), first.negative_scores + ([] if happened else [forecast]))
  fifth: forecast if happened else 1 - forecast

require:
  - first.auc > 0.5 and first.log_loss < 0.9

expect:
  - undefined(all.log_loss) == (happened and forecast == 0)

focus: probability-of-wrong-class

question: |
  {{ s.intro }} Each score is the model's probability that the {{ s.case }} is in the positive class. Use natural logarithms, and
  take the probabilities exactly as they stand.

  {{ first | table("case") }}

parts:
  - ask: Mean log loss of these four {{ s.cases }}
    answer: first.log_loss
    points: 2
  - ask: |
      A fifth {{ s.case }} has a score of {{ forecast }}, and turns out to be
      {{ s.a_positive_case if happened else s.a_negative_case }}. Find the mean log loss of all five.
    answer: all.log_loss
    hint:
      - What probability did the model give to the class that the fifth {{ s.case }} turned out to have?
      - Add that $-\ln q$ to the total loss of the other four, and divide by 5.
    mistakes:
      - id: new-case-left-out
        name: Leaving a case out of a mean
        answer: first.log_loss
        say: That is the mean of the first four. The fifth {{ s.case }} counts too.
      - id: new-case-alone
        name: Giving one case's loss for the mean
        answer: -ln(fifth) if fifth else all.log_loss
        say: That is the fifth {{ s.case }}'s loss alone. Average it with the other four.
      - id: new-case-left-out
        name: Leaving a case out of a mean
        answer: (first.log_loss - ln(fifth)) / 2 if fifth else all.log_loss
        say: That gives the fifth {{ s.case }} as much weight as the other four together.
      - id: new-case-left-out
        name: Leaving a case out of a mean
        answer: (first.log_loss - ln(fifth)) / 5 if fifth else all.log_loss
        say: That adds the fifth loss to the others' mean. Add it to their total.
      - id: probability-of-wrong-class
        answer: (4 * first.log_loss - ln(1 - fifth)) / 5 if fifth < 1 else undefined
        say: The fifth {{ s.case }} {{ s.was_positive if happened else s.was_negative }}, so $q = {{ "p" if happened else "1 - p" }}$.

solution:
  method: For each {{ s.case }}, find the probability that the model gave to what really happened. Take the negative of its logarithm, and average those.
  counts: Two of the first four {{ s.cases }} {{ s.were_positive }}, so for them $q = p$. For the other two, $q = 1 - p$.
  check: |
    A sum of logarithms is the logarithm of a product. The four values of $q$ in (a) multiply to {{ exp(-4 * first.log_loss) }}, and
    $-\ln({{ exp(-4 * first.log_loss) }})/4 \approx {{ first.log_loss | places(4) }}$.
  interpretation: |
    {% if not happened %}The fifth forecast was confident and right, so it adds {{ "no" if forecast == 0 else "almost no" }} loss and the mean falls. Had it
    been wrong, its loss would have {{ "had no limit" if forecast == 0 else "outweighed the other four together" }}.
    {% elif forecast == 0 %}The model called the fifth outcome impossible, and it happened. No number of good forecasts can make up for that.
    Software that prints a large finite value has quietly replaced the 0 with a tiny number.
    {% else %}One confident miss lifts the log loss from {{ first.log_loss | places(2) }} to {{ all.log_loss | places(2) }}.
    {% endif %}Log loss punishes misplaced certainty far harder than accuracy or the Brier score does.

examples:
  - given: {first: "scores_from([.9, .65], [.1, .2])", forecast: 0, happened: true}
    answers: [0.2162, undefined]
  - given: {first: "scores_from([.9, .65], [.1, .2])", forecast: 0.01, happened: true}
    answers: [0.2162, 1.0940]
