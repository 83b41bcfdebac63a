from pathlib import Path

import pytest

from quizgen.errors import FileError
from quizgen.tables import check_names, read_table


def read(name, encoding):
    Path("t.csv").write_bytes(f"Name,ID\r\n{name},1\r\n".encode(encoding))
    table = read_table(Path("t.csv"), ["name"])
    names = [(row.number, row.cells[0]) for row in table.rows()]
    return names[0][1], check_names(table, names)


@pytest.mark.parametrize(
    "name",
    [
        *["José Núñez", "Mª Ángeles Peña", "João Conceição", "Zoë D’Arcy", "Sean O´Neil", "Ève Lefèvre", "Gal·la"],
        *["Sæþór Þórðarson", "Määttä Jääskeläinen", "Søren Ærø", "MÜLLER-WEIß", "Seán Ó Sé", "Šimun Žužek", "deÁvila"],
    ],
)
def test_western_names_are_right_and_only_a_legacy_file_gets_a_notice(name):
    assert read(name, "utf-8") == read(name, "utf-16") == (name, [])
    found, (notice,) = read(name, "cp1252")
    assert found == name
    assert "read as Windows-1252" in notice


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łukasz Wałęsa", "cp1250"),
        ("Jiří Dvořák", "cp1250"),
        ("Ştefan Pop", "cp1250"),
        ("Иван Петров", "cp1251"),
        ("Иван Петров", "koi8_r"),
        ("Γιώργος", "cp1253"),
        ("דוד כהן", "cp1255"),
        ("محمد علي", "cp1256"),
        ("สมชาย", "cp874"),
        ("王伟", "gbk"),
        ("陳大文", "big5"),
        ("山田太郎", "shift_jis"),
        ("김민준", "euc_kr"),
        ("José Núñez", "mac_roman"),
        ("Zoë Müller", "mac_roman"),
        ("José Núñez", "cp850"),
    ],
)
def test_another_code_page_is_refused_with_the_cause_and_the_fix(name, encoding):
    with pytest.raises(FileError, match=r"encoding is neither.*CSV UTF-8"):
        read(name, encoding)


@pytest.mark.parametrize(("name", "encoding", "shown"), [("Yılmaz", "cp1254", "Yýlmaz"), ("Győző", "cp1250", "Gyõzõ")])
def test_what_could_be_western_is_shown_as_it_was_read(name, encoding, shown):
    (notice,) = read(name, encoding)[1]
    assert shown in notice
    assert "CSV UTF-8" in notice


@pytest.mark.parametrize("name", ["?ukasz Wa??sa", "???", "JosÃ© NÃºÃ±ez", "Jos\ufffd"])
def test_letters_lost_before_the_file_was_saved_are_pointed_out(name):
    found, (notice,) = read(name, "utf-8")
    assert found == name
    assert notice.startswith(f"t.csv:2: The name '{name}' seems to have lost letters")


def test_a_plain_file_has_no_notice():
    assert read("Ann Lee", "cp1252") == ("Ann Lee", [])
