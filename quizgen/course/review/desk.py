"""One marker's sitting: the collection kept up to date, and what they have done, to be undone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.course.collect.collection import Collection
from quizgen.course.collect.store import Decision, Page
from quizgen.course.review.tasks import Share, Tasks


class Action(NamedTuple):
    """The decisions of one key press, with a `summary` for the marker and the `address` of its screen."""

    summary: str
    address: str
    decisions: tuple[Decision, ...]


class Desk:
    def __init__(self, collection: Collection, marker: str, share: Share) -> None:
        self.collection, self.marker, self.share = collection, marker, share
        self.actions: list[Action] = []
        self.tasks = Tasks(collection, share)
        self._pages_changed = self._when_pages_changed()

    def _when_pages_changed(self) -> int:
        return self.collection.store.picture_path("any").parent.stat().st_mtime_ns

    def catch_up(self) -> None:
        """Take in late pages and other markers' decisions."""
        changed = self._when_pages_changed()
        if changed != self._pages_changed or self.collection.store.decisions() != self.collection.decisions:
            self._pages_changed = changed
            self.collection.load()
            self.tasks = Tasks(self.collection, self.share)

    def _save(self, decisions: Iterable[Decision]) -> None:
        self.collection.decide(*(replace(decision, by=self.marker) for decision in decisions))
        self.tasks = Tasks(self.collection, self.share)

    def act(self, action: Action) -> None:
        """Its decisions are on the disk when this returns."""
        self._save(action.decisions)
        self.actions.append(action)

    def take_back(self, decisions: Sequence[Decision]) -> None:
        self._save(Decision("undo", text=decision.id) for decision in decisions)
        self.actions = [action for action in self.actions if not set(action.decisions) <= set(decisions)]

    def standing(self, kind: str, pages: Iterable[Page], part: str = "") -> list[Decision]:
        """Every marker's decisions of a kind about these pages."""
        ids = {page.id for page in pages}
        return [
            each for each in self.collection.decisions if (each.kind, each.part) == (kind, part) and each.page in ids
        ]

    def set_aside(self) -> list[Page]:
        """The pages that a person has left out."""
        discarded = {each.page for each in self.collection.decisions if each.kind == "discard"}
        return [page for page in self.collection.pages if page.id in discarded and not self.tasks.paper_with(page.id)]
