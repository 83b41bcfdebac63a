"""Figures of samples, fits and trees. Each description says what is drawn, and leaves what it means to the student."""
