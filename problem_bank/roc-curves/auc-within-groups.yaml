title: AUC within groups and overall
difficulty: 2

draw:
  s: story(tool="model", common=true)
  sizes: shuffle([[2, 3], pick([0, 4], [3, 0], [1, 3])])
  north: scores(sizes[0][0], sizes[0][1])
  south: scores(sizes[1][0], sizes[1][1])
  both: scores_from(north.positive_scores + south.positive_scores, north.negative_scores + south.negative_scores)

require:
  - 0.5 < both.auc < 1

expect:
  - undefined(north.auc) == (0 in sizes[0])
  - undefined(south.auc) == (0 in sizes[1])

question: |
  {{ s.intro }} The model was tried on a few {{ s.cases }} in each of two regions. The north region's scores were:

  {{ north | table }}

  The south region's scores were:

  {{ south | table }}

parts:
  - ask: Area under the ROC curve (AUC) for the north region
    answer: north.auc
  - ask: AUC for the south region
    answer: south.auc
  - ask: AUC for the two regions' {{ s.cases }} taken together
    answer: both.auc
    mistakes:
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: (north.auc + south.auc) / 2
        say: The overall AUC is not an average of the two. It also counts the pairs that span the regions.
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: north.auc if undefined(south.auc) else (south.auc if undefined(north.auc) else both.auc)
        say: That leaves one region out. Its {{ s.cases }} can still be paired with the other region's.

solution:
  method: An AUC compares the two classes in pairs, so first see whether each sample has both.
  counts: |
    The north region has {{ s.positives(north.positives) }} and {{ s.negatives(north.negatives) }}. The south region has
    {{ s.positives(south.positives) }} and {{ s.negatives(south.negatives) }}.
  check: |
    Of the {{ both.pairs }} pairs in all, {{ north.pairs + south.pairs }} lie within a region and
    {{ both.pairs - north.pairs - south.pairs }} span the two.
  interpretation: |
    {% if north.pairs == 0 or south.pairs == 0 %}The {{ "north" if north.pairs == 0 else "south" }} region saw only one class, so its sample cannot show
    whether the model tells the classes apart. That is a gap in the sample, not a fault in the model.
    {% else %}Each region has both classes, so each AUC is defined, but on {{ north.pairs }} and {{ south.pairs }} pairs they are weak evidence.
    {% endif %}Pooled, the model puts {{ both.auc | percent }} of the {{ both.pairs }} pairs in the right order, counting any tie as one half.

examples:
  - given:
      sizes: "[[2, 3], [0, 4]]"
      north: scores_from([.8, .4], [.6, .3, .1])
      south: scores_from([], [.9, .5, .2, .15])
    answers: [0.8333, undefined, 0.7143]
