"""A class: its roster, the responses sheet, grading, and what is written from the grades."""
