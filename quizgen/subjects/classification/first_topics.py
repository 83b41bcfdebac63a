"""Where a beginner starts."""

from quizgen.model.subject import first_topics, topic_rank

FOUNDATIONS = first_topics()
__all__ = ["FOUNDATIONS", "topic_rank"]
