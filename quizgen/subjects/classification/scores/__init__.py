"""Cases with scores: cutoffs, curves, gains and calibration."""
