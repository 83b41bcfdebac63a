from collections import Counter

import quizgen
from quizgen.generate.lineup import lineup
from quizgen.system.streams import Stream


def test_a_lone_problem_in_an_area_is_no_likelier_than_those_of_a_large_topic(write):
    bank = quizgen.load_bank(write("track.yaml", "problems: [{from: [ranking, serial-tests], weight: 1}]"))
    taken = Counter(lineup(bank, 1, Stream(str(seed)))[0].problem.id for seed in range(400))
    fair = 400 / len(bank.problems)
    assert 0.6 * fair < taken["serial-tests"] < 1.4 * fair
