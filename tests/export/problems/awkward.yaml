title: 'Title } # ~ ]]> [a] </script> & <b> 100% \input'
draw:
  n: between(2, 40)
  text: "'a}b #1 ~x ]]> [a] [part_a] </script> <!x <b> & &x; {1:SA:=x} {#1} @@PLUGINFILE@@ 5% ^^5c é ≥ α'"
question: |
  Question {{ text }} with {{ n }} for \$3 or \$4, a \\( and `code \end{document} <i>`.

  | Head } | ~ |
  |---|---|
  | [a] | *b* |

  - Item {{ text }}

  ```
  printed  </pre> \end{verbatim} $x$
  ```

  The set $\{x : x < 2\}$ has $\binom{n}{2} \ge 1,026$ pairs.
parts:
  - ask: Prompt {{ text }}
    answer: 1 / n
    hint: Hint {{ text }}
    mistakes:
      - answer: n / 1
        say: Feedback {{ text }} and $\frac{1}{2}$ \\
  - ask: Pick one
    shuffle: false
    choices:
      - text: =Right {{ text }}
        correct: true
      - text: "%50%Wrong &"
        say: Said {{ text }}
  - ask: Pick some
    shuffle: false
    choices:
      - {text: First, correct: true}
      - {text: Second, say: Not the second.}
      - {text: Third, correct: true}
  - ask: Write about (a)
    points: 3
    model: Model {{ text }}
    checklist: [Says one thing, Says another]
solution:
  method: Method {{ text }}
