"""Run Typst, with fonts that cover the text."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from io import BytesIO
from itertools import chain

import typst

from quizgen.errors import QuizgenError, nearest
from quizgen.render.math.as_typst import string
from quizgen.system.locks import PDFIUM
from quizgen.system.parallel import can_fork, parallel_map
from quizgen.system.resources import TEMPLATES

Job = tuple[Callable[[], str], bool]
"""What gives a source, and whether its PDF is to be tagged."""

# Latin letters and the punctuation and signs that quizgen itself writes are known to be in the built-in fonts.
_UNUSUAL = re.compile(r"[^\x00-\x7e\xa0-\xff–—‘’“”…−≈≤≥]")
_DEVANAGARI = re.compile("[\u0900-\u097f][\u0900-\u097f\u200c\u200d]*")
# Beside those with the script in their name, as Noto's and macOS's have.
_DEVANAGARI_FONTS = ("Nirmala UI", "Mangal", "FreeSerif", "Gargi")
# A fixed date makes the same source give the same bytes.
_TIMESTAMP = 0
_SOURCE_WORTH_FORGETTING = 100_000
_CACHED_COMPILATIONS = 10
# Threads contend for Typst's cache, but workers take time to start: a tenth of a worksheet's even when they are forked.
_THREADS = 2
_JOBS_WORTH_FORKING, _JOBS_WORTH_SPAWNING = 3, 8
_FILE_ID = re.compile(rb"/ID ?\[[^\]]{0,200}\](?=.{0,200}\Z)", re.DOTALL)


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


def _compiler_with(system_fonts: bool) -> typst.Compiler:
    """Typst could read files under its root, so that is a folder of ours and never the user's."""
    return typst.Compiler(root=TEMPLATES, font_paths=_fonts(system_fonts))


def _covered(characters: str, system: bool) -> bool:
    """Typst draws a missing glyph as an empty box, except in PDF/A, where it is an error."""
    try:
        compiler = _compiler_with(system)
        compiler.compile(f"#{string(' '.join(characters))}".encode(), pdf_standards=["a-2b"], timestamp=_TIMESTAMP)
    except typst.TypstError:
        return False
    return True


def _needs_system_fonts(font: str) -> bool:
    """Typst would quietly use another font in place of one that it lacks."""
    for system in (False, True):
        if font.casefold() in map(str.casefold, _fonts(system).families()):
            return system
    raise QuizgenError(
        f"No font on this computer is called '{font}'.{nearest(font, _fonts(True).families())} Install it, "
        "write .html, or change the set's style: New Computer Modern and Libertinus Serif are built in."
    )


def _no_font(letters: str, source: str) -> QuizgenError:
    example = re.search(rf'[^"\n]{{0,20}}{re.escape(letters)}[^"\n]{{0,20}}', source)
    return QuizgenError(
        f"No font on this computer has '{letters}', as in '{example[0] if example else letters}'. "
        "Install a font for this script, such as a Noto font, or write .html instead."
    )


def _with_devanagari_font(source: str, font: str) -> str:
    """The usual font has Devanagari's letters but cannot join them, so Typst would never look for a better one."""
    if not (word := _DEVANAGARI.search(source)):
        return source
    families = sorted(each for each in _fonts(True).families() if "Devanagari" in each or each in _DEVANAGARI_FONTS)
    families.sort(key=lambda family: not family.startswith("Noto Serif"))
    if font and not font.casefold().startswith("new computer modern"):
        families.insert(0, font)
    if not families:
        raise _no_font(word[0], source)
    listed = "".join(f"{string(family)}," for family in families)
    return f"#show regex({string(_DEVANAGARI.pattern)}): set text(font: ({listed}))\n{source}"


def _compiler(source: str, font: str = "") -> typst.Compiler:
    """System fonts take long to scan, and differ between machines, so they are used only when needed."""
    unusual = "".join(sorted(filter(str.isprintable, set(_UNUSUAL.findall(source)))))
    system = (bool(font) and _needs_system_fonts(font)) or bool(_DEVANAGARI.search(unusual))
    system = system or (bool(unusual) and not _covered(unusual, system=False))
    if system and unusual and not _covered(unusual, system=True):
        missing = next((character for character in unusual if not _covered(character, system=True)), unusual)
        raise _no_font(missing, source)
    return _compiler_with(system)


def compile_pdf(source: str, tagged: bool = True, font: str = "") -> bytes:
    """`font` is a family that the source asks for, beyond the usual one."""
    source = _with_devanagari_font(source, font)
    try:
        pdf = _compiler(source, font).compile(source.encode(), timestamp=_TIMESTAMP, pdf_tags=tagged)
    except typst.TypstError as error:
        raise QuizgenError(f"The page could not be typeset: {error.message}") from None
    assert isinstance(pdf, bytes)
    return pdf


def _forget() -> None:
    """Typst caches its layouts for ten compilations. Ten empty ones free them."""
    compiler = _compiler_with(False)
    for _ in range(_CACHED_COMPILATIONS):
        compiler.compile(b"", format="svg")


def _in_threads(jobs: Sequence[Job], font: str) -> Iterator[bytes]:
    """Typst lets Python run meanwhile, so each source is prepared while the one before it is being typeset."""
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(_THREADS)
    pdfs = pool.map(partial(compile_pdf, font=font), (source() for source, _ in jobs), (tagged for _, tagged in jobs))
    pool.shutdown(wait=False)
    return pdfs


def _in_workers(jobs: Sequence[Job], font: str) -> Iterator[bytes]:
    weight, caller = 0, os.getpid()

    def compiled(job: Job) -> bytes:
        nonlocal weight
        source, tagged = job
        if os.getpid() != caller:
            # Each core has a worker already, so Typst's own threads would only contend.
            os.environ["RAYON_NUM_THREADS"] = "1"
        if weight > _SOURCE_WORTH_FORGETTING:
            _forget()
            weight = 0
        text = source()
        weight += len(text)
        return compile_pdf(text, tagged, font)

    return parallel_map(compiled, jobs)


def compile_all(jobs: Sequence[Job], font: str = "") -> Iterator[bytes]:
    """Prepare and compile each source on all cores, and give the PDFs in order."""
    is_worth_workers = len(jobs) >= (_JOBS_WORTH_FORKING if can_fork() else _JOBS_WORTH_SPAWNING)
    return _in_workers(jobs, font) if is_worth_workers else _in_threads(jobs, font)


def joined(pdfs: Iterator[bytes]) -> bytes:
    """One PDF with the pages of all. Each is added as it comes, while the rest are still being typeset."""
    first = next(pdfs)
    if (second := next(pdfs, None)) is None:
        return first
    import pypdfium2

    with PDFIUM:
        whole = pypdfium2.PdfDocument(first)
    try:
        for pdf in chain([second], pdfs):
            with PDFIUM, pypdfium2.PdfDocument(pdf) as part:
                whole.import_pages(part)
        with PDFIUM:
            whole.save(file := BytesIO())
    finally:
        with PDFIUM:
            whole.close()
    # PDFium makes up a random file id, but the same record must give the same bytes.
    return _FILE_ID.sub(b"", file.getvalue())


def compile_png(source: str, pixels_per_inch: int = 144) -> bytes:
    """A document of one page."""
    png = _compiler(source).compile(source.encode(), format="png", ppi=pixels_per_inch)
    return png[0] if isinstance(png, list) else png or b""
