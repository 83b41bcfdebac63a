"""JSON Schemas for editors, generated from the models that the loader itself validates with."""

from collections.abc import Iterable
from typing import Any

import msgspec

from quizgen.bank.problems.schema import ProblemSpec
from quizgen.bank.sets.schema import SetSpec
from quizgen.bank.validation import TRUTH
from quizgen.errors import QuizgenError, nearest
from quizgen.lessons.schema import LessonSpec
from quizgen.model.subject import yaml_files


def _for_yaml(schema: Any) -> Any:
    """An editor sees 0.70 as a number and `yes` as text, where the loader takes text and a boolean."""
    if isinstance(schema, list):
        return [_for_yaml(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _for_yaml(value) for key, value in schema.items() if key != "default" or value}
    if schema.get("type") == "string":
        schema["type"] = ["string", "number", "boolean"]
    elif words := schema.pop("enum", None):
        schema["anyOf"] = [{"enum": words}, _any_case(words)]
    elif schema.get("type") == "boolean":
        schema["anyOf"] = [{"type": schema.pop("type")}, _any_case(TRUTH)]
    return schema


def _any_case(words: Iterable[str]) -> dict[str, str]:
    spellings = (spelling for word in words for spelling in (word, word.capitalize(), word.upper()))
    return {"type": "string", "pattern": f"^({'|'.join(dict.fromkeys(spellings))})$"}


def json_schema(kind: str = "problem") -> dict[str, Any]:
    """The schema of a "problem" file, a "set", a "lesson", or a kind of file that a subject adds."""
    models = {"problem": ProblemSpec, "set": SetSpec, "lesson": LessonSpec} | {
        name: each.spec() for name, each in yaml_files().items()
    }
    if kind not in models:
        raise QuizgenError(f"There is no schema for '{kind}'.{nearest(kind, models)}")
    definitions = _for_yaml(msgspec.json.schema(models[kind])["$defs"])
    root = definitions.pop(models[kind].__name__)
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **root, "title": f"quizgen {kind} file", "$defs": definitions}


def schema_file(kind: str) -> bytes:
    return msgspec.json.format(msgspec.json.encode(json_schema(kind))) + b"\n"
