"""Measure `quizgen collect` end to end, on real papers filled with handwriting and degraded by a copier and a phone.

    python benchmarks/read_back.py DIGITS FONT... [--papers 60]

docs/performance.md says what the folder DIGITS holds. The fonts give words and the percent sign.
"""

import argparse
import io
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
import pypdfium2
from scanning import composing, digits

import quizgen
from quizgen.render.pdf.stored_layouts import read_layouts


def as_stack(jpegs, path):
    """One PDF of all the pages, as a copier makes."""
    pdf = pypdfium2.PdfDocument.new()
    for jpeg in jpegs:
        image, page = pypdfium2.PdfImage.new(pdf), pdf.new_page(612, 792)
        image.load_jpeg(io.BytesIO(jpeg), inline=True)
        image.set_matrix(pypdfium2.PdfMatrix().scale(612, 792))
        page.insert_obj(image)
        page.gen_content()
    pdf.save(path)


def timed(*words):
    """The seconds and the peak memory in MB, workers included, of a quizgen command."""
    started, peak = time.monotonic(), 0
    process = psutil.Popen([sys.executable, "-m", "quizgen", *words], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(peak, sum(each.memory_full_info().pss for each in [process, *process.children()]))
        except psutil.Error:
            continue
        time.sleep(0.5)
    return time.monotonic() - started, peak / 10**6


def tally(collection, truth):
    """Compare each verdict with that on what was really written. A person settles the doubts, rightly."""
    counts = Counter()
    for returned in collection.returned:
        written = truth[returned.paper.code]
        for cell in (cell for cell in returned.cells if cell.name in written):
            kind = written[cell.name].kind
            counts[kind] += 1
            if cell.doubt:
                continue
            counts[kind, "decided"] += 1
            own = [each for each in returned.cells if each.problem is cell.problem and each.name in written]
            real = {each.part.label: written[each.name].text for each in own}
            read = real | {each.part.label: each.text for each in own if not each.doubt}
            due, given = (quizgen.mark(cell.problem, cell.part.label, answers).points for answers in (real, read))
            if given != due and kind != "struck":
                counts[kind, "too many" if given > due else "too few"] += 1
                print(f"  {kind}: {written[cell.name].text} read as {cell.text}", file=sys.stderr)
    return counts


def report(device, counts, pages, misplaced, seconds, memory):
    kinds = ("right", "near miss", "wrong", "empty")
    boxes, decided = sum(counts[kind] for kind in kinds), sum(counts[kind, "decided"] for kind in kinds)
    few, many = (sum(counts[kind, way] for kind in kinds) for way in ("too few", "too many"))
    print(f"{device}: {pages} pages, {misplaced} not placed, {seconds / pages:.3f} s a page, {memory:.0f} MB")
    print(f"  {decided} of {boxes} boxes decided ({decided / boxes:.1%}); too few points {few}, too many {many}")
    near = f"{counts['near miss', 'decided']} of {counts['near miss']}"
    print(f"  near misses: {near} decided, {counts['near miss', 'too many']} given points")
    print(f"  crossed out: {counts['struck', 'decided']} of {counts['struck']} not shown to a person")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("digits", type=Path)
    parser.add_argument("fonts", type=Path, nargs="+")
    parser.add_argument("--papers", type=int, default=60)
    parser.add_argument("--seed", default="read back")
    arguments = parser.parse_args()
    collections = digits.collections(arguments.digits, tuning=False)
    for device in ("copier", "phone"):
        with tempfile.TemporaryDirectory() as name:
            folder, seed = Path(name), f"{arguments.seed} {device}"
            students = [quizgen.Student(f"Student {number}", str(number)) for number in range(arguments.papers)]
            record = quizgen.make_papers(quizgen.load_bank(), 10, seed=seed, students=students)
            quizgen.write_worksheet(record, folder / "quiz.pdf")
            pdf, layouts = (folder / "quiz.pdf").read_bytes(), read_layouts(folder / "quiz-pages.json")
            pages = list(composing.composed(pdf, layouts, record, device, collections, arguments.fonts, seed))
            truth = {paper.code: {} for paper in record.papers}
            (folder / "back").mkdir()
            for number, (code, written, jpeg) in enumerate(pages):
                truth[code] |= written
                if device == "phone":
                    (folder / "back" / f"{number}.jpg").write_bytes(jpeg)
            if device == "copier":
                as_stack((jpeg for _, _, jpeg in pages), folder / "back" / "stack.pdf")
            seconds, memory = timed("collect", folder / "quiz-record.json", folder / "back")
            collection = quizgen.Collection(folder / "quiz-record.json")
            place = {page.number - 1 if page.number else int(Path(page.file).stem): page for page in collection.pages}
            misplaced = sum(place[number].code != code for number, (code, _, _) in enumerate(pages))
            report(device, tally(collection, truth), len(pages), misplaced, seconds, memory)


if __name__ == "__main__":
    main()
