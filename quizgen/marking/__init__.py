"""Read a typed answer, judge it and name the mistake. No I/O, and nothing but the problem is consulted."""
