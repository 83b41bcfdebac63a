"""The words of classification that a set's `terms` can replace."""

from quizgen.subjects.classification.headings import HEADINGS
from quizgen.subjects.classification.matrix.confusion_matrix import ALIASES, METRICS, OTHER_NAMES
from quizgen.subjects.classification.matrix.rates import SHARES
from quizgen.text.terms import Vocabulary

# The true positive rate is not here, since it is the name of an ROC curve's axis in every course.
_SYNONYMS = {"sensitivity": ("recall",), "precision": ("positive predictive value", "PPV")}
_NOT_METRICS = {"cutoff": ("cutoff", "threshold"), "AUC": ("AUC",), "log_loss": ("log loss",)}
_FIXED_PHRASES = (
    r"precision[-–/]recall",
    r"average\sprecision",
    r"sensitivity\sanalys[ie]s",
    r"(?<!the\s)(?<!a\s)\brecall\s(?:that|how|why|what)\b",
)


def vocabulary() -> Vocabulary:
    symbols = {id: share.abbreviation for id, share in SHARES.items() if share.abbreviation}
    names = {id: (metric.name, *_SYNONYMS.get(id, ())) for id, metric in METRICS.items()}
    names |= {id: (*names[id], symbol) for id, symbol in symbols.items()}
    return Vocabulary(
        names=names | _NOT_METRICS,
        aliases=ALIASES,
        abbreviations=dict(OTHER_NAMES.values()) | {METRICS[id].name: symbol for id, symbol in symbols.items()},
        phrases="|".join(_FIXED_PHRASES),
        headings=HEADINGS,
    )
