title: Zero or undefined?
builds_on: [confusion-matrix]

draw:
  s: story(rare=true)
  n: pick(200, 300, 400)
  positives: between(6, 10)
  m: matrix(0, 0, positives, n - positives).as_given()
  alarms: between(3, 5)
  other: matrix(0, alarms, positives, n - positives - alarms).as_given()
  sensitivity: m.sensitivity.name
  specificity: m.specificity.name
  precision: m.precision.name
  npv: m.npv.name

expect:
  - undefined(m.precision) and m.sensitivity == 0 and other.precision == 0

sections:
  - heading: What share of no flags were right?
    text: |
      {{ s.intro }} One month, the {{ s.tool }} is set so cautiously that it flags nothing.

      {{ m | table("actual-rows", totals=true, names=true) }}

      {{ s.reader | capitalize }} asks: "What share of our flags were right?"

      It is tempting to say 0%, as no flag was right. But no flag was wrong either, so 100% has just as good a claim.
      There were no flags, and the question has no answer. The {{ precision }} is **undefined**.
      {{ step(m.precision) }}

  - heading: Zero is a result, and undefined is the lack of one
    text: |
      Now ask of the same table: "What share of the {{ s.positive_cases }} did we catch?"
      {{ step(m.sensitivity) }}
      This one has an answer. The {{ s.tool }} had {{ positives }} chances and took none. That is a **measured zero**,
      and it is bad news.

      Suppose instead that it had raised {{ alarms }} flags, all false. Compare the two months:

      | Flags | Right | {{ precision | capitalize }} | What we have learned |
      |:-:|:-:|:--|:--|
      | {{ alarms }} | 0 | 0/{{ alarms }} = 0 | Every flag was wrong |
      | 0 | 0 | 0/0, undefined | Nothing about its flags |

      Both have 0 on top. **Only the bottom of the fraction decides.**

  - heading: Which group is empty?
    text: |
      Every rate is taken over one group, and is undefined just when that group is empty.

      | Rate | Denominator | Undefined with no… |
      |:--|:-:|:--|
      | {{ sensitivity | capitalize }} | TP + FN | actual positives |
      | {{ specificity | capitalize }} | TN + FP | actual negatives |
      | {{ precision | capitalize }} | TP + FP | flagged cases |
      | {{ npv | capitalize }} | TN + FN | unflagged cases |
      | {{ m.accuracy.name | capitalize }} | $N$ | cases at all |

      In the matrix, look for a row or a column whose *total* is 0. One empty cell is not enough. A row and a column
      can be empty together, and then two rates are undefined, each for its own reason.

      This is common in practice: filter the data to one region or one month, and a group can vanish.

  - heading: What to do, every time
    text: |
      1. **Name the group** that the rate is taken over, in words.
      2. **Count it, before you divide.**
      3. If it is empty, stop. Write "undefined", and say which group is missing.
      4. Otherwise divide. A 0 on top gives 0, which is a real answer.

      Take each rate on its own: one undefined rate does not spoil the others. But anything *calculated from* an
      undefined rate, such as an average that includes it, is undefined too. To cover several months, add up their
      counts first, and divide once.

  - heading: A worked example
    example: no-actual-positives

  - heading: Your turn
    text: Name the group, and count it first. An answer may be a number or the word *undefined*.
    example: zero-or-undefined
    given:
      m: pick(matrix_with_empty(["tn", "fn"]), matrix_with_empty(["tp", "fp"]))
    leave: 2

  - heading: What software prints
    text: |
      A program must print something for 0/0, and what it prints can mislead.

      | Program | For an undefined {{ precision }} |
      |:--|:--|
      | scikit-learn, in Python | `0.0` by default, with a warning that is easy to miss |
      | R | `NaN` ("not a number") or `NA` ("not available") |
      | A spreadsheet | `#DIV/0!` |

      So a printed 0.00 may be any of three things: a measured zero, an undefined rate, or a small rate such as 1/300
      that was rounded away. You cannot tell from the printout. Go back to the counts.

  - heading: Traps
    text: |
      - **Writing 0, or 1, for undefined.** That reports a failure, or a success, that nobody observed.
      - **Writing "undefined" for 0/{{ positives }}.** That hides a failure that *was* observed.
      - **Calling a small group undefined.** One flag that is right gives 1/1 = 100%. It is defined, but weak: a single
        false alarm would make it 50%.
      - **Blaming the {{ s.tool }}.** With no {{ s.positive_cases }} in the sample, the {{ sensitivity }} is undefined
        however good the {{ s.tool }} is. The cure is a sample that has some.

  - heading: The honest sentence
    text: |
      Say that the rate is undefined, name the empty group, and then say what *was* measured. For the first table:

      *"In this sample of {{ s.count(n) }}, the {{ s.tool }} flagged none, so its {{ precision }} is undefined: there
      were no flags to check. It missed all {{ s.positives(positives) }}, so its {{ sensitivity }} was 0."*

terms:
  - name: undefined
    also: [NaN, NA, 0/0, division by zero]
    meaning: >
      Having no value, because the denominator is 0. A rate is undefined when the group that it is taken over is empty.
      That is not the same as 0.
    example: 'With no flags, there is no share of the flags that were right: {{ step(m.precision) }}'
  - name: measured zero
    also: [zero]
    meaning: A rate with 0 on top and a denominator above 0. It is a real result, unlike an undefined rate.
    example: '{{ positives }} positive cases, all missed: {{ step(m.sensitivity) }}'

exercises: [all-positive-predictions, two-undefined-metrics, software-says-zero]
