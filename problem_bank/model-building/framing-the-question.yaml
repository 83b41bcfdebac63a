title: From a manager's worry to a target
difficulty: 1

draw:
  # In each setting the outcomes are a yes or no, a count and an amount, in that order.
  settings:
    - firm: an auto insurer
      worries:
        - Too many customers leave us when their year is up.
        - Our drivers seem to have accidents more often than they did.
        - Accidents are no more common, but each one hurts us more.
      targets: [Whether a policy is renewed, The number of claims on a policy in a year, The cost of a claim]
      rows: [policy that was offered renewal, policy for one year, closed claim]
      levers: [renewal discount, safe-driving reward, repair shop]
      predictor: The driver's age
    - firm: a health plan
      worries:
        - Too many members drop us when enrollment opens.
        - Our members keep turning up at the emergency room.
        - Admissions are flat, yet our hospital bill keeps growing.
      targets: [Whether a member enrolls again, The number of emergency visits by a member in a year, The cost of a hospital stay]
      rows: [member who could enroll again, member for one year, completed hospital stay]
      levers: [enrollment offer, care program, hospital contract]
      predictor: The member's age
    - firm: an equipment leasing company
      worries:
        - Too many customers walk away when their lease ends.
        - Our machines seem to be forever breaking down.
        - Breakdowns are no more common, but the workshop is over budget.
      targets: [Whether a lease is extended, The number of breakdowns of a machine in a year, The cost of a repair]
      rows: [lease that reached its end, machine for one year, completed repair]
      levers: [extension offer, service schedule, parts supplier]
      predictor: The machine's age
  s: pick(settings)
  goal: between(0, 2)
  kind: pick("descriptive", "predictive", "prescriptive")

question: |
  You are an actuary at {{ s.firm }}. A manager says:

  *"{{ s.worries[goal] }}
  {% if kind == "descriptive" %}
  To begin with, show me how this has differed between regions over the last three years."*
  {% elif kind == "predictive" %}
  To begin with, tell me what we should expect next year, case by case, if we carry on as we are."*
  {% else %}
  To begin with, work out which {{ s.levers[goal] }} we should use in each case to get the best result."*
  {% endif %}

parts:
  - ask: Which kind of analytics does the manager want to begin with?
    hint: Does the request look back, look ahead, or ask what to do?
    shuffle: false
    choices:
      - text: Descriptive
        correct: kind == "descriptive"
        name: &kind Mistaking the kind of analytics
        say: Descriptive analytics only summarizes what has happened. This request goes further.
      - text: Predictive
        correct: kind == "predictive"
        name: *kind
        say: Predictive analytics estimates outcomes that are not yet known, and stops there. Read the request again.
      - text: Prescriptive
        correct: kind == "prescriptive"
        name: *kind
        say: Prescriptive analytics chooses among actions. The manager has not asked you to choose one.
    explain: A summary of the past is descriptive, a forecast is predictive, and a choice among actions is prescriptive.
  - ask: You will build a model to address the manager's worry. Which target variable suits it best?
    hint: Find the outcome that would have to improve for the worry to go away.
    choices:
      - text: '{{ s.targets[0] }}'
        correct: goal == 0
        name: &target Choosing a target that answers another question
        say: That measures whether customers stay, which is not this manager's worry.
      - text: '{{ s.targets[1] }}'
        correct: goal == 1
        name: *target
        say: That measures how often things go wrong, which is not this manager's worry.
      - text: '{{ s.targets[2] }}'
        correct: goal == 2
        name: *target
        say: That measures how much each event costs, which is not this manager's worry.
      - text: '{{ s.predictor }}'
        name: Taking a predictor for the target
        say: That is known in advance. It may help to predict the outcome, but it is not the outcome.
    explain: The target is the outcome that the manager wants to change.
  - ask: Restate the worry as a modeling problem, and give one question that you would ask before you start.
    points: 3
    hint: Say what one row of the data is, what is predicted, from what, and how the result would be used.
    model: |
      With one row for each {{ s.rows[goal] }}, predict {{ s.targets[goal] | lower }} from what is known beforehand.
      {{ ["The target is a yes or a no, so this is classification.", "The target is a count, so this is regression.", "The target is an amount, so this is regression."][goal] }}
      The predictions would show where a different {{ s.levers[goal] }} is most worth trying. I would ask whether
      products or procedures have changed, since older data may not represent next year.
    checklist:
      - Names a measurable target, and says whether the task is classification or regression
      - Says what one row of the data stands for
      - Ties the predictions to a business decision
      - Asks a relevant question about the data, the constraints or the measure of success

solution:
  method: Separate the worry, which points to the target, from the request, which says what kind of work is wanted.
  interpretation: |
    One worry can call for all three kinds of work in turn: describe the past, predict each case, and then choose an
    action. The last needs evidence of what an action *changes*, such as a trial of each {{ s.levers[goal] }}.
  mistake: Modeling whichever column is easiest to get. An accurate model of the wrong target does not help the manager.

examples:
  - given: {s: "settings[0]", goal: 2, kind: '"predictive"'}
    answers: [Predictive, The cost of a claim]
