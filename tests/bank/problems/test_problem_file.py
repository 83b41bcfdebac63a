from quizgen.bank import ProblemFile
from quizgen.bank.problems.sources import built_in


def test_a_built_in_s_difficulty_is_the_one_that_parsing_gives():
    problems = [ProblemFile(each.path) for each in built_in()]
    assert [each.difficulty for each in problems] == [each.spec.difficulty for each in problems]
