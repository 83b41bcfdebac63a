title: "Case study: how far down the list to go"
difficulty: 3

draw:
  s: story(tool="model", field="insurance")
  g: typical_gains(size=pick(400, 500, 1000), groups=5)
  cost: pick(20, 25, 40, 50, 60)
  value: 10 * round(cost * pick(0.6, 0.7, 1, 1.2, 1.7, 2, 3) / g.prevalence / 10)
  best: g.best_depth(value, cost)
  everyone: g.profit(5, value, cost)
  scale: pick(10, 20, 25, 50)

require:
  - 1 <= best <= 4

expect:
  - g.profit(best, value, cost) > max(everyone, 0)

focus: contact-cost-on-false-alarms

question: |
  {{ s.intro }} You are advising {{ s.reader }}, who proposes to follow up every {{ s.case }} so that no {{ s.positive_case }} is missed.

  A follow-up costs {{ cost | money }}. Following up {{ s.a_positive_case }} is worth {{ value | money }} on average, before
  that cost, and following up any other {{ s.case }} is worth nothing. Your assistant scored {{ s.count(g.n) }} that were not used
  to fit the model, and cut them into five equal groups. Only whole groups can be followed up.

  {{ g | table }}

  Next year there will be about {{ s.count(scale * g.n) }}, which you may assume are like these.

parts:
  - ask: Lift of group 1
    answer: g.group_lift(1)
  - ask: Profit on this sample from following up every {{ s.case }}, in dollars, with a loss as a negative number
    answer: everyone
    places: 0
  - ask: Number of groups to follow up for the greatest profit
    answer: best
    points: 2
    mistakes:
      - id: losing-group-taken
        name: Taking a group that costs more than it brings in
        answer: best + 1
        say: That finds more {{ s.positive_cases }}, but group {{ best + 1 }} costs more than it brings in.
      - id: losing-group-taken
        name: Taking a group that costs more than it brings in
        answer: 5
        say: That finds every {{ s.positive_case }}, but each group after group {{ best }} loses money.
  - ask: Expected profit next year from following up that share of {{ s.cases }}, in dollars
    id: yearly
    answer: scale * g.profit(best, value, cost)
    symbol: \text{next year}
    places: 0
    explain: Next year has {{ scale }} times as many {{ s.cases }} as the sample.
    mistakes:
      - id: sample-not-scaled
        name: Giving the sample's result for the population's
        answer: g.profit(best, value, cost)
        say: That is the profit on the {{ s.count(g.n) }} in the sample. Next year has {{ scale }} times as many.
  - ask: In five or six sentences, and without technical terms, give {{ s.reader }} your recommendation.
    points: 5
    lines: 9
    model: |
      I recommend following up only the {{ g.depth(best) | percent }} of {{ s.cases }} that the model scores highest. In our test on
      {{ s.count(g.n) }}, those {{ g.taken(best) }} follow-ups reached {{ g.found(best) }} of the {{ s.positives(g.positives) }}
      ({{ g.gains[best - 1] | percent(0) }}). At next year's volume, that would earn about {{ yearly | money }} after costs, whereas following up every
      {{ s.case }} would {% if everyone == 0 %}only break even{% else %}{{ "earn" if everyone > 0 else "lose" }} about {{ abs(scale * everyone) | money }}{% endif %}.
      We would miss the other {{ (1 - g.gains[best - 1]) | percent(0) }}, but they are spread so thinly that finding them costs more than it
      brings in. These figures rest on one sample and on the {{ value | money }} estimate, so I suggest reviewing the results after a quarter.
    checklist:
      - Opens with a clear recommendation, as a share or number of {{ s.cases }}
      - Compares its profit with that of following up every {{ s.case }}, in dollars
      - Says how many {{ s.positive_cases }} are reached, and why it is right to miss the rest
      - Names an assumption or limit, such as the single sample or the estimated value
      - Avoids terms such as lift, gain and precision, or explains them

solution:
  method: Judge each group by what it adds, since a group is worth following up only if it pays for itself. Then scale up to next year.
  check: |
    A group pays when its rate of {{ s.positive_cases }} is above {{ cost }}/{{ value }}, or {{ (cost / value) | percent }}. Group {{ best }} has
    {{ (g.counts[best - 1] / g.size) | percent }}, and group {{ best + 1 }} has {{ (g.counts[best] / g.size) | percent }}.
  interpretation: |
    The gain curve rises all the way to 100%, so it cannot say where to stop. The costs do: stop where the curve becomes too
    flat to pay, here after {{ g.depth(best) | percent }} of the {{ s.cases }}.

    {{ gain_chart(g) }}

examples:
  - given: {g: "gains_from(200, [48, 24, 15, 9, 4])", cost: 40, value: 450, scale: 20}
    answers: [2.4, 5000, 2, 328000]
