from quizgen.authoring import json_schema as json_schema
from quizgen.authoring import new_file as new_file
from quizgen.bank import Bank as Bank
from quizgen.bank import load_bank as load_bank
from quizgen.check import check_bank as check_bank
from quizgen.errors import QuizgenError as QuizgenError
from quizgen.export import Export as Export
from quizgen.export import export_bank as export_bank
from quizgen.generate import make_papers as make_papers
from quizgen.marking import Verdict as Verdict
from quizgen.marking import mark as mark
from quizgen.marking import mark_problem as mark_problem
from quizgen.problem import Part as Part
from quizgen.problem import Problem as Problem
from quizgen.record import Paper as Paper
from quizgen.record import Record as Record
from quizgen.record import Student as Student
from quizgen.record import read_record as read_record
from quizgen.render.formats import render_papers as render_papers
from quizgen.solve import solve_counts as solve_counts
from quizgen.solve import solve_rates as solve_rates
from quizgen.solve import solve_scores as solve_scores
from quizgen.solve import write_report as write_report
from quizgen.worksheet import write_worksheet as write_worksheet

__version__: str
