title: An odds ratio, and what the design allows
difficulty: 2

draw:
  settings:
    - {people: nurses, exposure: night work, disease: migraine}
    - {people: factory workers, exposure: use of solvents, disease: hand eczema}
    - {people: children, exposure: a dog in the home, disease: asthma}
    - {people: office workers, exposure: use of a standing desk, disease: chronic back pain}
  setting: pick(settings)
  design: pick("cohort", "cohort", "case-control", "case-control", "survey")
  empty: pick("", "", "", "", "", "", "", "a", "b", "c", "c")
  cells: '[between(4, 24), between(10, 50), between(6, 30), between(50, 130)]'
  a: 0 if empty == "a" else cells[0]
  b: 0 if empty == "b" else cells[1]
  c: 0 if empty == "c" else cells[2]
  d: cells[3]
  case_odds: a / c
  noncase_odds: b / d
  OR: case_odds / noncase_odds

require:
  # Nobody would follow an exposed group of a handful, so only a search for controls finds no one healthy and exposed.
  - b > 0 or design == "case-control"
  - a * b * c == 0 or 0.25 <= a * d / (b * c) <= 0.75 or 1.4 <= a * d / (b * c) <= 8

expect:
  - undefined(case_odds) == (c == 0)
  - undefined(OR) == (b * c == 0)

question: |
  Researchers studied {{ setting.exposure }} (the exposure) and {{ setting.disease }} (the disease).
  {% if design == "cohort" %}
  They enrolled {{ a + b + c + d }} {{ setting.people }} who were free of the disease, recorded who was exposed, and examined them all five years later.
  {% elif design == "case-control" %}
  They enrolled {{ a + c }} {{ setting.people }} who had just been diagnosed and {{ b + d }} who were free of the disease, and asked each about past exposure.
  {% else %}
  They enrolled {{ a + b + c + d }} {{ setting.people }} at random, and at a single visit recorded who was exposed and who had the disease.
  {% endif %}

  | Group | Disease | No disease |
  |:--|--:|--:|
  | Exposed | {{ a }} | {{ b }} |
  | Unexposed | {{ c }} | {{ d }} |

parts:
  - ask: The odds of exposure among those with the disease
    answer: case_odds
    places: 3
    hint: Stay in one column. Odds set those who were exposed against those who were not.
    explain: Of those with the disease, {{ a }} {{ a | agree("was", "were") }} exposed and {{ c }} {{ c | agree("was", "were") }} not.
    mistakes:
      - {id: share-for-odds, name: Giving a share for the odds, answer: a / (a + c), say: That is the share who were exposed. Odds divide by those who were not.}
      - {id: odds-along-the-row, name: Giving the odds of disease for the odds of exposure, answer: a / b, say: That is the odds of disease among the exposed. Stay in the first column.}
      - {id: ratio-upside-down, name: Turning a ratio upside down, answer: c / a, say: That is the odds against exposure.}
  - ask: The odds of exposure among those without it
    answer: noncase_odds
    places: 3
    hint: Do the same in the other column.
    explain: Of those without the disease, {{ b }} {{ b | agree("was", "were") }} exposed and {{ d }} were not.
    mistakes:
      - {id: share-for-odds, name: Giving a share for the odds, answer: b / (b + d), say: That is the share who were exposed. Odds divide by those who were not.}
      - {id: odds-along-the-row, name: Giving the odds of disease for the odds of exposure, answer: c / d, say: That is the odds of disease among the unexposed. Stay in the second column.}
      - {id: ratio-upside-down, name: Turning a ratio upside down, answer: d / b, say: That is the odds against exposure.}
  - ask: The odds ratio for the exposure and the disease
    answer: OR
    places: 2
    hint: Divide the odds among those with the disease by the odds among those without. Look at each denominator first.
    explain: >-
      {% if c == 0 %}Nobody with the disease was unexposed, so the first odds do not exist.
      {%- elif b == 0 %}Nobody without the disease was exposed, so the odds in the denominator are 0.
      {%- elif a == 0 %}The numerator is 0 but the denominator is not, so the ratio is a measured 0.
      {%- else %}The odds among those without the disease go in the denominator.{% endif %}
    mistakes:
      - {id: ratio-upside-down, name: Turning a ratio upside down, answer: b * c / (a * d), say: That is upside down. The odds among those with the disease go on top.}
      - {id: relative-risk-for-odds-ratio, name: Giving the relative risk for the odds ratio, answer: (a / (a + b)) / (c / (c + d)), say: "That compares the shares with the disease in the two rows, and not odds."}
      - {id: share-for-odds, name: Giving a share for the odds, answer: (a / (a + c)) / (b / (b + d)), say: "That compares the shares who were exposed, and not the odds."}
  - ask: What kind of study is this, and can its design measure the risk of getting the disease?
    hint: Were people chosen because they had the disease? If not, were they followed over time?
    choices:
      - {text: "Cohort: it can, since it counts new cases in groups that it follows", correct: design == "cohort", name: &name Mistaking the design of a study, say: A cohort starts free of the disease and is followed. Nobody was followed here.}
      - {text: "Case-control: it cannot, since the researchers set the number of cases", correct: design == "case-control", name: *name, say: These people were not chosen by whether they had the disease.}
      - {text: "Cross-sectional: it cannot, since it counts existing cases at one time", correct: design == "survey", name: *name, say: "That takes one sample, without regard to disease, and looks at it just once."}
      - {text: "Case-control: it can, since each row gives the share with the disease", name: Taking a risk from a case-control study, say: "In a case-control study that share depends on how many controls were enrolled, so it is not a risk."}
      - {text: "Cohort: it cannot, since the exposure was not assigned at random", name: *name, say: "A cohort measures risk without random assignment, whose job is to show a cause."}

solution:
  method: Work out the odds of exposure in each column, and divide. Then ask how people came to be in the study.
  check: |
    {% if b * c > 0 %}
    The cross products give the same ratio: $({{ a }} \times {{ d }}) / ({{ b }} \times {{ c }}) = {{ a * d }}/{{ b * c }}$.
    {% else %}
    The cross products, $({{ a }} \times {{ d }}) / ({{ b }} \times {{ c }})$, also have a denominator of 0.
    {% endif %}
  interpretation: |
    {% if b * c == 0 %}
    The empty cell leaves no odds ratio, though the counts link the exposure with more disease. Report the four counts.
    {% elif a == 0 %}
    An odds ratio of 0 says that nobody with the disease in this sample was exposed, and not that the exposure gives full protection.
    {% else %}
    The odds of disease among the exposed are {{ OR | places(2) }} times those among the unexposed.
    {% if design == "cohort" %}
    The relative risk is {{ ((a / (a + b)) / (c / (c + d))) | places(2) }}, which is nearer to 1, so do not say "{{ OR | places(2) }} times the risk".
    {% endif %}
    {% endif %}
    {% if design == "case-control" %}
    Enrolling twice as many controls would about double both counts in the second column. That would change how common the disease looks, but not the odds of exposure.
    {% elif design == "survey" %}
    One visit gives the prevalence, and cannot show whether the exposure or the disease came first.
    {% endif %}

examples:
  - given: {design: '"case-control"', empty: '""', cells: [24, 20, 16, 80]}
    answers: [1.5, 0.25, 6, "Case-control: it cannot"]
  - given: {design: '"case-control"', empty: '"b"', cells: [6, 20, 24, 80]}
    answers: [0.25, 0, undefined, "Case-control: it cannot"]
  - given: {design: '"cohort"', empty: '"c"', cells: [9, 30, 10, 120]}
    answers: [undefined, 0.25, undefined, "Cohort: it can,"]
  - given: {design: '"survey"', empty: '"a"', cells: [9, 30, 10, 120]}
    answers: [0, 0.25, 0, Cross-sectional]
