"""XML and zip files for other programs, whose bytes depend on their content alone."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNIX = 3
_READABLE = 0o100644 << 16
# XML this repetitive packs almost as well at the quickest level.
_QUICKEST = 1
_NOT_IN_XML = bytes(set(range(32)) - set(b"\t\n\r"))


def xml_bytes(text: str) -> bytes:
    """UTF-8, without the control characters that would make an importer refuse the whole file."""
    return text.replace("\ufffe", "").replace("\uffff", "").encode(errors="replace").translate(None, _NOT_IN_XML)


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, _READABLE
            archive.writestr(member, content, ZIP_DEFLATED, _QUICKEST)
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
