title: Critique a pilot in which flags were acted on
difficulty: 3

draw:
  settings:
    - {firm: A life insurer, cases: policies, event: lapse, happened: lapsed, action: a retention call, actions: calls}
    - {firm: A liability insurer, cases: claims, event: go to court, happened: went to court, action: an early offer, actions: offers}
    - {firm: A home insurer, cases: accounts, event: fall into arrears, happened: fell into arrears, action: a reminder, actions: reminders}
  setting: pick(settings)
  finds: pick(true, true, false)
  helps: pick(true, false)
  size: pick(800, 1000, 1200)
  others: pick(6000, 8000, 10000)
  base: between(0.08, 0.12, step=0.002)
  other_events: round(others * base)
  events_left_alone: round(size * base * (between(2.5, 3.5, step=0.1) if finds else between(0.97, 1.05, step=0.01)))
  events_after_action: round(events_left_alone * (between(0.35, 0.55, step=0.01) if helps else between(0.96, 0.98, step=0.01)))

expect:
  # The lesson's rule for chance must give the verdict, with room to spare.
  - (events_left_alone - events_after_action) / sqrt(events_left_alone + events_after_action) > 2.5 if helps else events_left_alone - events_after_action < sqrt(events_left_alone + events_after_action)

focus: judged-after-acting

question: |
  {{ setting.firm }} has a model that flags {{ setting.cases }} as likely to {{ setting.event }}. In a pilot, a random half of the flagged {{ setting.cases }} got
  {{ setting.action }}, which is meant to prevent that.

  | Group | {{ setting.cases | capitalize }} | {{ setting.happened | capitalize }} |
  |:--|--:|--:|
  | Flagged, and got {{ setting.action }} | {{ size }} | {{ events_after_action }} |
  | Flagged, and left alone | {{ size }} | {{ events_left_alone }} |
  | Not flagged, and left alone | {{ others }} | {{ other_events }} |

  Your assistant plans to judge both the model and the {{ setting.actions }} by one comparison: {{ (events_after_action / size) | percent(1) }} in the first row against
  {{ (other_events / others) | percent(1) }} in the last.

parts:
  - ask: Estimate the model's precision in picking {{ setting.cases }} that will {{ setting.event }} if nothing is done.
    id: precision
    answer: events_left_alone / size
    unit: rate
    hint: Use flagged {{ setting.cases }} whose outcome nobody tried to change.
    mistakes:
      - {id: judged-after-acting, name: Judging flags after acting on them, answer: events_after_action / size, say: "Those got {{ setting.action }}, which may have changed the outcome."}
      - {name: Pooling cases that were acted on with the rest, answer: (events_after_action + events_left_alone) / (2 * size), say: "Half of those got {{ setting.action }}, which may have changed the outcome."}
  - ask: Estimate how many fewer {{ setting.cases }} {{ setting.event }} for every 100 {{ setting.actions }}.
    id: prevented
    answer: 100 * (precision - events_after_action / size)
    places: 1
    or_undefined: false
    hint: Compare the two groups that differ only by chance and by the {{ setting.actions }}.
    mistakes:
      - {name: Comparing groups that were not alike, answer: 100 * abs(other_events / others - events_after_action / size), say: "That compares flagged with unflagged {{ setting.cases }}, which may differ in risk from the start."}
      - {name: Giving a relative change for an absolute one, answer: 100 * (1 - events_after_action / events_left_alone), say: "That is the fall as a percentage of the events, and not for every 100 {{ setting.actions }}."}
  - ask: In four or five sentences, critique the assistant's plan. Say what the pilot shows about the model and about the {{ setting.actions }}, and what to do next.
    points: 4
    lines: 7
    hint:
      - The first and last rows differ in two ways. Find two pairs of rows that differ in just one.
      - In two groups of the same size, chance seldom parts the counts by more than twice the square root of their sum.
    model: |
      The assistant's two groups differ both in being flagged and in getting {{ setting.action }}, so the comparison cannot separate the two effects. Among those left alone,
      {{ precision | percent(1) }} of the flagged {{ setting.cases }} {{ setting.happened }} against {{ (other_events / others) | percent(1) }} of the rest, so the model
      {{ "does find the risky ones" if finds else "does about as well as picking at random" }}. Between the two random halves, the rate was {{ (events_after_action / size) | percent(1) }} with
      {{ setting.action }} and {{ precision | percent(1) }} without, {{ "so the " ~ setting.actions ~ " clearly help" if helps else "a gap small enough to be chance" }}.
      {% if finds and helps %}
      Keep the model and extend the {{ setting.actions }} to its flags, provided that preventing about {{ round(prevented) }} in 100 covers their cost.
      {% elif finds %}
      Keep the model, but try another way of acting on its flags before spending more on {{ setting.actions }}.
      {% elif helps %}
      Go on with the {{ setting.actions }} if they cover their cost, but rebuild the model, so that they reach the {{ setting.cases }} most at risk.
      {% else %}
      Extend neither: rebuild the model, and then test the {{ setting.actions }} again on {{ setting.cases }} that really are at risk.
      {% endif %}
    checklist:
      - Says that the assistant's comparison mixes the effect of the {{ setting.actions }} with the model's choice of {{ setting.cases }}
      - Uses the two groups left alone to show that the model {{ "finds higher risks" if finds else "does not find higher risks" }}
      - Uses the two flagged halves to show that the {{ setting.actions }} {{ "help" if helps else "have no clear effect" }}
      - Advises {{ "keeping" if finds else "rebuilding or dropping" }} the model, and {{ "going on with" if helps else "changing, retesting or stopping" }} the {{ setting.actions }}

solution:
  method: There are two questions, and each needs its own pair of rows, alike in all but one respect.
  interpretation: |
    When acting on a flag can change the outcome, each success looks like a false alarm. A random group of flags that is left alone lets
    you judge the model and the action separately.

examples:
  - given: {finds: true, helps: true, size: 1000, others: 8000, other_events: 800, events_left_alone: 300, events_after_action: 135}
    answers: [0.3, 16.5]
