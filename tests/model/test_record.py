from quizgen.model.record import id_key, name_key


def test_an_accent_matches_however_it_was_saved():
    assert name_key("Lee, Jose\u0301") == name_key("jos\xe9 lee")
    assert id_key("E\u03017") == id_key("\xe97")
