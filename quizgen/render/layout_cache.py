"""Keep compiled layouts in the user's temporary folder. Compiling them takes a tenth of a worksheet's time."""

from contextlib import suppress
from pickle import UnpicklingError

from jinja2.bccache import Bucket, FileSystemBytecodeCache

from quizgen.version import VERSION


class _LayoutCache(FileSystemBytecodeCache):
    """A damaged file or a full disk costs only the time to compile."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def layout_cache(name: str) -> FileSystemBytecodeCache | None:
    """None if no folder is this user's alone. Jinja notices a changed layout, but `name` must cover its settings."""
    try:
        return _LayoutCache(pattern=f"quizgen-{VERSION}-{name}-%s.cache")
    except (OSError, RuntimeError):
        return None
