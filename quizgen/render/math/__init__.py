"""TeX math, converted for each output."""
