"""Keep a garbled name from passing in silence.

A file that is not Unicode does not say which code page it is in, and a short list of names is too little to tell
from. It is read as Windows-1252, so its names are checked, and shown to the user.
"""

import re
from collections.abc import Iterable

from quizgen.tables.cells import is_error
from quizgen.tables.grids import WESTERN
from quizgen.tables.reader import Table

_SAVE_AS_UNICODE = "Open it in a spreadsheet, see that the letters are right, and save it as CSV UTF-8 or as xlsx."
_EXAMPLES = 6
_SMALL, _CAPITAL = "ß-öø-ÿšœž", "À-ÖØ-ÞŠŒŽŸ"
_ACCENTED = _SMALL + _CAPITAL
_SIGN = rf"[^\x00-\x7f{_ACCENTED}\xa0\xad‘’´“”«»„–—·ªº]"
_GARBLED_WORD = re.compile(
    rf"""
    [a-z]{_SIGN}[{_SMALL}] | Ã{_SIGN} | [£¦¯][a-z]{{2}}  # Wa³êsa, JosÃ©, £ukasz
    | (?<![A-Za-z0-9.])[ªº]\w  # ªtefan, but not Mª
    | [a-z][{_CAPITAL}]\b | \w[ŽŸ][a-z]  # JosŽ MŸller
    | [{_ACCENTED}]{{4}} | \b[{_ACCENTED}]{{3}}\b  # Èâàí
    | ø[áí] | [áí]ø | \bÈ[aeiou]  # Dvoøák
    """,
    re.VERBOSE,
)
# Other text may have signs, such as £5 and m², but in a name one stands for a letter.
_GARBLED_NAME = re.compile(f"{_SIGN}|{_GARBLED_WORD.pattern}", re.VERBOSE)
# An earlier program left a mark for a letter that it could not save, or read UTF-8 as Windows-1252.
_LOST_LETTERS = re.compile(r"\ufffd|\?[\w?]|\w\?|[ÃÄÅÐÑ][\x80-\xbf‚„…†‡‰‹‘“”•–—˜™›ŒœŸ]")


def refuse_garbled(table: Table, row: int, cell: str, is_name: bool = False) -> None:
    """Raise if a cell was read as Windows-1252, and no Western language is spelt so."""
    if table.encoding == WESTERN and (_GARBLED_NAME if is_name else _GARBLED_WORD).search(cell):
        cause = f"This file's encoding is neither UTF-8 nor Windows-1252, so a cell comes out as {cell[:60]!r}."
        raise table.error(row, f"{cause} {_SAVE_AS_UNICODE}")


def check_names(table: Table, names: Iterable[tuple[int, str]]) -> list[str]:
    """Refuse names, each given with its row, that are plainly garbled. Return notices on any that may be."""
    legacy_words, spoilt = [], []
    for row, name in names:
        if _LOST_LETTERS.search(name) and not is_error(name):
            spoilt.append((row, name))
        refuse_garbled(table, row, name, is_name=True)
        if table.encoding == WESTERN:
            legacy_words += [word for word in name.split() if not word.isascii()]
    notices = []
    if legacy_words:
        examples = ", ".join(list(dict.fromkeys(legacy_words))[:_EXAMPLES])
        notices.append(
            f"{table.place()}: This file's encoding is not UTF-8, so it was read as Windows-1252: {examples}. "
            "If any letter is wrong, save the file as CSV UTF-8 or as xlsx."
        )
    if spoilt:
        row, name = spoilt[0]
        others = f", and so have {len(spoilt) - 1:,} more" if len(spoilt) > 1 else ""
        notices.append(
            f"{table.place(row)}: The name {name[:60]!r} seems to have lost letters to a wrong encoding{others}. "
            "Export the list again, and save it only as CSV UTF-8 or as xlsx."
        )
    return notices
