"""A file that cannot be used is listed beside the good ones, and costs nobody a mark."""

import struct
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import numpy as np
import pikepdf
import pypdf
import pytest
from PIL import Image

import quizgen
from quizgen.course.collect.store import Decision


@pytest.fixture
def from_image(scan_extra):
    from quizgen.course.collect.scan.pictures import from_image

    return from_image


def zipped(*members, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return file.getvalue()


def with_entry_changed(archive, offset, content):
    """Change the last entry in an archive's directory."""
    start = archive.rindex(b"PK\1\2") + offset
    return archive[:start] + content + archive[start + len(content) :]


def edited(content, change):
    with pikepdf.open(BytesIO(content)) as pdf:
        change(pdf)
        pdf.save(file := BytesIO())
    return file.getvalue()


def on_each_page(key, value):
    return lambda pdf: [setattr(page.obj, key, value(pdf)) for page in pdf.pages]


def picture(format, side=300, **options):
    Image.new("L", (side, side), "white").save(file := BytesIO(), format, **options)
    return file.getvalue()


def png_that_claims(side):
    content = picture("PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def saved_again(content, values):
    writer = pypdf.PdfWriter(BytesIO(content), incremental=True)
    writer.update_page_form_field_values(None, values, auto_regenerate=False)
    writer.write(file := BytesIO())
    return file.getvalue()


def bad_files(form, code):
    """Each file's content, and words of its fault."""
    archive = zipped(("a.pdf", form))
    tiff = picture("TIFF", save_all=True, append_images=[Image.new("L", (300, 300))], compression="tiff_lzw")
    swollen = on_each_page("Contents", lambda pdf: pdf.make_stream(b" " * 1_000_001))
    return {
        "cut.zip": (archive[:-30], "cut short"),
        "empty.zip": (b"", "cut short"),
        "nothing.zip": (zipped(), "archive is empty"),
        "nested.zip": (zipped(("inner.zip", zipped(("a.pdf", form), method=0))), "inside an archive"),
        "locked.zip": (with_entry_changed(archive, 8, b"\1"), "password"),
        "large.zip": (with_entry_changed(archive, 24, struct.pack("<I", 500_000_001)), "too large"),
        "understated.zip": (with_entry_changed(archive, 24, struct.pack("<I", 10)), "damaged"),
        "unusual.zip": (zipped(("a.pdf", form), method=ZIP_BZIP2), "Unpack"),
        "no-pages.pdf": (edited(form, lambda pdf: pdf.pages.__delitem__(slice(None))), "no pages"),
        "cut-save.pdf": (saved_again(form, {f"{code}-1a": "36"})[: len(form) + 200], "cut short"),
        "poster.pdf": (edited(form, on_each_page("MediaBox", lambda pdf: [0, 0, 10**6, 10**6])), "far larger"),
        "swollen.pdf": (edited(form, swollen), "too large"),
        "wordy.pdf": (
            edited(form, lambda pdf: [setattr(page.Annots[0], "V", "9" * 100_001) for page in pdf.pages]),
            "too long",
        ),
        "white.pdf": (picture("PDF"), "Nothing shows"),
        "cut.tif": (tiff[:-60], "cut short"),
        "cut.jpg": (picture("JPEG")[:400], "cut short"),
        "cut.webp": (picture("WEBP")[:40], "cut short"),
        "cut.heic": (b"\0\0\0\x18ftypheic", "cut short"),
        "large.png": (png_that_claims(10_000), "80 megapixels"),
        "vast.png": (png_that_claims(100_000), "80 megapixels"),
    }


def test_each_is_listed_and_the_good_one_is_graded(scan_extra, quiz, monkeypatch):
    monkeypatch.setattr("quizgen.limits.PDF_STREAM_BYTES", 1_000_000)
    files = bad_files(quiz.forms[1].read_bytes(), quiz.codes[1])
    for name, (content, _) in files.items():
        Path(name).write_bytes(content)
    result, _ = quiz.collect(quiz.typed(0, quiz.right, "good.pdf"), *files)
    faults = {line.split(":")[0].split(",")[0]: line for line in result.stderr.splitlines()}
    assert {name: files[name][1] in line for name, line in faults.items()} == dict.fromkeys(files, True)
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "absent", "Zoë Kim": "absent"}


def test_whoever_sent_an_unread_file_is_neither_absent_nor_scored(quiz):
    ann, raj, zoe = (Path(quiz.typed(index, quiz.right, "a.pdf")).read_bytes() for index in range(3))
    members = {
        "leeann_11_9001_quiz.pdf": ann,
        "leeann_11_9002_corrected.pdf": ann[:-500],
        "raoraj_12_9003_quiz.pdf": raj[:-500],
        "kimzoe_13_9004_quiz.pdf": zoe,
    }
    Path("submissions.zip").write_bytes(zipped(*members.items()))
    quiz.collect("submissions.zip")
    assert quiz.scores() == quiz.scores("read.csv") == {"Ann Lee": "check", "Raj Rao": "check", "Zoë Kim": "9"}
    collection = quizgen.Collection("quiz-record.json")
    collection.decide(*(Decision("discard", page.id, text=page.fault) for page in collection.unread))
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "absent", "Zoë Kim": "9"}


def test_an_untouched_paper_is_no_zero_in_the_responses_file_either(quiz):
    quiz.collect(quiz.forms[0], quiz.typed(1, quiz.right, "b.pdf"))
    assert quiz.scores("read.csv") == {"Ann Lee": "check", "Raj Rao": "9", "Zoë Kim": "absent"}


def test_odd_but_whole_files_are_read(quiz):
    ann, raj, zoe = (Path(quiz.typed(index, quiz.right, "a.pdf")).read_bytes() for index in range(3))
    stretched = edited(raj, lambda pdf: setattr(pdf.pages[0].Annots[0], "Rect", [-9, -(10**9), -5, 10**9]))
    with pytest.warns(UserWarning, match="Duplicate name"):
        Path("in.zip").write_bytes(zipped(("a.pdf", ann), ("a.pdf", stretched), (".DS_Store", b"x"), ("\x1b[2J", b"")))
    Path("zoe.pdf").write_bytes(saved_again(zoe, {f"{quiz.codes[2]}-2a": "5"}))
    quiz.collect("in.zip", "zoe.pdf")
    assert quizgen.Collection("quiz-record.json").faults == ["in.zip: ?[2J: This file is empty."]
    assert quiz.scores() == {"Ann Lee": "9", "Raj Rao": "9", "Zoë Kim": "8"}


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_a_scan_with_16_bits_a_sample_keeps_its_shades(from_image, format):
    Image.fromarray(np.array([[0, 0x4000, 0xFFFF]], np.uint16)).save(file := BytesIO(), format)
    assert from_image(file.getvalue(), 0).tolist() == [[0, 64, 255]]


def test_what_is_transparent_is_paper(from_image):
    Image.fromarray(np.array([[(0, 0, 0, 0), (0, 0, 0, 255)]], np.uint8)).save(file := BytesIO(), "PNG")
    assert from_image(file.getvalue(), 0).tolist() == [[255, 0]]
