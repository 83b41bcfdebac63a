"""Hold a document to its schema, and say what is wrong in an author's terms."""

import re
from collections import ChainMap
from fractions import Fraction
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec

from quizgen.bank.document import Document, Route
from quizgen.bank.problems.schema import FORMAT, Pair, Spec, Text
from quizgen.errors import FileError, Place, nearest
from quizgen.exact import Number

S = TypeVar("S", bound=Spec)

TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_JARGON = {
    "`object`": "keys with values",
    "`array`": "a list",
    "`str`": "text",
    "`str | array`": "text or a list",
    "`str | object`": "text, or keys with values",
    "`int`": "a whole number",
    "`int | null`": "a whole number",
    "`int | array`": "a whole number or a list",
    "`bool`": "true or false",
    "`bool | null`": "true or false",
    "Invalid enum value": "There is no option",
}
_DECIMAL = re.compile(r"\d{1,12}(\.\d{0,12})?|\.\d{1,12}|\d{1,6}/[1-9]\d{0,5}", re.ASCII)


def _alternatives(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [each for member in get_args(annotation) for each in _alternatives(member)]
    return [annotation]


def _prepared(value: Any, annotation: Any, route: Route, document: Document) -> Any:
    """Check each key and each value where its line is known, and read Yes, 010 and A4 as people mean them."""
    if annotation is Any or (annotation is Text and isinstance(value, str)):
        return value
    if annotation is Pair and isinstance(value, list) and list(map(type, value)) == [str, str]:
        return value
    for kind in _alternatives(annotation):
        if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Spec):
            return _prepared_keys(value, kind, route, document)
        if isinstance(value, dict) and get_origin(kind) is dict:
            if empty := document.empty_keys(route, value):
                raise FileError(document.place(*route, empty[0], key=True), f"'{empty[0]}' has no value.")
            return {key: _prepared(item, get_args(kind)[1], (*route, key), document) for key, item in value.items()}
        if isinstance(value, list) and get_origin(kind) is list:
            value = [_prepared(item, get_args(kind)[0], (*route, i), document) for i, item in enumerate(value)]
        elif isinstance(value, str):
            if kind is str:
                return value
            if kind is int and value.isascii() and value.isdigit():
                value = int(value[:20])
            elif kind is bool:
                value = TRUTH.get(value.lower(), value)
            elif value.lower() in get_args(kind):
                value = value.lower()
    try:
        msgspec.convert(value, annotation)
    except msgspec.ValidationError as error:
        raise _mismatch(error, value, annotation, route, document) from None
    return value


def _mismatch(error: Exception, value: Any, annotation: Any, route: Route, document: Document) -> FileError:
    message = re.sub("|".join(map(re.escape, _JARGON)), lambda match: _JARGON[match[0]], str(error))
    message = message.partition(" - at ")[0] + "."
    if isinstance(value, dict) and str in _alternatives(annotation):
        message += " If this is text that starts with { or holds ': ', put it in single quotes."
    elif str(error).startswith("Expected `array`, got `str`"):
        message += f" Write it in brackets: [{value[:40]}]."
    elif route[-1:] == ("difficulty",):
        message += " Give 1 (easy), 2 or 3 (hard)."
    elif "Invalid enum value" in str(error):
        options = [option for kind in _alternatives(annotation) for option in get_args(kind)]
        message += nearest(str(value), options)
    name = next((step for step in reversed(route) if isinstance(step, str)), "the file")
    return FileError(document.place(*route), f"In '{name}': {message}")


def _prepared_keys(pairs: dict[str, Any], spec: type[Spec], route: Route, document: Document) -> dict[str, Any]:
    fields = dict(zip(spec.__struct_encode_fields__, spec.__struct_fields__, strict=True))
    for key in [*pairs, *document.empty_keys(route, pairs)]:
        if key not in fields:
            advice = " If this is text, put it in single quotes." if " " in key else nearest(key, fields)
            raise FileError(document.place(*route, key, key=True), f"There is no key '{key}' here.{advice}")
    for key, name in fields.items():
        if key not in pairs and name in _required(spec):
            raise FileError(document.place(*route), f"'{key}' is missing or empty. Add it.")
    annotations = ChainMap(*(base.__annotations__ for base in spec.__mro__ if issubclass(base, Spec)))
    return {key: _prepared(value, annotations[fields[key]], (*route, key), document) for key, value in pairs.items()}


def _required(spec: type[Spec]) -> tuple[str, ...]:
    return spec.__struct_fields__[: len(spec.__struct_fields__) - len(spec.__struct_defaults__)]


def validated(document: Document, spec: type[S]) -> S:
    if not isinstance(document.data, dict):
        wanted = ", ".join(f"'{key}:'" for key in _required(spec))
        raise FileError(document.place(), f"This file needs the keys {wanted}, each at the start of a line.")
    if (version := document.data.get("format", str(FORMAT))) != str(FORMAT):
        raise FileError(
            document.place("format"),
            f"This file has format {version}; this quizgen reads format {FORMAT}. Upgrade it.",
        )
    return msgspec.convert(_prepared_keys(document.data, spec, (), document), spec)


def amount(text: str, place: Place) -> Number:
    """A number such as points or a tolerance: exact, and never negative."""
    if not _DECIMAL.fullmatch(text := text.strip()):
        raise FileError(place, f"'{text}' should be a number, 0 or more, such as 2 or 0.5.")
    return int(text) if text.isdigit() else Fraction(text)


def portion(text: str, place: Place) -> Number:
    """An `amount`, which may be written as a percentage."""
    text = text.strip()
    return Fraction(amount(text[:-1], place), 100) if text.endswith("%") else amount(text, place)


def credit(text: str, place: Place) -> Number:
    """A share of a part's points. None is given unless one is written."""
    if (share := portion(text or "0", place)) > 1:
        raise FileError(place, f"'{text}' should be a share of the points, from 0 to 1, such as 0.5 or 50%.")
    return share
