"""A page on this machine, where a person settles what `collect` could not."""
