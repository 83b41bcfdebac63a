"""Keep a garbled name from passing in silence.

A file that is not Unicode does not say which code page it is in, and a short list of names is too little to tell
from. It is read as Windows-1252, so its names are checked, and shown to the user.
"""

import re
from collections.abc import Iterable

from quizgen.tables.reader import WESTERN, Table

_SAVE_AS_UNICODE = "Open it in a spreadsheet, see that the letters are right, and save it as CSV UTF-8 or as xlsx."
_EXAMPLES = 6
_SMALL, _CAPITAL = "ß-öø-ÿšœž", "À-ÖØ-ÞŠŒŽŸ"
_ACCENTED = _SMALL + _CAPITAL
_NOT_WESTERN = re.compile(
    rf"""
    [^\x00-\x7f{_ACCENTED}\xa0\xad‘’´“”«»„–—·ªº]  # a sign for a letter: Micha³
    | (?<![A-Za-z.])[ªº]  # ªtefan, but not Mª
    | [a-z][{_CAPITAL}]$ | [a-z][ŽŸ] | \w[ŽŸ][a-z]  # JosŽ MŸller
    | [{_ACCENTED}]{{4}} | \b[{_ACCENTED}]{{3}}\b  # Èâàí
    | ø[áí] | [áí]ø | ^È[aeiou]  # Dvoøák
    """,
    re.VERBOSE,
)
# An earlier program left a mark for a letter that it could not save, or read UTF-8 as Windows-1252.
_LOST_LETTERS = re.compile(r"\ufffd|\?[\w?]|\w\?|[ÃÄÅÐÑ][\x80-\xbf‚„…†‡‰‹‘“”•–—˜™›ŒœŸ]")


def check_names(table: Table, names: Iterable[tuple[int, str]]) -> list[str]:
    """Refuse names, each given with its row, that are plainly garbled. Return notices on any that may be."""
    legacy_words, spoilt = [], []
    for row, name in names:
        if _LOST_LETTERS.search(name):
            spoilt.append((row, name))
        if table.encoding != WESTERN or name.isascii():
            continue
        words = [word for word in name.split() if not word.isascii()]
        if any(map(_NOT_WESTERN.search, words)):
            cause = f"This file's encoding is neither UTF-8 nor Windows-1252, so a name comes out as {name[:60]!r}."
            raise table.error(row, f"{cause} {_SAVE_AS_UNICODE}")
        legacy_words += words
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
