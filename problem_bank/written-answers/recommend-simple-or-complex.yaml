title: Recommend a simple model or a complex one
difficulty: 2

draw:
  s: story(tool="model")
  complex: pick("random forest", "boosted model")
  verdict: pick("gain", "gain", "reasons", "no gain")
  needs_reasons: verdict == "reasons" or (verdict == "no gain" and pick(true, false, false))
  simple_test: between(0.700, 0.800, step=0.001)
  simple_train: simple_test + between(0.003, 0.012, step=0.001)
  complex_test: simple_test + (between(0.002, 0.009, step=0.001) if verdict == "no gain" else between(0.045, 0.080, step=0.001))
  complex_train: complex_test + between(0.050, 0.110, step=0.001)

focus: judged-on-training-data

question: |
  {{ s.intro }} There are two candidates to replace the model. With this test set, a gap in AUC of under 0.02 could be chance.

  | Candidate | Training AUC | Test AUC |
  |:--|--:|--:|
  | Logistic regression on six predictors | {{ simple_train | places(3) }} | {{ simple_test | places(3) }} |
  | {{ complex | capitalize }} of 500 trees | {{ complex_train | places(3) }} | {{ complex_test | places(3) }} |

  {{ s.reader | capitalize }} says:
  {% if needs_reasons %}
  *"I want good predictions, but our auditors must be able to work out any score by hand, from a formula that fits on a page."*
  {% else %}
  *"I want the best predictions that we can get. Nobody needs to trace a score, though I will not pay for upkeep that buys nothing."*
  {% endif %}
  Your assistant favors the {{ complex }}, *"because its AUC is {{ complex_train | places(3) }}."*

parts:
  - ask: Estimate how much higher the {{ complex }}'s AUC would be than the regression's on new {{ s.cases }}.
    id: gain
    answer: complex_test - simple_test
    places: 3
    or_undefined: false
    hint: Only one column comes from {{ s.cases }} that the models had not seen.
    mistakes:
      - {id: judged-on-training-data, name: Judging a model on its training data, answer: complex_train - simple_train, say: "That compares the training figures, which flatter the more flexible model."}
      - {name: Comparing a training figure with a test figure, answer: complex_train - simple_test, say: That sets one model's training figure against the other's test figure.}
      - {name: Giving the fall from training to test, answer: complex_train - complex_test, say: That is how far one model falls from training to test. Compare the two models.}
  - ask: In four or five plain sentences, recommend a candidate to {{ s.reader }}. Say why, and what your choice gives up, and answer your assistant's argument.
    points: 4
    lines: 7
    hint: Ask first whether the gain in (a) is real, and then whether the reader's conditions let you take it.
    model: |
      I recommend the {{ complex if verdict == "gain" else "logistic regression" }}. The {{ complex_train | places(3) }} that my assistant quotes comes from the {{ s.cases }} that the
      {{ complex }} was built on, which it has partly memorized. On new ones it scores {{ complex_test | places(3) }} against the regression's {{ simple_test | places(3) }}, on a scale of
      ranking skill where 0.5 is guessing and 1 is perfect, and that gap is {{ "small enough to be chance" if verdict == "no gain" else "too large to put down to chance" }}.
      {% if verdict == "gain" %}
      You want the best predictions and need not trace each score, so the gain is worth having. The price is a model that is harder to explain and takes more upkeep.
      {% elif verdict == "reasons" %}
      But nobody can work through 500 trees by hand, and the regression is a short formula that your auditors can follow. The price is a real loss in how well we rank the {{ s.cases }},
      some of which we may win back by adding to the formula the patterns that the trees found.
      {% elif needs_reasons %}
      The regression is also the only one that your auditors can work out by hand. We give up little or nothing by choosing it.
      {% else %}
      The regression is easier to explain and cheaper to maintain. We give up little or nothing by choosing it.
      {% endif %}
    checklist:
      - Recommends the {{ complex if verdict == "gain" else "logistic regression" }}{{ ", because the auditors can follow it" if verdict == "reasons" else "" }}
      - Sets aside the training AUC, and says why
      - Says that the gap of {{ gain | places(3) }} on the test set {{ "could be chance" if verdict == "no gain" else "is a real gain" }}
      - Says that the choice gives up {{ "easy explanation or cheap upkeep" if verdict == "gain" else "some predictive power" if verdict == "reasons" else "a tiny gain at most" }}

solution:
  method: Compare the models on the test set. Then weigh any real gain against what the reader needs from the model.
  interpretation: |
    A complex model must earn its place on the test set, and must suit the people who use it. The {{ complex }} falls by {{ (complex_train - complex_test) | places(3) }} from training to test. That fall alone does not rule it out.

examples:
  - given: {verdict: '"gain"', simple_test: 0.742, simple_train: 0.75, complex_test: 0.803, complex_train: 0.9}
    answers: [0.061]
