"""General statistics: samples, distributions, regression, generalized linear models, components and clustering."""

from quizgen.model.subject import Subject

SUBJECT = Subject()
