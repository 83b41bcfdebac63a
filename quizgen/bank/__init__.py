"""Read and validate problem files and sets. Errors give the file, the line and the fix."""

from quizgen.bank.entries import Bank, Entry
from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.bank.selection import load_bank

__all__ = ["Bank", "Entry", "ProblemFile", "load_bank"]
