"""Read a user's file of labels and scores."""
