"""Where a beginner starts."""

FOUNDATIONS = ("confusion-matrix", "undefined-metrics", "low-prevalence", "thresholds")
"""The other topics build on these, so among equally hard problems theirs come first."""


def topic_rank(topic: str) -> int:
    return FOUNDATIONS.index(topic) if topic in FOUNDATIONS else len(FOUNDATIONS)
