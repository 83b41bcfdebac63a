title: Working a case study
builds_on: [confusion-matrix, low-prevalence, ranking, decisions, reporting]

draw:
  s: story(tool="model", prevalence=0.1, cost_ratio=8)
  alarm: cost_near(s.false_alarm_cost)
  miss: 8 * alarm
  price: costs(miss, alarm)
  alarms: pick(20, 30)
  careful: matrix(50, alarms, 50, 900 - alarms).as_given()
  eager: matrix(80, alarms + 90, 20, 810 - alarms).as_given()
  saving: price.total(careful) - price.total(eager)
  tie: price.tie(careful, eager)
  accuracy: careful.accuracy.name
  precision: careful.precision.name
  prevalence: careful.prevalence.name

expect:
  - careful.accuracy > eager.accuracy and saving > 0 and tie == 3 * alarm

sections:
  - heading: What should we do?
    text: |
      A case study gives you a business problem, some results, and often a colleague's opinion. It needs no new formula.
      The work is to choose the right calculation, and to turn it into advice.

      {{ s.intro }} Two models were tested on the same {{ s.count(careful.n) }}. A miss costs {{ miss | money }}, and a
      false alarm {{ alarm | money }}.

      | Model | TP | FP | FN | TN | {{ accuracy | capitalize }} |
      |:--|--:|--:|--:|--:|--:|
      {% for name, each in [["A", careful], ["B", eager]] %}
      | {{ name }} | {{ each.tp }} | {{ each.fp }} | {{ each.fn }} | {{ each.tn }} | {{ each.accuracy | percent }} |
      {% endfor %}

      Your assistant writes: "A is more accurate, so we should use A." What do you tell {{ s.reader }}?

  - heading: What to do, every time
    text: |
      1. **Find the decision**, and list the options. Include doing nothing.
      2. **Find the yardstick**: what the reader cares about, which is usually cost or profit. Note any **constraint**,
         such as the most flags that the staff can handle, and strike out the options that break it.
      3. **Check the sample.** Was it kept out of the fitting? Is its {{ prevalence }} the real one? If not, rebuild the
         counts at the real one.
      4. **Get the counts for each option, and price them**, over the same cases and the same period.
      5. **Try to change your own mind.** How wrong could the shakiest figure be before the answer flips?

  - heading: The numbers
    text: |
      The yardstick here is cost, and no constraint is given.

      | Option | Misses | False alarms | Total cost |
      |:--|--:|--:|--:|
      | Flag nothing | {{ careful.positives }} | 0 | {{ price.flag_none(careful) | money }} |
      | Model A | {{ careful.fn }} | {{ careful.fp }} | {{ price.total(careful) | money }} |
      | Model B | {{ eager.fn }} | {{ eager.fp }} | {{ price.total(eager) | money }} |

      B is less accurate, and {{ saving | money }} cheaper. The {{ accuracy }} counts every error alike, but here one miss
      costs as much as 8 false alarms.

      Now step 5. B avoids {{ careful.fn - eager.fn }} misses at the price of {{ eager.fp - careful.fp }} more false
      alarms, or 3 for each. So the models tie if a miss costs 3 × {{ alarm | money }} = {{ tie | money }}, and B wins at
      any higher cost. That is the **break-even value**. The estimate of {{ miss | money }} could be far off without
      changing the advice.

  - heading: How to report it
    text: |
      Write four things, in this order, in the reader's own words.

      **The recommendation.** *"I recommend model B."*

      **The evidence, in counts and money.** *"In a test on {{ s.count(careful.n) }}, it caught {{ eager.tp }} of the
      {{ s.positives(eager.positives) }}, against {{ careful.tp }} for A. Even with {{ eager.fp - careful.fp }} more false
      alarms, its errors cost {{ saving | money }} less."*

      **The answer to the other view.** *"A makes fewer errors in all, but more of the expensive kind."*

      **The risk, or the next step.** *"B stays cheaper as long as a miss costs more than {{ tie | money }}. We should
      confirm that the team can handle {{ eager.flagged }} flags in every {{ s.count(eager.n) }}."*

  - heading: A worked example
    example: case-vendor-claim

  - heading: Your turn
    text: Most of the arithmetic is done. Find the break-even value, and then write the advice.
    example: case-two-models
    leave: 2

  - heading: Traps
    text: |
      - **Describing without deciding.** A list of metrics is not advice. Put the recommendation first.
      - **Accepting the colleague's yardstick.** The {{ accuracy }}, a default cutoff of 0.50, and a {{ precision }} from a
        half-and-half sample are the usual suspects. Say why it misleads *here*.
      - **Leaving out a cost.** A second review is paid for on every flag that it looks at. And each true positive that
        it dismisses becomes a miss, on top of the model's own.
      - **Going too far down a ranked list.** Take the next group only if its own positives × the benefit of each exceed
        its cases × the fee.
      - **Mixing scales.** Do not compare a month's saving with a year's fee, or a sample with the whole business.
      - **Writing for a statistician.** Say "catches 80 of every 100", and leave the metric's name out.

terms:
  - name: constraint
    also: [capacity]
    meaning: A limit that every option must meet, such as the most flags that the staff can follow up.
  - name: break-even value
    meaning: The value of an uncertain figure at which two options do equally well, so that the advice would change.
    example: If B avoids 30 misses with 90 more false alarms than A, they tie when a miss costs 3 false alarms.

exercises: [case-study-a-cutoff-within-capacity, case-second-review]
