"""Word, with its own equations and tables. Pandoc writes the text; the styles, page and footers are set here."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from quizgen.model.record import Record, Settings
from quizgen.render.addresses import picture_address
from quizgen.render.formats import Documents
from quizgen.render.layouts import fill
from quizgen.render.page import key_pages_of, pages_of
from quizgen.render.word.pandoc import to_docx
from quizgen.render.word.writer import WordWriter
from quizgen.system.archives import unzipped, xml_bytes, zipped
from quizgen.system.progress import Progress

_WRITER = WordWriter()
# In twentieths of a point.
_PAGES, _MARGIN = {"letter": (12240, 15840), "a4": (11906, 16838)}, 1190
_SECTION = re.compile(rb"<w:sectPr\s*/>|<w:sectPr>.*?</w:sectPr>", re.DOTALL)
_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/footer"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml"


def _section(number: int, size: str) -> bytes:
    """Each paper is a section, which shows its code and counts its own pages."""
    width, height = _PAGES[size]
    margins = " ".join(f'w:{side}="{_MARGIN}"' for side in ("top", "right", "bottom", "left"))
    return (
        f'<w:sectPr><w:footerReference w:type="default" r:id="footer{number}"/><w:pgSz w:w="{width}" w:h="{height}"/>'
        f'<w:pgMar {margins} w:header="600" w:footer="600" w:gutter="0"/><w:pgNumType w:start="1"/></w:sectPr>'
    ).encode()


def _document(html: str, title: str, codes: list[str], settings: Settings) -> bytes:
    """A Word file with a section for each of the papers' `codes`."""
    size = settings.paper
    files, numbers = unzipped(to_docx(html)), count(1)
    text = _SECTION.sub(lambda _: _section(next(numbers), size), files["word/document.xml"])
    text = text.replace(b"<w:tr><w:tc>", b"<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>")
    # Pandoc notes each image's address, which here is the whole image again.
    text = re.sub(rb' descr="data:image/[^"]*"', b"", text)
    files["word/document.xml"] = text.replace(b'<m:jc m:val="center"', b'<m:jc m:val="left"')
    files["word/styles.xml"] = xml_bytes(fill("word/styles.xml.j2", _WRITER, width=_PAGES[size][0] - 2 * _MARGIN))
    relationships = types = ""
    for number, code in enumerate(codes, 1):
        name = f"footer{number}"
        footer = fill("word/footer.xml.j2", _WRITER, settings=settings, title=title, code=code)
        files[f"word/{name}.xml"] = xml_bytes(footer)
        relationships += f'<Relationship Id="{name}" Type="{_RELATIONSHIP}" Target="{name}.xml"/>'
        types += f'<Override PartName="/word/{name}.xml" ContentType="{_CONTENT_TYPE}"/>'
    for index, added in (("word/_rels/document.xml.rels", relationships), ("[Content_Types].xml", types)):
        before, closing, after = files[index].rpartition(b"</")
        files[index] = before + added.encode() + closing + after
    return zipped(files)


def render(record: Record, progress: Progress) -> Documents:
    settings = record.settings
    logo = picture_address(settings.logo) if settings.logo else ""
    pages, key_pages = pages_of(record.papers, settings), key_pages_of(record.papers, settings)
    paper = fill("word/paper.html.j2", _WRITER, settings=settings, pages=pages, logo=logo)
    key = fill("word/key.html.j2", _WRITER, settings=settings, pages=key_pages)
    codes, key_codes = [page.code for page in pages], [page.code for page in key_pages]
    if len(key_pages) > 1:
        # The key of several papers opens with a marking grid.
        key_codes.insert(0, "")
    with ThreadPoolExecutor(1) as pool:
        written_key = pool.submit(_document, key, f"{settings.labels.key}: {settings.title}", key_codes, settings)
        return Documents(_document(paper, settings.title, codes, settings), written_key.result())
