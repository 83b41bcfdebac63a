"""Recognise what a spreadsheet leaves in a cell in place of what was typed."""

import re

_MONTH = r"[^\W\d_]{3,9}\.?"
_DATE = re.compile(
    rf"(\d{{1,4}}([-/.])\d{{1,2}}\2\d{{1,4}}|\d{{1,2}}(-|\. ?){_MONTH}([- ]\d{{2,4}})?|{_MONTH}-\d{{1,4}})"
    r"([ T]\d\d?:\d\d.*)?|\d+:\d\d:\d\d( [AP]M)?"
)
_ERROR = re.compile(
    r"""
    \#[¡¿]?[^\W\d][\w/.]{1,20}[!?]  # #REF!, #NAME? and their translations, such as #¡DIV/0!
    | \#[^\W\d]/[^\W\d] | \#(NV|YOK|HIÁNYZIK|NEDOSTUPNÝ|NENÍ_K_DISPOZICI)  # #N/A and its translations
    | \#GETTING_DATA
    | (Err|Fehler|Errore?)\ ?:[57]\d\d  # LibreOffice's own
    | \#{3,}  # a column too narrow for its number
    """,
    re.VERBOSE,
)


def is_date(cell: str) -> bool:
    """Whether this is a date or a time, which is what Excel makes of a typed 6/25."""
    return bool(_DATE.fullmatch(cell))


def is_error(cell: str) -> bool:
    """Whether this is a spreadsheet's error, such as #N/A or #DIV/0!, which is neither empty nor a value."""
    return bool(_ERROR.fullmatch(cell))
