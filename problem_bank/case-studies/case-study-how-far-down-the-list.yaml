title: "Case study: how far down the list to go"
difficulty: 3

draw:
  s: story(tool="model", field="insurance")
  g: typical_gains(size=pick(400, 500, 1000), groups=5)
  cost: cost_near(s.false_alarm_cost)
  value: roughly(cost * pick(0.6, 0.7, 1, 1.2, 1.7, 2, 3) / g.prevalence)
  best: g.best_depth(value, cost)
  everyone: g.profit(5, value, cost)
  scale: pick(10, 20, 25, 50)

require:
  - 1 <= best <= 4
  - s.miss_cost / 3 <= value <= 3 * s.miss_cost
  # The plans stay apart when the model answer rounds them.
  - roughly(scale * g.profit(best, value, cost)) != roughly(scale * everyone)

expect:
  - g.profit(best, value, cost) > max(everyone, 0)

focus: contact-cost-on-false-alarms

question: |
  {{ s.intro }} You are advising {{ s.reader }}, who proposes {{ s.an_action }} for every {{ s.case }}, so that no {{ s.target }} is missed.

  Each {{ s.action }} costs {{ cost | money }}. For {{ s.a_target }}, the {{ s.action }} is worth {{ value | money }} on average, before
  that cost, and for any other {{ s.case }} it is worth nothing. Your assistant scored {{ s.count(g.n) }} that were not used
  to fit the model, and cut them into five equal groups. Only whole groups can be taken.

  {{ g | table }}

  Next year there will be about {{ s.count(scale * g.n) }}, which you may assume are like these.

parts:
  - ask: Lift of group 1
    answer: g.group_lift(1)
  - ask: Profit on this sample from {{ s.an_action }} for every {{ s.case }}, with a loss as a negative number
    answer: everyone
    places: 0
    unit: dollars
  - ask: Number of groups to take for the greatest profit
    answer: best
    points: 2
  - ask: Expected profit next year from taking the same share of {{ s.cases }} as in (c)
    id: yearly
    answer: scale * g.profit(best, value, cost)
    symbol: \text{next year}
    places: 0
    hint: Find the profit on the sample from the groups in (c). How many times larger is next year?
    unit: dollars
    explain: Next year has {{ scale }} times as many {{ s.cases }} as the sample.
    mistakes:
      - id: sample-not-scaled
        name: Giving the sample's result for the population's
        answer: g.profit(best, value, cost)
        say: That is the profit on the {{ s.count(g.n) }} in the sample. Next year has {{ scale }} times as many.
      - id: other-plan-priced
        answer: scale * everyone
        say: That is next year's profit from taking every {{ s.case }}.
      - id: contact-cost-left-out
        answer: scale * value * g.found(best)
        say: That is the value alone. The {{ s.actions }} have to be paid for.
      - id: contact-cost-on-false-alarms
        answer: scale * (value * g.found(best) - cost * (g.taken(best) - g.found(best)))
        say: That charges only for the {{ s.actions }} that bring nothing. All of them have to be paid for.
      - id: not-cumulative
        answer: scale * g.margins(value, cost)[best - 1]
        say: That counts group {{ best }} alone. The groups above it are taken too.
      - id: wrong-baseline
        name: Comparing with the wrong plan
        answer: scale * (g.profit(best, value, cost) - everyone)
        say: That is the advantage over taking every {{ s.case }}. Give the profit itself.
      - id: wrong-depth
        name: Taking another share of the ranking
        answer: scale * g.profit(max(best - 1, 1), value, cost)
        say: That stops one group short of the most profitable depth.
      - id: wrong-depth
        name: Taking another share of the ranking
        answer: scale * g.profit(best + 1, value, cost)
        say: That goes one group past the most profitable depth.
  - ask: In five or six sentences, and without technical terms, give {{ s.reader }} your recommendation.
    points: 5
    lines: 9
    hint:
      - Open with the share of {{ s.cases }} to take, and what that earns beside the proposal.
      - Then say what is given up, why that is right, and what your figures assume.
    model: |
      I recommend {{ s.actions }} for only the {{ g.depth(best) | percent }} of {{ s.cases }} that the model scores highest. In our test on
      {{ s.count(g.n) }}, that group held {{ g.found(best) }} of the {{ s.positives(g.positives) }}
      ({{ g.gains[best - 1] | percent(0) }}). At next year's volume, that would earn about {{ yearly | roughly | money }} after costs, whereas taking every
      {{ s.case }} would {% if everyone == 0 %}only break even{% else %}{{ "earn" if everyone > 0 else "lose" }} about {{ abs(scale * everyone) | roughly | money }}{% endif %}.
      We would miss the other {{ 100 - round(100 * g.gains[best - 1]) }}%, but they are spread so thinly that reaching them costs more than it
      brings in. These figures rest on one sample and on the {{ value | money }} estimate, so I suggest reviewing the results after a quarter.
    checklist:
      - Opens with a clear recommendation, as a share or number of {{ s.cases }}
      - Compares its profit with that of taking every {{ s.case }}, in dollars
      - Says how many {{ s.targets }} are reached, and why it is right to miss the rest
      - Names an assumption or limit, such as the single sample or the estimated value
      - Avoids terms such as lift, gain and precision, or explains them

solution:
  method: Judge each group by what it adds, since a group is worth taking only if it pays for itself. Then scale up to next year.
  check: |
    A group pays when its rate of {{ s.positive_cases }} is above {{ cost }}/{{ value }}, or {{ (cost / value) | percent }}. Group {{ best }} has
    {{ (g.counts[best - 1] / g.size) | percent }}, and group {{ best + 1 }} has {{ (g.counts[best] / g.size) | percent }}.
  interpretation: |
    The gain curve rises all the way to 100%, so it cannot say where to stop. The costs do: stop where the curve becomes too
    flat to pay, here after {{ g.depth(best) | percent }} of the {{ s.cases }}.

    {{ gain_chart(g) }}

examples:
  - given: {s: story("policy-lapse"), g: "gains_from(200, [48, 24, 15, 9, 4])", cost: 40, value: 450, scale: 20}
    answers: [2.4, 5000, 2, 328000]
