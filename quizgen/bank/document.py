"""A YAML file with every value kept as the text that was written, and the line that it is on."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any, TypeAlias
from unicodedata import normalize

import yaml

from quizgen import limits
from quizgen.errors import FileError, Place
from quizgen.system.files import read_bytes
from quizgen.text.markup import EATEN_BACKSLASH

Route: TypeAlias = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTES = "Put the text in single quotes, or start it on the next line after '|'."
_BACKSLASH = f"Inside double quotes, YAML reads a backslash as an escape, which spoils TeX such as \\frac. {_QUOTES}"
_NUMBER_SIGN = re.compile(r" #\d")
_ADVISED_CHARACTERS = 1_000
_BRACES = f"YAML reads a value that starts with {{ as a mapping. A formula needs no {{{{ }}}}. Is it text? {_QUOTES}"
# These cannot be seen, and the parser notices them a line late.
_PASTED = (
    (r"^ *\t", "Indent with spaces, not tabs."),
    (r"(^[ \xa0-]*|:)\xa0", "This line has a no-break space, as pasted text often does. Use ordinary spaces."),
    (r"^```", "Remove the ``` lines that came with the pasted text."),
)
_ADVICE = (
    (r'"[^"]*\\', _BACKSLASH),
    (r"(^|:|-|\[|,)\s*\{[{%]", _BRACES),
    (r"(:|-)\s+[*&!%@`\[]", f"YAML gives this value's first character a meaning of its own. {_QUOTES}"),
    (r":\s.*:(\s|$)", f"YAML reads a second ': ' on a line as another key. {_QUOTES}"),
    (r"^\s*[\w-]+:\S", "Put a space after the colon."),
    (r"""(:|-)\s+(["']).*\2\s*\S""", f"The value goes on after its closing quote. {_QUOTES}"),
)


def _unclosed(text: str) -> bool:
    is_short = len(text) <= limits.FORMULA_CHARACTERS
    return is_short and text.count("(") > text.count(")") and re.search(r"\w\(", text) is not None


class Document:
    """One parsed file. `data` is made of dicts, lists and strings. An empty value counts as absent."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = read_bytes(path, limits.YAML_BYTES)
        self._has_comments = b" #" in self._content
        self._lines: dict[Route, int] = {}
        self._key_lines: dict[Route, int] = {}
        self._keys: dict[Route, list[str]] = {}
        # Each alias counts in full, as its value is compiled and printed in full.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._characters = 0
        self.data = self._parse()

    def place(self, *route: str | int, key: bool = False) -> Place:
        """Where the value at `route` starts, or its `key`; failing that, where its parent does."""
        lines = self._key_lines if key and route in self._key_lines else self._lines
        while route and route not in lines:
            route = route[:-1]
        return Place(str(self.path), lines.get(route, 1))

    def _error(self, line: int, message: str) -> FileError:
        return FileError(Place(str(self.path), line), message)

    @cached_property
    def _source_lines(self) -> list[str]:
        return self._content.decode("utf-8-sig", "replace").split("\n")

    def _source_line(self, line: int) -> str:
        return "".join(self._source_lines[line - 1 : line])

    def _parse(self) -> Any:
        try:
            events = yaml.parse(self._content, _LOADER)
            documents = [
                (self._node(next(events), events, ()), event)
                for event in events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.reader.ReaderError as error:
            raise self._error(
                self._content.count(b"\n", 0, error.position) + 1,
                "This is not UTF-8 text, or it holds a control character. Save the file with UTF-8 encoding.",
            ) from None
        except yaml.MarkedYAMLError as error:
            lines = [mark.line + 1 for mark in (error.problem_mark, error.context_mark) if mark] or [1]
            for known_faults, line in product((_PASTED, _ADVICE), [*lines, lines[0] - 1]):
                for pattern, advice in known_faults:
                    if re.search(pattern, self._source_line(line)[:_ADVISED_CHARACTERS]):
                        raise self._error(line, advice) from None
            fault = f"{error.context or ''} {error.problem}".strip()
            raise self._error(lines[0], f"This is not valid YAML: {fault}. Check the indentation.") from None
        documents = [pair for pair in documents if pair[0] is not None]
        if len(documents) > 1:
            raise self._error(_line(documents[1][1]), "'---' starts a second document. Give each its own file.")
        return documents[0][0] if documents else None

    def _node(self, event: yaml.Event, events: Iterator[yaml.Event], route: Route) -> Any:
        line = self._lines[route] = _line(event)
        values, characters = self._values, self._characters
        if len(route) > limits.YAML_DEPTH:
            raise self._error(line, f"This is nested too deeply: the limit is {limits.YAML_DEPTH} levels.")
        if getattr(event, "tag", None):
            raise self._error(line, f"YAML reads a value that starts with ! as a tag. {_QUOTES}")
        value: Any
        size = 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(line, f"YAML reads a value that starts with * as an alias. {_QUOTES}")
            value, size, length = self._anchors[event.anchor or ""]
            self._characters += length
        elif isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            if event.style in ("|", ">"):
                self._lines[route] += 1
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(events, route, bool(event.flow_style))
        else:
            value = self._mapping(events, route)
        self._values += size
        if self._values > limits.YAML_VALUES:
            raise self._error(line, f"This file has too many values: the limit is {limits.YAML_VALUES:,}.")
        if self._characters > limits.YAML_BYTES:
            most = f"{limits.YAML_BYTES // 10**6} MB"
            raise self._error(line, f"With its aliases written out, this file is too large: the limit is {most}.")
        if isinstance(event, yaml.NodeEvent) and event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = (value, self._values - values, self._characters - characters)
        return value

    def _text(self, event: yaml.ScalarEvent) -> str:
        if len(event.value) > limits.TEXT_CHARACTERS:
            most = f"{limits.TEXT_CHARACTERS:,} characters"
            raise self._error(_line(event), f"This text is too long: the limit is {most}.")
        if event.style == '"' and EATEN_BACKSLASH.search(event.value):
            raise self._error(_line(event), _BACKSLASH)
        self._characters += len(event.value)
        # Some programs save é as e and an accent.
        return normalize("NFC", event.value)

    def _scalar(self, event: yaml.ScalarEvent) -> str | None:
        if not event.style and self._has_comments and (end := event.end_mark):
            comment = _NUMBER_SIGN.match(self._source_line(end.line + 1), end.column)
            if comment and event.value:
                raise self._error(end.line + 1, f"YAML drops ' #' and what follows as a comment. {_QUOTES}")
        return self._text(event) if event.value or event.style else None

    def _sequence(self, events: Iterator[yaml.Event], route: Route, flow: bool) -> list[Any]:
        members: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            split = flow and members and isinstance(members[-1], str) and _unclosed(members[-1])
            member = self._node(event, events, (*route, len(members)))
            # YAML splits [between(1, 9)] at the comma.
            if split and isinstance(event, yaml.ScalarEvent):
                members[-1] += f", {_as_written(event)}"
            elif member is not None:
                members.append(member)
        return members

    def _mapping(self, events: Iterator[yaml.Event], route: Route) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        last, keys = "", self._keys.setdefault(route, [])
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(_line(event), _BRACES)
            key, line = self._text(event), _line(event)
            value = self._node(next(events), events, (*route, key))
            if value is None and isinstance(pairs.get(last), str) and _unclosed(pairs[last]):
                pairs[last] += f", {_as_written(event)}"
                continue
            if (first := self._key_lines.get((*route, key))) is not None:
                raise self._error(line, f"'{key}' is given twice, on lines {first} and {line}. Keep one.")
            self._key_lines[(*route, key)], last = line, key
            keys.append(key)
            if key == "<<" and isinstance(value, dict):
                pairs = value | pairs
            elif value is not None:
                pairs[key] = value
        return pairs

    def empty_keys(self, route: Route, present: dict[str, Any]) -> list[str]:
        """The keys of a mapping that were written with no value."""
        return [key for key in self._keys.get(route, ()) if key not in present and key != "<<"]


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _as_written(event: yaml.ScalarEvent) -> str:
    return normalize("NFC", f"{event.style or ''}{event.value}{event.style or ''}")
