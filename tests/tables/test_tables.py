import datetime
import re
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from quizgen import limits
from quizgen.errors import FileError
from quizgen.tables import is_date, is_error, read_table, read_tables, unread_sheets

CLEAN = [["José Müller", "007"], ["O'Neil & <b>#1_$x$", "0120"], ["Doe, Zoë", "NA"]]
COMMAS = 'Name,ID\nJosé Müller,007\nO\'Neil & <b>#1_$x$,0120\n"Doe, Zoë",NA\n'
SEMICOLONS = "Name;ID\nJosé Müller;007\nO'Neil & <b>#1_$x$;0120\nDoe, Zoë;NA\n"


def table(content, names=("name", "id"), encoding="utf-8"):
    Path("t.csv").write_bytes(content.encode(encoding) if isinstance(content, str) else content)
    return read_table(Path("t.csv"), names)


def people(found):
    return [[row.cells[found.column(name)] for name in ("name", "id")] for row in found.rows()]


def workbook(fill):
    with xlsxwriter.Workbook("t.xlsx") as book:
        fill(book, book.add_worksheet("First"))
    return read_table(Path("t.xlsx"), ["name", "id"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [COMMAS, SEMICOLONS, SEMICOLONS.replace(";", "\t")])
def test_every_encoding_and_delimiter_gives_the_same_cells(text, encoding):
    assert people(table(text, encoding=encoding)) == CLEAN


@pytest.mark.parametrize("name", ["Zoë", "Åsa Øre", "Ñ", "François Lefèvre", "D’Arcy", "Þórður Ægisson", "Éé"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_tiny_file_keeps_its_accents(name, encoding):
    assert people(table(f"name,id\n{name},1\n", encoding=encoding)) == [[name, "1"]]


@pytest.mark.parametrize("name", ["王小明", "Иван Петров", "محمد", "Nguyễn Ánh", "Al\u200b", "🙂 ../x =SUM(A1)"])
def test_any_script_is_read_from_utf_8(name):
    assert people(table(f"name,id\n{name},1\n")) == [[name, "1"]]


@pytest.mark.parametrize(
    "text",
    [
        COMMAS.replace("\n", "\r\n"),
        COMMAS.replace("\n", "\r"),
        COMMAS.rstrip(),
        "Name\nSTAT 412; fall; section 2\n\n" + COMMAS,
        "sep=;\n" + SEMICOLONS,
        COMMAS.replace("\n", ",,\n,,\n"),
        COMMAS.replace("Name,ID", " NAME , i.d. "),
        COMMAS.replace("007", '="007"'),
    ],
)
def test_an_untidy_file_gives_the_same_cells(text):
    assert people(table(text)) == CLEAN


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    found = table('Quiz 3\n\nname,id\n"Two\nlines",1\n\nShort\n')
    assert (found.titles, found.header_row) == ([(1, ["Quiz 3"])], 3)
    assert list(found.rows()) == [(4, ["Two\nlines", "1"]), (6, ["Short", ""])]


def test_a_lone_column_is_not_split_at_its_commas():
    assert [row.cells for row in table('Name\nDoe, Jane\n"Roe, Al"\n').rows()] == [["Doe, Jane"], ["Roe, Al"]]


def test_semicolons_tell_of_decimal_commas():
    assert table(SEMICOLONS).decimal_comma
    assert not table(COMMAS).decimal_comma


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,id\nAl,1\nDoe, Jane,2\n", r"t.csv:3: This row has 3 cells and the header has 2"),
        ('name,id\nAl,1\n"Jane,2\nBo,3\n', r"t.csv:3: .*quotation mark"),
        ("name,id,ID \nAl,1,2\n".replace("id", "Id"), r"t.csv:1: Columns 2 and 3 are both headed 'id'"),
        ("name,idd\nAl,1\n", r"no column 'id'. Did you mean 'idd'"),
        ("Al,1\nBo,2\n", r"No header row has a column 'name' or 'id'. The table starts with: 'Al', '1'"),
        ("", "no table"),
        (COMMAS.encode("utf-16-le"), "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "Save it as CSV"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 an old xls", "Save it again as xlsx"),
    ],
)
def test_what_is_ambiguous_or_broken_is_named(content, message):
    with pytest.raises(FileError, match=message):
        people(table(content))


def test_too_many_rows_or_columns_are_refused(monkeypatch):
    with pytest.raises(FileError, match="too many columns"):
        table("name,id" + ",x" * limits.TABLE_COLUMNS)
    monkeypatch.setattr(limits, "TABLE_ROWS", 3)
    with pytest.raises(FileError, match="too many rows"):
        people(table(COMMAS))


def test_workbook_cells_become_the_text_that_was_typed():
    def fill(book, sheet):
        sheet.write("B2", "Quiz 3")
        sheet.write_row("B4", ["Name", "ID"])
        sheet.write_column("B5", "abcdefg")
        sheet.write_column("C5", ["007", 1026, 0.1 + 0.2, True])
        sheet.write("C9", 0.24, book.add_format({"num_format": "0%"}))
        sheet.write("C10", datetime.date(2025, 6, 25), book.add_format({"num_format": "d-mmm"}))
        sheet.write_formula("C11", "=1/0", None, "#DIV/0!")
        book.add_worksheet("Empty")

    found = workbook(fill)
    assert [id for _, id in people(found)] == ["007", "1026", "0.3", "TRUE", "0.24", "2025-06-25", "#DIV/0!"]
    assert [row.number for row in found.rows()] == [5, 6, 7, 8, 9, 10, 11]


def test_a_number_formatted_with_zeros_keeps_them():
    def fill(book, sheet):
        second = book.add_worksheet("Second")
        second.write_row("C2", ["Name", "ID"])
        second.write_column("C3", [7, "b", "c"])
        second.write_column("D3", [123, 1234567, "x1"], book.add_format({"num_format": "000000"}))

    assert people(workbook(fill)) == [["7", "000123"], ["b", "1234567"], ["c", "x1"]]


def rewritten(change):
    """A small workbook, with `change` made to its sheet's XML."""
    workbook(lambda book, sheet: [sheet.write_row(0, 0, ["name", "id"]), sheet.write_row(1, 0, ["Al", 1])])
    with zipfile.ZipFile("t.xlsx") as old, zipfile.ZipFile("new.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if "sheet1" in name else old.read(name))
    return read_table(Path("new.xlsx"), ["name", "id"])


def test_cells_without_addresses_are_read_within_the_limit():
    assert people(rewritten(lambda xml: re.sub(r' r="\w+"', "", xml))) == [["Al", "1"]]
    far = '<row r="100000">' + "<c/>" * 200 + "<c><v>1</v></c></row></sheetData>"
    with pytest.raises(FileError, match="stray cell"):
        rewritten(lambda xml: xml.replace("</sheetData>", far))


def test_a_long_text_shared_by_many_cells_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 100_000)
    with pytest.raises(FileError, match="too much text"):
        workbook(lambda book, sheet: sheet.write_column(0, 0, ["x" * 30_000] * 100))


def test_the_sheet_with_the_table_is_found_and_two_are_ambiguous():
    def fill(book, sheet, first=("Notes",)):
        sheet.write_row(0, 0, first)
        second = book.add_worksheet("Second")
        second.write_row(0, 0, ["name", "id"])
        second.write_row(1, 0, ["Al", 1])

    assert people(workbook(fill)) == [["Al", "1"]]
    with pytest.raises(FileError, match="'First' and 'Second'"):
        workbook(lambda book, sheet: [fill(book, sheet, ["Name", "ID"]), sheet.write("A2", "Bo")])


def test_a_stray_cell_in_the_far_corner_is_refused():
    def fill(book, sheet):
        sheet.write_row(0, 0, ["name", "id"])
        sheet.write("XFD100000", "x")

    with pytest.raises(FileError, match="stray cell"):
        workbook(fill)


def test_a_workbook_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 100_000)
    with zipfile.ZipFile("t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 200_000)
    with pytest.raises(FileError, match="unpacks to more than"):
        read_table(Path("t.xlsx"), ["name"])


@pytest.mark.parametrize("cell", ["25-Jun", "Jun-25", "6/25/2025", "2025-06-25", "25. Jun", "25.06.2025", "1:20:00"])
def test_dates_are_told(cell):
    assert is_date(cell)


@pytest.mark.parametrize("cell", ["6/25", "0.24", "24%", "1.026.000", "NA", "1e-05", "undefined", "A-C", "-1/4"])
def test_answers_are_not_dates(cell):
    assert not is_date(cell)


def test_every_sheet_with_such_a_table_is_read_and_the_rest_are_named():
    with xlsxwriter.Workbook("t.xlsx") as book:
        for name, rows in {
            "A": [["Name", "ID", "Email"], ["Ann", 1, "a@u.edu"]],
            "Notes": [["Room 4"]],
            "B": [["Section B"], ["ID", "Name"], [3, "Mei"]],
            "Hidden": [["Name", "ID"], ["Bo", 4]],
        }.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
        sheet.hide()
    tables = read_tables(Path("t.xlsx"), ["name", "id", "email"])
    assert [people(each) for each in tables] == [[["Ann", "1"]], [["Mei", "3"]]]
    assert [str(each.place(3)) for each in tables] == ["t.xlsx:3", "t.xlsx[B]:3"]
    assert unread_sheets(tables) == ["Notes"]
    with pytest.raises(FileError, match="'A' and 'B'"):
        read_table(Path("t.xlsx"), ["name", "id", "email"])


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"])
def test_a_workbook_s_error_cell_is_told(error):
    found = rewritten(lambda xml: xml.replace('<c r="B2"><v>1</v>', f'<c r="B2" t="e"><v>{error}</v>'))
    assert is_error(people(found)[0][1])


@pytest.mark.parametrize("cell", ["#n/a", "#NV", "#WERT!", "#¡DIV/0!", "#¿NOMBRE?", "#N/D", "#Н/Д", "Err:502", "#####"])
def test_errors_in_any_language_are_told(cell):
    assert is_error(cell)


@pytest.mark.parametrize("cell", ["", "N/A", "NA", "#", "#12345", "#ann.lee", "#1!", "0/0"])
def test_answers_and_ids_are_not_errors(cell):
    assert not is_error(cell)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_can_be_written_back_as_it_was_saved(encoding):
    text = 'Quiz 3\n\nname;id\n    Points Possible;\nZoë ;="007"\n'
    found = table(text, encoding=encoding)
    again = "".join(found.delimiter.join(line) + "\n" for line in found.lines())
    assert again.encode(found.encoding) == text.encode(encoding)
