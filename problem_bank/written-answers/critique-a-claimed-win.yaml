title: Critique a claim that the new model wins
difficulty: 2

draw:
  s: story(tool="model")
  clear: pick(true, false)
  only_old: between(6, 60)
  only_new: only_old + round(sqrt(2 * only_old) * (between(3.4, 4.2, step=0.1) if clear else between(0.7, 1.5, step=0.1)))
  both: between(3 * only_new, 5 * only_new)
  neither: between(only_old, 2 * only_old)
  total: both + only_old + only_new + neither
  z: (only_new - only_old) / sqrt(only_new + only_old)

expect:
  - z > 2.3 if clear else 0 < z < 1.6

question: |
  {{ s.intro }} A new model and the old one were run on the same test sample, with cutoffs that gave them equally many false alarms.
  The table sorts the sample's {{ s.positives(total) }}.

  | | Caught by the old model | Missed by the old model |
  |:--|--:|--:|
  | Caught by the new model | {{ both }} | {{ only_new }} |
  | Missed by the new model | {{ only_old }} | {{ neither }} |

  Your assistant writes: *"The new model catches {{ ((both + only_new) / total) | percent(1) }} and the old one {{ ((both + only_old) / total) | percent(1) }}.
  The higher figure proves that the new one is better, so it is worth the trouble of switching."*

  Between two equally good models, chance seldom gives a lead in catches above $2\sqrt{d}$, where $d$ is the number of these {{ s.cases }} on which the two disagree.

parts:
  - ask: How many more {{ s.positive_cases }} did the new model catch than the old one?
    id: lead
    answer: only_new - only_old
    hint: Those that both caught, or both missed, give neither model a lead.
    mistakes:
      - {name: Counting gains and not losses, answer: only_new, say: "The new model gains those, but it also loses some that the old one caught."}
      - {name: Adding gains and losses, answer: only_new + only_old, say: That is the number on which the models disagree.}
  - ask: How large a lead could chance give, by the rule above?
    id: limit
    answer: 2 * sqrt(only_new + only_old)
    places: 1
    or_undefined: false
    hint: The models disagree wherever just one of them made the catch.
    mistakes:
      - {name: Counting agreements as evidence, answer: 2 * sqrt(total), say: That takes the whole table. Use only the two cells in which the models disagree.}
      - {name: Counting gains and not losses, answer: 2 * sqrt(only_new), say: The models also disagree where only the old one made the catch.}
      - {name: Taking the lead for the disagreements, answer: 2 * sqrt(only_new - only_old), say: "That uses the lead. Add the two kinds of disagreement."}
  - ask: In three to five sentences, critique the assistant's reasoning. Say whether this test supports a switch, and what to do or weigh next.
    points: 4
    lines: 7
    hint: Another sample would give other counts. Compare (a) with (b), and take care over what a small lead does and does not show.
    model: |
      A higher figure on one sample proves nothing by itself, since another sample would give different counts. The new model caught {{ only_new }} that the old one
      missed and lost {{ only_old }} that it caught, a lead of {{ lead }}, where chance could give up to about {{ round(limit) }}.
      {% if clear %}
      The lead is beyond that, and it cost no extra false alarms, so there is good evidence that the new model is better. The test supports a switch, provided that about
      {{ round(100 * lead / total) }} more catches in every 100 {{ s.positive_cases }} repay the trouble.
      {% else %}
      The lead is within that, so this test does not show that the new model is better, though it does not show that the two are equal either. Keep the old model for now,
      and compare them on more {{ s.positive_cases }} before switching.
      {% endif %}
    checklist:
      - Says that a difference on one sample can arise by chance
      - Compares the lead of {{ lead }} with the limit of about {{ round(limit) }}
      - Concludes that the test {{ "supports" if clear else "does not yet support" }} a switch
      - '{{ "Gives a next step, such as weighing the gain against the trouble of switching" if clear else "Gives a next step, such as a larger test, without claiming that the models are equal" }}'

solution:
  method: Only the {{ s.cases }} on which the models disagree can tell them apart. Set the lead beside what chance could do with that many.
  interpretation: |
    A lead is evidence only when it is more than chance would give. If the models were equally good, each of the {{ only_new + only_old }} disagreements would go either way like the toss of a coin. The rule is
    *McNemar's test*, at about the 5% level.

examples:
  - given: {clear: false, only_old: 21, only_new: 28, both: 120, neither: 31}
    answers: [7, 14]
