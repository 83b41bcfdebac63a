"""What problems can be about. Each package here offers its functions to problem files."""
