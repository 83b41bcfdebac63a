"""Read the data files that a set names, for its problems to draw from."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.bank.problems.problem_file import ProblemFile
from quizgen.bank.problems.schema import DataSpec
from quizgen.bank.sets.defaults import SetKeys, beside
from quizgen.errors import FileError


class SetData:
    """`data: FILE` replaces the file of each problem that has one. Files given by name replace those of that name."""

    def __init__(self, keys: SetKeys) -> None:
        self._keys, self._document = keys, keys.document_of("data")
        self._read: dict[str, object] = {}
        self.paths: list[Path] = []

    def _contents(self, spec: DataSpec, *route: str) -> object:
        from quizgen.bank.problems.data_files import read_data

        if repr(spec) not in self._read:
            self._read[repr(spec)] = read_data(spec, self._document.path, self._keys.place("data", *route))
            self.paths.append(beside(self._document, spec.file))
        return self._read[repr(spec)]

    def for_pool(self, pool: Sequence[ProblemFile]) -> dict[str, object]:
        """The contents of the files, by the names that these problems know them by."""
        data = self._keys.spec.data
        if not data:
            return {}
        own = [problem.spec.data for problem in pool if not problem.built_in and problem.spec.data]
        declared = {name: spec for each in own for name, spec in each.items()}
        if isinstance(data, str):
            if any(len(each) > 1 for each in own):
                raise FileError(self._keys.place("data"), "A problem here has several data files. Give each by name.")
            data = {name: DataSpec(file=data) for name in declared}
        contents = {}
        for name, spec in data.items():
            # With no columns of its own, a file has those of the one that it replaces.
            if name in declared and spec == DataSpec(file=spec.file):
                spec = replace(declared[name], file=spec.file)
            elif spec == DataSpec(file=spec.file):
                continue
            contents[name] = self._contents(spec, name, "file")
        return contents

    def refuse_if_unused(self) -> None:
        """A set's own file must serve some problem. A course's default need not."""
        if self._keys.spec.data and not self._read and self._document is self._keys.document:
            raise FileError(
                self._keys.place("data"),
                "No problem here draws from a data file of this name. To use one under 'given', give it a name and "
                "its columns, as in data: {claims: {file: claims.csv, numbers: [amount]}}.",
            )
