"""Serve the review page, to this user on this machine and to nobody else."""

import getpass
import logging
import mimetypes
import secrets
import socket
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from flask import Flask, Response, request
from waitress.server import create_server

from quizgen.course.collect.collection import Collection
from quizgen.course.review import browsing, settling
from quizgen.course.review.desk import Desk
from quizgen.course.review.screens import explain_error
from quizgen.course.review.tasks import Share
from quizgen.errors import QuizgenError
from quizgen.model.record import Student
from quizgen.render.html.writer import HtmlWriter
from quizgen.render.layouts import fill
from quizgen.system.resources import TEMPLATES
from quizgen.text.phrases import command_line

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 100_000
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    # MathML is aligned by style attributes.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no-referrer, browsers would send our own forms with no origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def make_app(desk: Desk, port: int, token: str) -> Flask:
    """Every address starts with the `token`. A cookie would not do: browsers send it to other users' ports too."""
    # On Windows these come from the registry, where other programs leave wrong ones that a browser then refuses.
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app = Flask(__name__, static_folder=TEMPLATES / "review" / "static", static_url_path=f"/{token}/static")
    app.extensions["desk"] = desk
    for blueprint in (browsing.pages, settling.pages):
        app.register_blueprint(blueprint, url_prefix=f"/{token}")
    for kind in (404, QuizgenError, OSError):
        app.register_error_handler(kind, explain_error)

    @app.before_request
    def admit() -> Response | None:
        has_token = secrets.compare_digest(request.path.split("/")[1].encode(), token.encode())
        is_here = request.host in (f"{_LOOPBACK}:{port}", f"localhost:{port}")
        is_ours = request.origin == f"http://{request.host}" or (not request.origin and request.method == "GET")
        if not (has_token and is_here and is_ours):
            return Response("Open the address that quizgen review printed.", 403, mimetype="text/plain")
        if request.endpoint not in ("static", "browsing.picture"):
            desk.catch_up()
        return None

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _open_in_browser(address: str, folder: Path) -> None:
    """Go by way of a private file, since other users can read a browser's command line."""
    path = folder / "review.html"
    path.write_text(fill("review/open.html.j2", HtmlWriter(), address=address), encoding="utf-8")
    # Some browsers hold the caller until they are closed.
    Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()


def _login() -> str:
    with suppress(ImportError, KeyError, OSError):
        return getpass.getuser()
    return ""


def review(
    record: str | PathLike[str],
    *,
    roster: Sequence[Student] = (),
    share: tuple[int, int] = (1, 1),
    marker: str = "",
    port: int = 0,
    browser: bool = True,
    ready: Callable[[str], object] = print,
) -> Collection:
    """Serve the page for what was collected for the `record` file until Ctrl-C, and give the collection as it then is.

    `ready` is given the page's secret address. The `roster` is who may have written unnamed papers. A `share` of
    (1, 2) is the first of two markers' halves. Decisions are signed by the `marker`, or else with the user's login.
    """
    if not 1 <= share[0] <= share[1]:
        raise QuizgenError("A share is such as 1/2 or 2/2, for the first or the second of two markers.")
    collection = Collection(record)
    if not collection.pages:
        raise QuizgenError(f"Nothing has been collected yet. First run: {command_line('collect', record)} FILE...")
    if roster:
        collection.store.start(roster)
        collection.load()
    desk = Desk(collection, marker or _login(), Share(*share))
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise QuizgenError(f"Port {port} cannot be used. Choose another, or leave it out.") from None
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    # One thread takes requests in turn, so that none sees half a decision. That they then queue is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        make_app(desk, port, token), sockets=[listener], threads=1, max_request_body_size=_LARGEST_REQUEST
    )
    address = f"http://{_LOOPBACK}:{port}/{token}/"
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        try:
            if browser:
                _open_in_browser(address, Path(folder))
            ready(address)
            server.run()
        finally:
            server.close()
    collection.load()
    return collection
