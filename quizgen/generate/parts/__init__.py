"""Make the parts of a drawn problem: their keys, options, hints and worked steps."""
