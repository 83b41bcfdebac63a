"""Read a picture of a page. Only this package needs the extra `scan`, and nothing in it sees a key."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

# Shades from 0 (black) to 255 (white), by row and column.
Picture: TypeAlias = NDArray[Any]
# How much darker than the paper each pixel is, from 0 to 1.
Ink: TypeAlias = NDArray[Any]
