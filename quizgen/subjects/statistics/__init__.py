"""General statistics: samples, distributions, regression, generalized linear models, components and clustering."""

from quizgen.model.subject import Subject

SUBJECT = Subject(
    topics=(
        "model-building",
        "exploring-data",
        "unsupervised-learning",
        "glms",
        "regularization",
        "trees",
        "risk-and-treatment",
    ),
    topic_names={"glms": "Generalized linear models"},
)
