# A problem that works as it stands. Change it a little at a time:
#   quizgen show FILE --watch    redraws it on every save
#   quizgen check FILE           tries 200 draws, and the example at the end
# Only title, question and parts are required. The id is this file's name.

title: What the false alarms cost     # students never see the title
difficulty: 1                         # 1 to 3

# Values are drawn from top to bottom, and a line may use those above it. 0.70 is exactly 7/10.
draw:
  s: story(common=true)               # a setting: who, what is counted, what "positive" means
  tp: between(20, 60)                 # both ends included
  fp: between(10, 60)
  fn: between(10, 60)
  tn: between(150, 400, step=10)
  m: matrix(tp=tp, fp=fp, fn=fn, tn=tn)
  cost: pick(20, 25, 40, 50)

# Draw again until these hold.
require:
  - fp != fn

# The point of the problem. A draw that breaks one of these is reported as your error.
expect:
  - defined(m.precision)

# Markdown, with $TeX$ for math. Double braces print a value; a bar passes it through a filter.
question: |
  {{ s.intro }} Here are the results for {{ s.count(m.n) }}.

  {{ m | table }}

  Following up a flag costs {{ cost | money }}.

parts:
  # A built-in metric brings its own prompt, worked step, hints and mistakes.
  - m.sensitivity
  - m.precision

  # A formula of your own gets a worked step too.
  - ask: What do the follow-ups cost in all, in dollars?
    id: total                         # later parts may use it, and then earn follow-through credit
    answer: cost * (tp + fp)
    mistakes:
      - answer: cost * fp
        say: That counts the false alarms only. Every flag is followed up.

  - ask: What is the cost for each true positive, in dollars?
    id: cost_per_catch
    answer: total / tp
    places: 2                         # 4 unless given; counts are whole numbers
    points: 2                         # 1 unless given

  # Options are shuffled, and which is right may depend on the draw.
  - ask: Which kind of error is more common here?
    hint: Find the two cells where the model was wrong.
    choices:
      - text: False alarms
        correct: fp > fn
      - text: Misses
        correct: fn > fp

# The worked steps are generated. This is optional prose to go around them.
solution:
  interpretation: Of the {{ total | money }} spent, {{ (cost * fp) | money }} went on false alarms.

# Answers that you worked out separately. `quizgen check` holds the formulas to them.
examples:
  - given: {tp: 40, fp: 60, fn: 10, tn: 300, cost: 25}
    answers: [0.8, 0.4, 2500, 62.50, False alarms]
