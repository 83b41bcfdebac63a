# A homework in two sections. Try it:  quizgen worksheet THIS-FILE -o homework.pdf
title: Homework on evaluating a classifier
course: STAT 412
instructions: |
  Show how you get each count. Keep fractions until the last step, and write *undefined* where a
  rate has no value. You may discuss the method with others, but your numbers are your own.
blanks: [Section]           # more lines to fill in, beside Name and ID
space: 5                    # lines of room after each problem
layout: actual-rows         # draw every matrix as the textbook does

problems:
  - section: Counts and rates
  - from: rates-from-counts
    points: 5
    given:                  # the same counts for everyone, to go over in class
      m: matrix(tp=45, fp=30, fn=15, tn=210)
  - from: [matrix-from-rates, matrix-from-class-totals]
    points: 12
  - from: undefined-metrics
    difficulty: 1           # only the easier problems of the topic
    count: 2
    points: 4               # for each of the two

  - section: What the rates mean
    instructions: Think about who will act on the flags.
  - from: [low-prevalence-screening, accuracy-paradox]
    points: 8
  - from: tie-at-threshold
    points: 9
  - from: write-the-report
    points: 8
    space: 0
