"""How tightly a paper is set: as usual, or in one of the tighter looks that are tried to fit it on its pages."""

from msgspec import Struct
from msgspec.structs import replace

from quizgen.model.record import SMALLEST_TYPE, Settings, Style
from quizgen.render.page import Box, BoxTable, Question

_LONGEST_PAIRED_PROMPT = 64
_Row = tuple[Box | BoxTable, ...]


class Look(Struct, frozen=True, kw_only=True):
    """`type`, `gaps`, `charts` and `room` (to work) are shares of the usual. The other lengths are in centimeters.

    A `tight` look puts a box's instruction in its prompt, and keeps less together. One with `pairs` sets short parts
    side by side. The `description` is for the papers' maker.
    """

    description: str = ""
    tight: bool = True
    pairs: bool = False
    type: float = 1
    gaps: float = 1
    charts: float = 1
    room: float = 1
    widest_margin: float = 4
    line_height: float = 0.78
    box_height: float = 0.9

    def applied_to(self, style: Style) -> Style:
        size = max(round(style.size * self.type, 1), SMALLEST_TYPE) if self.type < 1 else style.size
        return replace(style, size=size, margin=min(style.margin, self.widest_margin))

    def rows(self, question: Question, has_answer_sheet: bool) -> list[tuple[_Row, bool]]:
        """A question's blocks in rows, and whether each must stay on the page of the next."""
        rows: list[_Row] = []
        for block in question.blocks:
            has_place = self.pairs and not has_answer_sheet and rows and len(rows[-1]) == 1
            if has_place and _is_short(rows[-1][0]) and _is_short(block):
                rows[-1] += (block,)
            else:
                rows.append((block,))
        # A drawing is read from the page of its part, so that part stays with the question's grid.
        drawn = max((index for index, (block, *_) in enumerate(rows) if block.is_sketch), default=0)
        is_last_small = not self.tight and rows[-1][0].kind in ("number", "choice")
        return [(row, index < drawn or (is_last_small and index == len(rows) - 2)) for index, row in enumerate(rows)]


def _is_short(block: Box | BoxTable) -> bool:
    """Whether it is a number part whose prompt is a few words, with no formula, table or chart that cannot wrap."""
    if not isinstance(block, Box) or block.part.kind != "number":
        return False
    return len(block.prompt) <= _LONGEST_PAIRED_PROMPT and not set(block.prompt) & set("\n$`[")


USUAL = Look(tight=False)
_TIGHTER = (
    Look(description="narrower margins and gaps", gaps=0.75, charts=0.9, widest_margin=1.7),
    Look(
        description="slightly smaller type and charts, and short parts side by side",
        pairs=True,
        type=0.95,
        gaps=0.7,
        charts=0.8,
        widest_margin=1.5,
        line_height=0.7,
        box_height=0.85,
    ),
    Look(
        description="small type and charts, short parts side by side, and no extra room to work",
        pairs=True,
        type=0.86,
        gaps=0.6,
        charts=0.72,
        room=0,
        widest_margin=1.3,
        line_height=0.62,
        box_height=0.81,
    ),
)


def looks_for(settings: Settings) -> tuple[Look, ...]:
    """The looks that these papers may have, loosest first."""
    return (USUAL, *_TIGHTER) if settings.pages else (USUAL,)
