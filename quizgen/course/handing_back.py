"""Get a file for each student to them: a list for a mail merge, and the zip that Moodle's feedback upload takes."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.course.reports.grades_file import as_csv
from quizgen.model.record import Student


def _mail_merge(students: Sequence[Student], paths: Sequence[Path]) -> bytes:
    """Each file is named from the list's own folder, so the two can be moved together."""
    rows = (
        [student.name, student.email, f"{path.parent.name}/{path.name}", student.id, student.section]
        for student, path in zip(students, paths, strict=True)
    )
    return as_csv([["name", "email", "file", "id", "section"], *rows])


def _moodle_zip(students: Sequence[Student], files: Mapping[Path, bytes]) -> bytes:
    """Moodle splits a name at its first four underscores, and goes by the participant's number after the first."""
    with ZipFile(archive := BytesIO(), "w") as zipped:
        for student, (path, content) in zip(students, files.items(), strict=True):
            if student.participant:
                prefix = f"{path.stem.partition('_')[0]}_{student.participant}_assignsubmission_file"
                zipped.writestr(ZipInfo(f"{prefix}_{path.parent.name}{path.suffix}"), content, ZIP_DEFLATED)
    return archive.getvalue()


def handing_back(folder: Path, students: Sequence[Student], files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """The list for a folder's `files`, which are in the students' order, and the zip if Moodle's numbers are known."""
    found = {folder.with_name(f"{folder.name}-mail.csv"): _mail_merge(students, list(files))}
    if any(student.participant for student in students):
        found[folder.with_name(f"{folder.name}-moodle.zip")] = _moodle_zip(students, files)
    return found
