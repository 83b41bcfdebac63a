# A mock exam of 120 points, with other problems for each seed. Try it:  quizgen worksheet THIS-FILE -o mock.pdf
title: Mock exam on evaluating classifiers
instructions: |
  You have 120 minutes, or about one for each point. You may use a calculator and the formula sheet.
  Keep fractions until the last step, and write *undefined* where a value does not exist.
blanks: [Signature]
formula_sheet: true
shuffle: true               # within each section

problems:
  - section: Short questions
    instructions: Choose one option for each part, unless it says otherwise.
  - from: undefined-metrics
    difficulty: 1
    points: 6
    choices: true
  - from: [rates-from-counts, count-the-flags]
    points: 6
    choices: true
  - from: [roc-curves, ranking, probabilities]
    difficulty: 1
    count: 2
    points: 6
    choices: true

  - section: Calculations
    instructions: Round only your final answers.
  - from: [confusion-matrix, summary-metrics]
    difficulty: 2
    points: 12
    space: 3
  - from: [low-prevalence, diagnostic-tests]
    difficulty: 2
    points: 12
    space: 3
  - from: [thresholds, decisions]
    difficulty: 2
    points: 12
    space: 3
  - from: roc-curves
    difficulty: 2
    points: 12
    space: 3
  - from: [ranking, probabilities]
    difficulty: [2, 3]
    points: 12
    space: 3

  - section: Explaining results
    instructions: Where words are asked for, write for a reader who has not studied statistics.
  - from: [write-the-report, spot-the-error]
    points: 12
  - from: case-studies
    points: 24
