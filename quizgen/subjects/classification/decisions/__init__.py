"""Acting on a model: costs, the best cutoff, logistic scores and tree splits."""
