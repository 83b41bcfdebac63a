from pathlib import Path

import pytest

from quizgen.errors import FileError

PROBLEM = """
    title: T
    data:
      towns: {file: d.csv, numbers: [claims], text: [town]}
    draw:
      rows: rows_from(towns)
    question: "{{ rows[0].town }}"
    parts: [{ask: A, answer: "rows[0].claims"}]
"""


@pytest.mark.parametrize(
    ("rows", "encoding", "message"),
    [
        ("Leeds,2\nYork,3\nTotal,5", "utf-8", r"d.csv:4: This row is the total"),
        ("Leeds,2\n#N/A,3", "utf-8", r"d.csv:3: #N/A is a spreadsheet's error"),
        ("Москва,2", "cp1251", r"d.csv:2: This file's encoding"),
    ],
)
def test_what_is_no_data_is_refused(draw, rows, encoding, message):
    Path("d.csv").write_text(f"town,claims\n{rows}\n", encoding=encoding)
    with pytest.raises(FileError, match=message):
        draw(PROBLEM)


@pytest.mark.parametrize("town", ["São Paulo", "£5 per m² at 20°C", "½ × ¼", "Total"])
def test_windows_1252_text_is_kept(draw, town):
    Path("d.csv").write_text(f"town,claims\n{town},2\nYork,3\nLeeds,5\n", encoding="cp1252")
    assert town in draw(PROBLEM).question
