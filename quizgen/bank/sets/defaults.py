"""A set's keys, taken with those of its `defaults` file."""

from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizgen.bank.document import Document
from quizgen.bank.problems.sources import has_key, is_yaml_file
from quizgen.bank.sets.schema import DefaultsSpec, SetSpec
from quizgen.bank.validation import validated
from quizgen.errors import FileError, Place


class Layer(NamedTuple):
    spec: DefaultsSpec
    document: Document


class SetKeys:
    """A set and the defaults behind it. `spec` has each key's winning value, and `layers` each file, the set's last."""

    def __init__(self, document: Document) -> None:
        own = validated(document, SetSpec)
        self.document, self.layers = document, [Layer(own, document)]
        while self.layers[0].spec.defaults:
            self.layers.insert(0, self._defaults_of(self.layers[0]))
        written: dict[str, Any] = {
            key: getattr(spec, key)
            for spec, each in self.layers
            for key in each.data
            if key in DefaultsSpec.__struct_fields__
        }
        self.spec = replace(own, **written)

    def _defaults_of(self, layer: Layer) -> Layer:
        name, place = layer.spec.defaults, layer.document.place("defaults")
        path = beside(layer.document, name)
        if not is_yaml_file(path):
            raise FileError(
                place,
                f"There is no file of defaults '{name}'. Its path starts at this folder, and ends in .yaml.",
            )
        if any(path.samefile(each.document.path) for each in self.layers):
            raise FileError(place, f"The defaults lead back to {name}. Remove this line.")
        document = Document(path)
        if has_key(document, "problems"):
            raise FileError(document.place("problems", key=True), "Defaults take any of a set's keys but 'problems'.")
        if document.data is None:
            document.data = {}
        if not isinstance(document.data, dict):
            raise FileError(document.place(), "Defaults are keys of a set, such as 'course:', each starting a line.")
        return Layer(validated(document, DefaultsSpec), document)

    def document_of(self, key: str) -> Document:
        """The file whose value of this key wins."""
        return next((each for _, each in reversed(self.layers) if has_key(each, key)), self.document)

    def place(self, key: str, *route: str | int) -> Place:
        return self.document_of(key).place(key, *route)

    def path(self, key: str) -> Path:
        """The file that a key names."""
        return beside(self.document_of(key), getattr(self.spec, key))


def beside(document: Document, name: str) -> Path:
    return document.path.parent / name.replace("\\", "/")
