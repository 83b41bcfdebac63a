"""Write an adjustments file to start from, and add to it the waivers that were given as options."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from quizgen import limits
from quizgen.course.adjustments.part_names import parts_named
from quizgen.course.adjustments.rules import Adjustments, Waiver
from quizgen.errors import FileError, Place
from quizgen.model.record import Record
from quizgen.system.files import read_bytes
from quizgen.system.output_names import is_there
from quizgen.system.resources import TEMPLATES


def _quoted(value: object) -> str:
    """JSON is YAML too."""
    return json.dumps(value, ensure_ascii=False)


def _starter(record: Record) -> str:
    """A file in which all is commented out, with examples that name this record's parts and one of its papers."""
    paper = record.papers[0]
    named = list(paper.named_parts())
    marked = [each for each in named if each[2].kind != "written"] or named
    column, problem, part = max(marked, key=lambda each: bool(each[2].mistakes))
    examples = {
        "part": f"{problem.id}:{part.label}",
        "last_part": f"{named[-1][1].id}:{named[-1][2].label}",
        "paper": paper.version or paper.code,
        "student": (paper.student and paper.student.id) or paper.code,
        "mistake": part.mistakes[0].id if part.mistakes else "too-few-places",
        "answer": part.mistakes[0].answer if part.mistakes else "0.75",
    }
    text = (TEMPLATES / "adjustments.yaml").read_text(encoding="utf-8")
    return text.format(column=column, **{key: _quoted(value) for key, value in examples.items()})


def _with_list(text: str, key: str, items: list[Any]) -> str:
    """The text with another list under a top key. The lines that it had there stay, as comments."""
    import yaml

    newline = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.BaseLoader)
    keys = [each for each, _ in root.value] if isinstance(root, yaml.MappingNode) else []
    indent = " " * keys[0].start_mark.column if keys else ""
    entry = "".join(f"{indent}{line}{newline}" for line in (f"{key}:", *(f"  - {_quoted(each)}" for each in items)))
    starts = [each.start_mark.index - each.start_mark.column for each in keys]
    for each, start, end in zip(keys, starts, [*starts[1:], len(text)], strict=False):
        if each.value == key:
            old = text[start:end].splitlines(keepends=True)
            kept = (line if line.lstrip()[:1] in ("", "#") else f"# Was: {line}" for line in old)
            return text[:start] + entry + "".join(kept) + text[end:]
    return text + (newline if text.endswith("\n") else newline * 2) + entry


def _without(items: Iterable[Any], given: Sequence[Waiver], record: Record) -> Iterable[Any]:
    """The items, less the parts that these waivers decide otherwise."""
    taken = {part for waiver in given for part in waiver.parts}
    for item in items:
        parts = parts_named(item if isinstance(item, str) else item["part"], record)
        if not parts & taken:
            yield item
        elif rest := sorted(parts - taken):
            name = f"{rest[0][0]}:{','.join(label for _, label in rest)}"
            yield name if isinstance(item, str) else item | {"part": name}


def _with_waivers(text: str, path: Path, given: Sequence[Waiver], record: Record) -> str:
    import yaml

    from quizgen.course.adjustments.adjustments_file import listed

    def data(source: str) -> dict[str, Any]:
        return {key: value for key, value in (yaml.load(source, yaml.BaseLoader) or {}).items() if value}

    wanted = data(text)
    try:
        for kind in ("void", "credit"):
            old = [each for each in listed(wanted.pop(kind, None)) if each]
            new = list(_without(old, [each for each in given if each.kind != kind], record))
            new += [each.name for each in given if each.kind == kind]
            text = text if new == old else _with_list(text, kind, new)
            wanted |= {kind: new} if new else {}
        found = data(text)
        is_faithful = wanted == found | {kind: listed(found[kind]) for kind in ("void", "credit") if kind in found}
    except yaml.YAMLError:
        is_faithful = False
    if not is_faithful:
        raise FileError(Place(str(path)), f"Cannot add to this file as it is laid out. Type {given[0].name} in it.")
    return text


def new_waivers(adjustments: Adjustments) -> list[Waiver]:
    """Those given as options that the file does not hold already."""
    kept = replace(adjustments, waivers=tuple(each for each in adjustments.waivers if each.place))
    scopes = {code for each in kept.waivers for code in each.papers} | {""}
    return [
        waiver
        for waiver in dict.fromkeys(each for each in adjustments.waivers if each.place is None)
        if any(
            part not in (waived := kept.waived(code)) or waived[part].kind != waiver.kind
            for code in scopes
            for part in waiver.parts
        )
    ]


def file_to_keep(adjustments: Adjustments, record: Record) -> bytes | None:
    """The file's new content, unless it is there and has all the decisions."""
    path, given = adjustments.path, new_waivers(adjustments)
    if path is None or (is_there(path) and not given):
        return None
    if is_there(path):
        content = read_bytes(path, limits.YAML_BYTES)
        text = content.decode(json.detect_encoding(content))
    else:
        text = _starter(record)
    return (_with_waivers(text, path, given, record) if given else text).encode()
