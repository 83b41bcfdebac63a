"""Which built-in problems ask for a metric, or bring out a mistake. Finding that out takes drawing them all."""

from functools import cache

import msgspec

from quizgen.system.resources import PROBLEM_BANK

INDEX = PROBLEM_BANK / "_index.json"


def index_key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


@cache
def index() -> dict[str, str]:
    """The ids of problems, parted by spaces, under each metric and mistake. `docs/generate.py` writes the file."""
    return msgspec.json.decode(INDEX.read_bytes(), type=dict[str, str])


def indexed(name: str) -> tuple[str, ...]:
    """The ids of the built-in problems for a metric or a mistake."""
    return tuple(index().get(index_key(name), "").split())
