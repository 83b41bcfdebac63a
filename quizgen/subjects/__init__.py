"""What problems can be about: a package for each subject. `quizgen.model.subject` says what one may offer."""
