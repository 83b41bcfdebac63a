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
    hint: Pool the scores by actual class, and pair every {{ s.positive_case }} with every {{ s.negative_case }}, whatever their regions.
    mistakes:
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: (north.auc + south.auc) / 2
        say: The overall AUC is not an average of the two. The pooled sample has both classes, and pairs that span the regions.
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: north.auc if undefined(south.auc) else (south.auc if undefined(north.auc) else both.auc)
        say: That leaves one region out. Its {{ s.cases }} can still be paired with the other region's.
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: (north.n * north.auc + south.n * south.auc) / both.n if north.pairs and south.pairs else both.auc
        say: That averages the two AUCs by size. The overall AUC also counts the pairs that span the regions.
      - id: aucs-averaged
        name: Averaging the groups' AUCs
        answer: (north.pairs * north.auc + south.pairs * south.auc) / (north.pairs + south.pairs) if north.pairs and south.pairs else both.auc
        say: That counts only the pairs within a region. Those that span the two count too.

solution:
  method: An AUC compares the two classes in pairs, so first see whether each sample has both.
  counts: |
    The north region has {{ s.positives(north.positives) }} and {{ s.negatives(north.negatives) }}. The south region has
    {{ s.positives(south.positives) }} and {{ s.negatives(south.negatives) }}. Pooling adds {{ both.pairs - north.pairs - south.pairs }} pairs that span the two.
  check: |
    The area under the pooled sample's ROC curve, added up in strips, is also {{ roc_of(both).auc | places(4) }}.

    {{ roc_chart(both, shade=true) }}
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
