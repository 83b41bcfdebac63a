"""Rates without counts: odds, Bayes' rule and populations."""
