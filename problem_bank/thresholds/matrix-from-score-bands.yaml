title: A matrix from score bands
difficulty: 1

draw:
  s: story(tool="model")
  t: typical_cutoffs([0.2, 0.4, 0.6, 0.8], n=between(500, 1200, step=100))
  cutoff: pick(0.4, 0.6)
  m: t.from_bands(cutoff)

expect:
  - m.n == t.n and m.sensitivity > m.fpr

focus: not-cumulative

question: |
  {{ s.intro }} The table counts the {{ s.cases }} of a test sample by score and actual class. The model flags every score of
  at least {{ cutoff | places(2) }}.

  {{ t | table("band") }}

parts:
  - fill: m
  - m.share_flagged

solution:
  method: Draw a line across the table at the cutoff, and add up each column on each side of it.
  interpretation: |
    At this cutoff, {{ m.sensitivity.summary }}, for a workload of {{ m.flagged }} flags among {{ s.count(m.n) }}. The same table gives the
    matrix at any band's edge, but not at a cutoff inside a band.

examples:
  - given: {cutoff: 0.6, t: "cutoffs_from([.2, .4, .6, .8], [90, 75, 55, 30], [400, 180, 70, 20], 100, 900)"}
    answers: [55, 45, 70, 830, 0.125]
