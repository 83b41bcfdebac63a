"""Add whatever came back to a record's collection."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from quizgen import limits
from quizgen.course.collect.collection import Collection
from quizgen.course.collect.opening import count_pages, is_pdf
from quizgen.course.collect.reading import NEEDS_EXTRA, Job, PageReader
from quizgen.course.collect.sources import Source, close_archives, sources_in
from quizgen.course.collect.store import UNFINISHED, Page, Store
from quizgen.errors import FileError, Place, QuizgenError, without_place
from quizgen.model.record import Student
from quizgen.render.pdf.stored_layouts import Layouts
from quizgen.system.parallel import parallel_map
from quizgen.system.progress import Progress, ignore
from quizgen.system.streams import digest


def _jobs(source: Source, order: int) -> Iterator[Job]:
    """A job for each page. A file that cannot be opened gives one, which already has its fault."""
    content = b""
    try:
        content = source.read()
        count, fault = count_pages(source, content), ""
    except QuizgenError as error:
        count, fault = 1, without_place(error)
    if count > limits.RETURNED_PAGES:
        count, fault = 1, f"This file has too many pages: the limit is {limits.RETURNED_PAGES:,}."
    name = source.fingerprint(content or str(source).encode())
    page = Page(id=name, file=str(source), batch=source.batch, order=order, sender=source.sender, fault=fault)
    if fault or (count == 1 and not is_pdf(content)):
        yield Job(source, 0, page)
        return
    for index in range(count):
        yield Job(
            source,
            index,
            replace(page, id=f"{name}-p{index + 1}", number=index + 1, batch=f"{source} {name}", order=index),
        )


def _all_jobs(sources: Sequence[Source]) -> list[Job]:
    if len(sources) == 1 and sources[0].fault:
        raise FileError(Place(str(sources[0])), sources[0].fault)
    jobs: dict[str, Job] = {}
    for order, source in enumerate(sources):
        for job in _jobs(source, order):
            if job.page.id in jobs:
                # A copy under another name is read too, and so is listed as doubled.
                name = digest(job.page.file, source.position)[:8]
                job = job._replace(page=replace(job.page, id=f"{job.page.id}-copy{name}"))
            jobs[job.page.id] = job
        if len(jobs) > limits.RETURNED_PAGES:
            raise QuizgenError(f"There are too many pages: the limit is {limits.RETURNED_PAGES:,} at a time.")
    return list(jobs.values())


def _is_done(page: Page, store: Store) -> bool:
    return not page.fault and (page.size is None or store.picture_path(page.id).exists())


def _read(jobs: Sequence[Job], collection: Collection, roster: Sequence[Student], progress: Progress) -> None:
    store, known = collection.store, {page.id: page for page in collection.pages}
    reader = PageReader(collection.record, Layouts(collection.record, collection.record_path.parent), store)
    store.start(roster)
    waiting = [job for job in jobs if job.page.id not in known or not _is_done(known[job.page.id], store)]
    # Every page is noted before any is read. If the run is stopped, those that are left do not pass for absences.
    for job in waiting:
        if job.page.fault or job.page.id not in known:
            store.add_page(replace(job.page, fault=job.page.fault or UNFINISHED), b"")
    waiting = [job for job in waiting if not job.page.fault]
    for done, _ in enumerate(parallel_map(reader, waiting), 1):
        progress(done, len(waiting))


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
    try:
        jobs = _all_jobs(sources_in(map(Path, files), left_out=collection.store.folder))
        if not jobs and (files or not collection.store.exists):
            raise QuizgenError("There are no files to collect there.")
        _read(jobs, collection, roster, progress)
    finally:
        close_archives()
    collection.load()
    if collection.unread and not collection.returned and all(page.fault == NEEDS_EXTRA for page in collection.unread):
        raise QuizgenError(NEEDS_EXTRA)
    return collection
