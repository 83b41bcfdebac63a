import quizgen


def test_a_track_can_be_copied_and_used(run):
    assert "clinical" in quizgen.built_in_names().tracks
    assert run("new", "mine.yaml", "--from", "clinical").exit_code == 0
    copy, original = quizgen.load_bank("mine.yaml"), quizgen.load_bank("clinical")
    assert copy.weights() == original.weights()


def test_show_prints_a_track_in_its_words(run, write):
    path = write("track.yaml", "terms: {precision: hit quality}\nproblems: [{from: rates-from-counts, weight: 1}]")
    assert "(d) Hit quality" in run("show", path).stdout
