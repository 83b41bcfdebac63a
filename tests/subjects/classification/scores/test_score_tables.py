"""Curves, cutoffs, gains, bands and logistic scores, as a problem file reaches them. Keys are worked by hand."""

import pytest

from quizgen.errors import QuizgenError

TABLE = "cutoffs_from([.2, .4, .6, .8], [90, 75, 55, 30], [400, 180, 70, 20], 100, 900)"
GAINS = "gains_from(200, [48, 24, 15, 9, 4])"
BANDS = "bands_from([[.1, 500, 60], [.25, 300, 87], [.5, 200, 88], [.7, 100, 62]])"
CURVE = "roc_through([[.1, .5], [.3, .8], [.6, .9]])"


@pytest.fixture
def part(draw):
    def part(answer, value="0", seed=1):
        text = f"title: T\ndraw:\n  v: '{value}'\nquestion: Q\nparts:\n  - ask: A\n    answer: '{answer}'\n"
        return draw(text, seed).parts[0]

    return part


@pytest.mark.parametrize(
    ("answer", "key", "wrong"),
    [
        (f"{CURVE}.auc", "0.7900", {"roc-ends-left-out": "0.3850", "auc-reversed": "0.2100"}),
        (f"{CURVE}.gini", "0.5800", {"gini-not-doubled": "0.2900"}),
        (f"{CURVE}.tpr_at(.2)", "0.6500", {}),
        ("roc_through([[0, .4], [0, .6]]).tpr_at(0)", "0.6000", {}),
        ("roc_through([]).auc", "0.5000", {}),
        (f"{GAINS}.gain(2)", "0.7200", {"not-cumulative": "0.2400", "gain-lift-swapped": "1.8000"}),
        (f"{GAINS}.lift(2)", "1.8000", {"not-cumulative": "1.2000", "hit-rate-for-gain-or-lift": "0.1800"}),
        (f"{GAINS}.group_lift(3)", "0.7500", {"cumulative-for-group": "1.4500"}),
        (f"{GAINS}.profit(2, 450, 40)", "16400", {"contact-cost-on-false-alarms": "19280"}),
        (f"{GAINS}.best_depth(450, 40)", "2", {}),
        (f"{GAINS}.best_depth(100, 40)", "0", {}),
        (f"{BANDS}.expected", "295.0000", {"predicted-for-observed": "297.0000", "thresholded-first": "300.0000"}),
        (f"{BANDS}.error", "0.0382", {"bands-unweighted": "0.0500", "gaps-cancel": "0.0018"}),
        (f"{TABLE}.at(.6).precision", "0.4400", {}),
        (f"{TABLE}.from_bands(.6).tp", "55", {"not-cumulative": "25", "direction-reversed": "45"}),
        (f"cheapest_cutoff({TABLE}, costs(1000, 40)).cutoff", "0.2000", {"costs-swapped": "1.0000"}),
        (f"cheapest_cutoff({TABLE}, costs(20, 40)).cutoff", "1.0000", {"flag-none-ignored": "0.8000"}),
        (f"cheapest_cutoff({TABLE}, costs(1000, 40), 255).cutoff", "0.4000", {"limit-ignored": "0.2000"}),
        (f'best_cutoff({TABLE}, "youden_j").cutoff', "0.4000", {"most-accurate-cutoff": "0.8000"}),
        (f'best_cutoff({TABLE}, "specificity", "recall", .75).cutoff', "0.4000", {"limit-overshot": "0.2000"}),
        ("logistic(-1.3, [.1, -.1], [12, 4]).probability", "0.3775", {"odds-for-probability": "0.6065"}),
        ("log_odds(.2)", "-1.3863", {"odds-for-log-odds": "0.2500"}),
        ("logistic(-4, [.08, -.12], [0, 5]).x1_for(log_odds(.2))", "40.1713", {"log-odds-for-probability": "60.0000"}),
    ],
)
def test_keys_and_mistakes(part, answer, key, wrong):
    made = part(answer)
    assert made.answer == key
    assert set(wrong.items()) <= {(mistake.id, mistake.answer) for mistake in made.mistakes}


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("roc_through([[.5, .5], [.2, .8]])", "left to right"),
        ("roc_through([[.5, 1.2]])", "rises from"),
        ("roc_of(scores_from([.4], []))", "undefined without"),
        ("roc_points(scores_from([.4], [.4]))", "distinct scores"),
        ("cutoffs_from([.2, .4], [5, 6], [3, 2], 10, 10)", "rise as the cutoff does"),
        ("cutoffs_from([.4, .2], [6, 5], [3, 2], 10, 10)", "rising cutoffs"),
        (f"{TABLE}.at(.5)", "no cutoff of 0.5"),
        (f'best_cutoff({TABLE}, "specificity", "recall", .95)', "no cutoff is within the limit"),
        ("cheapest_cutoff(cutoffs_from([.5], [5], [5], 10, 10), costs(1, 1))", "tie for best"),
        ("gains_from(10, [5, 2]).best_depth(5, 1)", "tie for the best profit"),
        ("gains_from(10, [11, 2])", "none above the size"),
        (f"{GAINS}.gain(6)", "no group 6"),
        ("bands_from([[.5, 0, 0]])", "none empty"),
        (f"gain_chart({CURVE})", "depends on the prevalence"),
        ("roc_chart(matrix(1, 2, 3, 4))", "needs scores"),
        ("tied_scores(1, 1)", "more cases than distinct scores"),
    ],
)
def test_an_authors_error_is_named(part, value, message):
    with pytest.raises(QuizgenError, match=message):
        part("1", value)


@pytest.mark.parametrize(
    ("value", "holds"),
    [
        *(
            (
                f"tied_scores({p}, {q}, {levels})",
                f"length(v.shared_scores) == 1 and length(roc_of(v).points) == {levels + 1} and v.positives == {p}",
            )
            for p, q, levels in [(1, 1, 1), (1, 6, 6), (6, 1, 4), (5, 5, 9), (4, 8, 5)]
        ),
        ("typical_roc(4)", "v.auc > .5 and whole(10 * v.fpr[3]) and v.tpr[0] > v.fpr[0]"),
        ("crossing_rocs()", "v[0].tpr[0] > v[1].tpr[0] and v[0].tpr[1] < v[1].tpr[1]"),
        ("typical_gains(500, 10)", "v.counts == sort(v.counts, reverse=true) and v.n == 5000"),
        ("typical_cutoffs([.3, .6], 1000)", "v.positives > v.tp[0] > v.tp[1] > 0 and v.n == 1000"),
    ],
)
def test_draws_keep_their_promises(part, value, holds):
    assert {part(f"1 if {holds} else 0", value, seed).answer for seed in range(12)} == {"1"}
