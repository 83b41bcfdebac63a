"""A figure as plain data: one description that every output draws from."""

from typing import Literal

from msgspec import Struct


class Series(Struct, frozen=True, omit_defaults=True):
    points: tuple[tuple[float, float], ...]
    label: str = ""
    line: Literal["solid", "dashed", "dotted", "none"] = "solid"


class Figure(Struct, frozen=True, omit_defaults=True):
    """`alt` is plain text. Markdown refers to a problem's figure by its index, as `![alt](figure:0)`."""

    alt: str
    x_label: str = ""
    y_label: str = ""
    series: tuple[Series, ...] = ()
