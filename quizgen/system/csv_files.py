"""Text for a CSV file that a spreadsheet will open."""


def defused(cell: str) -> str:
    """A cell that stays text. A spreadsheet would run one that starts like a formula, quoted or not."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def encoded(text: str) -> bytes:
    """UTF-8, with the byte-order mark only where Excel needs it for accents, since some importers trip over it."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
