title: An essay
topic: sums
question: Take 7.
parts:
  - {ask: One more, answer: 8, hint: Count on.}
  - {ask: Why?, model: It comes next.}
