"""The frozen values that everything after drawing reads: problem, figure, paper and record."""
