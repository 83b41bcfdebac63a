"""Tools for writing problems and sets: a file to start from, a preview, completion, and what `check` tests."""
