title: Critique a study that checked mostly flags
difficulty: 3

draw:
  s: story(tool="test", prevalence=0.1)
  enough: pick(true, false)
  need: pick(0.70, 0.75)
  caught: between(240, 320)
  alarms: between(150, 400)
  checked: pick(400, 500, 600)
  unflagged: checked * pick(6, 7, 8)
  found: between(3, 6) if enough else between(30, 42)
  # How far chance could move the count, so that the verdict does not hang on it.
  doubt: 2 * sqrt(found) + (2 if enough else 0)

require:
  - (caught / (caught + (found + (doubt if enough else -doubt)) * unflagged / checked) > need) == enough

expect:
  - caught / (caught + found) > need

focus: sample-not-scaled-up

question: |
  {{ s.intro }} The {{ s.tool }} is to be kept only if its sensitivity is at least {{ need | percent }}. The true class is known only after a costly check.

  In a study, all {{ caught + alarms }} flagged {{ s.cases }} were checked, and {{ s.positive(caught) }}. Of the {{ unflagged }} that were not flagged,
  a random {{ checked }} were checked, and {{ s.positive(found) }}.

  Your assistant writes: *"The {{ s.tool }} flagged {{ caught }} of the {{ s.positives(caught + found) }} that we found. Its sensitivity is
  {{ (caught / (caught + found)) | percent(0) }}, so we should keep it."*

parts:
  - ask: Estimate the number of {{ s.positive_cases }} among all those that were not flagged.
    id: missed
    answer: found / checked * unflagged
    places: 0
    or_undefined: false
    hint: The {{ checked }} that were checked stand for all {{ unflagged }}.
    mistakes:
      - {id: sample-not-scaled-up, name: Not scaling up a sample, answer: found, say: That counts only the misses that happened to be checked.}
      - {name: Leaving out the cases that were checked, answer: found / checked * (unflagged - checked), say: That covers only those that were not checked. Add the ones that were found.}
  - ask: Estimate the sensitivity.
    id: sensitivity
    answer: caught / (caught + missed)
    unit: rate
    hint: Divide the catches by all the {{ s.positive_cases }}, caught or missed.
    mistakes:
      - {id: sample-not-scaled-up, name: Not scaling up a sample, answer: caught / (caught + found), say: That counts only the misses that happened to be checked.}
      - {id: precision-for-sensitivity, answer: caught / (caught + alarms), say: That is the share of the flags that were right.}
  - ask: In three to five sentences, critique the assistant's reasoning. Say whether to keep the {{ s.tool }}, and how sure you are.
    points: 4
    lines: 7
    hint: Which had the better chance of being discovered in this study, a catch or a miss?
    model: |
      The figure of {{ (caught / (caught + found)) | percent(0) }} is too high, because every flag was checked but only one in {{ unflagged / checked }} of the other {{ s.cases }},
      so most misses went unseen. The {{ found }} that turned up stand for about {{ missed }} in all, which puts the sensitivity near {{ sensitivity | percent(0) }}.
      {% if enough %}
      That is still well above the {{ need | percent }} required, so keep the {{ s.tool }}, but report the corrected figure.
      {% else %}
      That is well below the {{ need | percent }} required, so the {{ s.tool }} should not be kept as it is.
      {% endif %}
      The estimate is rough, as it rests on {{ found }} observed misses, but chance is unlikely to account for a gap this wide.
    checklist:
      - Says that unflagged {{ s.cases }} were less likely to be checked, so misses are undercounted
      - Scales up the misses, for a sensitivity near {{ sensitivity | percent(0) }}
      - Compares that with {{ need | percent }}, and advises {{ "keeping" if enough else "against keeping" }} the {{ s.tool }}
      - Notes that the corrected figure is an estimate from a sample

solution:
  method: Each unflagged {{ s.case }} that was checked stands for several. Scale up the misses before taking any rate that uses them.
  interpretation: |
    Checking flags more often than the rest hides misses, which is *verification bias*. Had no unflagged {{ s.case }} been checked, the {{ s.tool }} would have seemed to miss nothing. Its
    precision, {{ (caught / (caught + alarms)) | percent(0) }}, needs no correction, since every flag was checked.

examples:
  - given: {enough: false, need: 0.75, caught: 270, alarms: 200, checked: 500, unflagged: 3000, found: 30}
    answers: [180, 0.6]
