"""Add whatever came back to a record's collection."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from quizgen import limits
from quizgen.course.collect.collection import Collection
from quizgen.course.collect.reading import NEEDS_EXTRA, Job, PageReader, count_pages
from quizgen.course.collect.sources import Source, sources_in
from quizgen.course.collect.store import Page
from quizgen.errors import FileError, QuizgenError
from quizgen.model.record import Student
from quizgen.render.pdf.stored_layouts import Layouts
from quizgen.system.parallel import parallel_map
from quizgen.system.progress import Progress, ignore


def _jobs(source: Source, order: int) -> Iterator[Job]:
    """A job for each page. A file that cannot be opened gives one, which already has its fault."""
    content = b""
    try:
        content = source.read()
        count, fault = count_pages(source, content), ""
    except QuizgenError as error:
        count, fault = 1, error.message if isinstance(error, FileError) else str(error)
    if count > limits.RETURNED_PAGES:
        count, fault = 1, f"This file has too many pages: the limit is {limits.RETURNED_PAGES:,}."
    name = source.fingerprint(content or str(source).encode())
    page = Page(id=name, file=str(source), batch=source.batch, order=order, sender=source.sender, fault=fault)
    if fault or (count == 1 and b"%PDF-" not in content[:1024]):
        yield Job(source, 0, page)
        return
    for index in range(count):
        yield Job(
            source,
            index,
            replace(page, id=f"{name}-p{index + 1}", number=index + 1, batch=f"{source} {name}", order=index),
        )


def collect(
    record: str | PathLike[str],
    *files: str | PathLike[str],
    roster: Sequence[Student] = (),
    progress: Progress = ignore,
) -> Collection:
    """Read PDFs, photos, folders and archives into the folder beside the `record` file, and give all that it holds.

    Pages that were read before are passed over, and no person's decision is changed. The `roster` is who may have
    written unnamed papers.
    """
    collection = Collection(record)
    store, known = collection.store, {page.id: page for page in collection.pages}
    jobs: dict[str, Job] = {}
    for order, source in enumerate(sources_in(map(Path, files), left_out=store.folder)):
        for job in _jobs(source, order):
            if job.page.id in jobs:
                # A copy under another name is read too, and so is listed as doubled.
                job = job._replace(page=replace(job.page, id=f"{job.page.id}-copy{order}"))
            jobs[job.page.id] = job
        if len(jobs) > limits.RETURNED_PAGES:
            raise QuizgenError(f"There are too many pages: the limit is {limits.RETURNED_PAGES:,} at a time.")
    if not jobs and (files or not store.exists):
        raise QuizgenError("There are no files to collect there.")
    store.start(roster)
    waiting = [job for id, job in jobs.items() if id not in known or known[id].fault]
    for job in waiting:
        if job.page.fault:
            store.add_page(job.page, b"")
    waiting = [job for job in waiting if not job.page.fault]
    reader = PageReader(collection.record, Layouts(collection.record, collection.record_path.parent), store)
    for done, _ in enumerate(parallel_map(reader, waiting), 1):
        progress(done, len(waiting))
    collection.load()
    if collection.unread and not collection.returned and all(page.fault == NEEDS_EXTRA for page in collection.unread):
        raise QuizgenError(NEEDS_EXTRA)
    return collection
