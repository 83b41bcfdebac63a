title: Chain-ladder reserve from three accident years
topic: reserving
difficulty: 3

draw:
  year: between(2015, 2023)
  A_1: between(800, 1500, step=10)
  A_2: between(A_1 + 300, A_1 + 900, step=10)
  A_3: between(A_2 + 50, A_2 + 300, step=10)
  B_1: between(900, 1700, step=10)
  B_2: between(B_1 + 300, B_1 + 1000, step=10)
  C_1: between(1000, 1900, step=10)

question: |
  The table gives cumulative paid losses, in thousands of dollars. Nothing is paid after 36 months. Use the chain-ladder
  method with volume-weighted factors.

  | Accident year | 12 months | 24 months | 36 months |
  |---|--:|--:|--:|
  | {{ year }} | {{ A_1 }} | {{ A_2 }} | {{ A_3 }} |
  | {{ year + 1 }} | {{ B_1 }} | {{ B_2 }} | |
  | {{ year + 2 }} | {{ C_1 }} | | |

parts:
  - ask: The development factor from 12 to 24 months
    id: f_1
    answer: (A_2 + B_2) / (A_1 + B_1)
    mistakes:
      - name: Simple average of the link ratios
        answer: (A_2 / A_1 + B_2 / B_1) / 2
        say: That is the simple average. A volume-weighted factor divides one column total by the other.
      - name: Including the latest year
        answer: (A_2 + B_2) / (A_1 + B_1 + C_1)
        say: The latest year has no value at 24 months, so leave it out of both totals.
  - ask: The development factor from 24 to 36 months
    id: f_2
    answer: A_3 / A_2
  - ask: The ultimate loss for {{ year + 2 }}, in thousands
    id: U
    answer: C_1 * f_1 * f_2
    places: 0
    tolerance: 1
  - ask: The total reserve, in thousands
    id: reserve
    answer: (U - C_1) + B_2 * (f_2 - 1)
    places: 0
    tolerance: 1
    points: 2
    mistakes:
      - name: Ultimate losses for the reserve
        answer: U + B_2 * f_2 + A_3
        say: That is the total ultimate loss. The reserve leaves out what has been paid.
  - ask: Which of these would make the estimate unreliable?
    several: true
    choices:
      - text: Claims have been settled faster since {{ year + 2 }}
        correct: true
      - text: One very large claim was paid early in {{ year + 2 }}
        correct: true
      - text: More policies of the same kind were sold each year
        say: Growth scales a whole row, and leaves its development factors as they were.

examples:
  - given: {A_1: 1000, A_2: 1500, A_3: 1650, B_1: 1200, B_2: 2020, C_1: 1400}
    answers: [1.6, 1.1, 2464, 1266, Claims have; One very]
