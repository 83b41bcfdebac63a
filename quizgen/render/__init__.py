"""A drawn problem to each output. Nothing here computes an answer."""
