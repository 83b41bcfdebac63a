"""Run pandoc, which turns TeX into Word's own equations. It is an optional extra, being large and under the GPL."""

import logging
import os
import re
import subprocess

from quizgen.errors import QuizgenError
from quizgen.system.resources import TEMPLATES

_MISSING = (
    "Word files need pandoc. Install it with: pip install pypandoc-binary "
    '(or, with uv, in the quizgen folder: uv tool install ".[pandoc]"). Or write .pdf, .html or .tex.'
)
_UNCONVERTED = re.compile(r"Could not convert TeX math (.*?), rendering as TeX", re.DOTALL)


def _program() -> str:
    try:
        import pypandoc

        # It would print advice of its own.
        logging.getLogger("pypandoc").addHandler(logging.NullHandler())
        return str(pypandoc.get_pandoc_path())
    except (ImportError, OSError):
        raise QuizgenError(_MISSING) from None


def to_docx(html: str) -> bytes:
    """`html` comes from a writer, so it holds no raw markup, and names no file or address for pandoc to fetch."""
    command = [_program(), "--from=html", "--to=docx", "--output=-", f"--lua-filter={TEMPLATES / 'word/filter.lua'}"]
    # A fixed date makes the same papers give the same bytes.
    environment = os.environ | {"SOURCE_DATE_EPOCH": "0"}
    done = subprocess.run(command, input=html.encode(), capture_output=True, env=environment, check=False)
    complaint = done.stderr.decode(errors="replace").strip()
    if done.returncode:
        raise QuizgenError(f"pandoc could not write the Word file: {complaint or f'status {done.returncode}'}")
    if formula := _UNCONVERTED.search(complaint):
        raise QuizgenError(f"Word has no equation for ${formula[1][:200]}$. Use plainer TeX, or write .pdf instead.")
    return done.stdout
