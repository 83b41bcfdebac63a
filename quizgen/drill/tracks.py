"""The track that a student has chosen, which stands in when they name no problems."""

from quizgen.bank import Bank, load_bank
from quizgen.bank.tracks import track_path
from quizgen.drill.history.queries import History
from quizgen.errors import QuizgenError


def set_as_typed(bank: Bank) -> str:
    """The name that selects a set or a track from any folder."""
    path = bank.files[0]
    return path.stem if path == track_path(path.stem) else str(path.absolute())


def remember_track(history: History, bank: Bank) -> None:
    """Keep the bank's track, if it is one."""
    if bank.track and history.track() != set_as_typed(bank):
        history.set_track(set_as_typed(bank))


def usual_bank(history: History) -> Bank:
    """The track that was last drilled, or else the default subject's problems."""
    if (track := history.track()) is None:
        return load_bank()
    try:
        return load_bank(track)
    except QuizgenError as error:
        advice = "Name another track, or forget this one with: quizgen drill --no-track"
        raise QuizgenError(f"Your track cannot be read. {error}\n{advice}") from None
