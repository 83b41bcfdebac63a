"""Ask, mark and respond at the prompt."""
