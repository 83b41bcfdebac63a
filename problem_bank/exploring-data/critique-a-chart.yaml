title: Find what is wrong with a chart
difficulty: 2

draw:
  settings:
    - {events: claims, cases: policies, factor: region, levels: [Coast, Hills, Metro, Plains]}
    - {events: lapses, cases: policies, factor: sales channel, levels: [Agent, Bank, Broker, Online]}
    - {events: returns, cases: orders, factor: department, levels: [Garden, Home, Sports, Toys]}
  s: pick(settings)
  flaw: between(0, 2)
  sizes: vector([2000, 3000, 4000, 5000] if flaw == 1 else shuffle(2000, 3000, 5000, 8000))
  rates: vector(sample(range(81, 90), 4)) / 10 if flaw == 1 else vector(sample(range(50, 130, 5), 4)) / 10
  events: round(sizes * rates / 100)
  years: ["Year 1", "Year 2", "Year 3", "Year 4"]
  names: years if flaw == 1 else s.levels
  high: where(range(4), rates == max(rates))[0]
  low: where(range(4), rates == min(rates))[0]
  busiest: where(range(4), events == max(events))[0]
  label: (s.events | capitalize) ~ " per 100 " ~ s.cases

require:
  - distinct(events[0], events[1], events[2], events[3])
  - flaw != 0 or busiest != high
  - flaw != 1 or max(rates) - min(rates) >= 0.6

focus: counts-for-rates

question: |
  Your assistant made this chart to show how the rate of {{ s.events }} differs by {{ "year" if flaw == 1 else s.factor }}.

  {% if flaw == 0 %}
  {{ bar_chart(names, events, s.factor | capitalize, s.events | capitalize) }}
  {% elif flaw == 1 %}
  {{ line_chart(names, rates, "", label, y_range=[8, 9]) }}
  {% else %}
  {{ line_chart(names, rates, s.factor | capitalize, label, y_range=[0, 15]) }}
  {% endif %}

  The caption reads, "{{ [names[busiest] ~ " is our worst " ~ s.factor, "The rate in " ~ names[high] ~ " was several times that in " ~ names[low], "The rate trends " ~ ("up" if rates[1] > rates[0] else "down") ~ " on the way from " ~ names[0] ~ " to " ~ names[1]][flaw] }}." These are the data.

  {{ [[""] + names, [s.cases | capitalize] + sizes, [s.events | capitalize] + events] | table }}

parts:
  - ask: The highest rate of {{ s.events }} divided by the lowest
    id: ratio
    answer: (events[high] / sizes[high]) / (events[low] / sizes[low])
    places: 2
    or_undefined: false
    hint: Divide each column's {{ s.events }} by its {{ s.cases }} first.
    explain: Per 100 {{ s.cases }}, the rates are {{ rates | places(1) | series }}.
    mistakes:
      - {id: counts-for-rates, name: Comparing counts for rates, answer: max(events) / min(events), say: "That compares counts, and the groups differ in size."}
      - {name: Turning a ratio upside down, answer: min(rates) / max(rates), say: Put the highest rate on top.}
  - ask: What in the chart led to the misleading caption?
    hint: Check what is plotted, where the vertical axis starts, and whether the horizontal axis has an order.
    choices:
      - {text: It plots totals for groups that differ in size, correct: flaw == 0, say: The vertical axis is already a rate.}
      - {text: Its vertical axis magnifies small differences, correct: flaw == 1, say: The vertical axis starts at 0.}
      - {text: It joins categories that have no natural order, correct: flaw == 2, say: "No line joins unordered categories here. Years have an order, and bars imply none."}
      - {text: Its vertical axis is on a logarithmic scale, say: Equal steps up this axis are equal amounts.}
  - ask: Explain the fault to your assistant, describe a better chart, and correct the caption.
    points: 3
    lines: 4
    hint: Say what a reader would wrongly believe, and what the data do show.
    model: >
      {% if flaw == 0 %}{{ names[busiest] }} has the most {{ s.events }} because it has many {{ s.cases }}, so its tall bar says little about risk. Plot a bar for each rate, with the number of {{ s.cases }} beside it.
      {% elif flaw == 1 %}The axis runs only from 8 to 9, so a small change fills the chart, and heights cannot be compared as ratios. Start it at 0, or point out the narrow scale.
      {% else %}The levels of {{ s.factor }} are merely in alphabetical order, and nothing lies between them, so the slopes mean nothing. Use bars, sorted by rate.
      {% endif %}A fair caption is "The rate runs from {{ min(rates) | places(1) }} per 100 {{ s.cases }} ({{ names[low] }}) to {{ max(rates) | places(1) }} ({{ names[high] }})."
    checklist:
      - '{{ ["Says that totals reflect size as well as risk", "Says that the narrow axis exaggerates the change", "Says that a line implies an order that the levels lack"][flaw] }}'
      - '{{ ["Proposes plotting rates", "Proposes an axis from 0, or a clear note of the scale", "Proposes bars or separate points"][flaw] }}'
      - Gives a caption that the rates support

solution:
  method: Work out what the data say, and then compare that with the impression that the chart gives.
  interpretation: Every value in the chart is plotted correctly, and it still misleads. A useful critique names the fault, its effect on the reader, and the remedy.

examples:
  - given: {flaw: 0, sizes: "vector([2000, 3000, 5000, 8000])", rates: "vector([12, 5, 8, 7])"}
    answers: [2.4, It plots totals]
