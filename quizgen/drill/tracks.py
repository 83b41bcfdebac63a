"""The track that a student has chosen, which stands in when they name no problems."""

from quizgen.bank import Bank, load_bank
from quizgen.bank.tracks import track_names
from quizgen.drill.history.queries import History
from quizgen.errors import QuizgenError


def remember_track(history: History, bank: Bank) -> None:
    """Keep the bank's track, if it is one. A track of the user's own is kept by its file."""
    if bank.track is None:
        return
    is_built_in = bank.track.name in track_names() and not bank.files
    name = bank.track.name if is_built_in else str(bank.files[0].absolute())
    if history.track() != name:
        history.set_track(name)


def usual_bank(history: History) -> Bank:
    """The track that was last drilled, or else the default subject's problems."""
    if (track := history.track()) is None:
        return load_bank()
    try:
        return load_bank(track)
    except QuizgenError as error:
        advice = "Name another track, or forget this one with: quizgen drill --no-track"
        raise QuizgenError(f"Your track cannot be read. {error}\n{advice}") from None
