title: Doubling
topic: sums
draw: {n: "between(3, 4)"}
question: Take {{ n }}.
parts: [{ask: Twice that, answer: 2 * n}]
