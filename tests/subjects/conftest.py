from quizgen.model.subject import load_subjects

# These tests use the subjects' classes directly, with no problem file to load them.
load_subjects()
