"""The playground's HTTP side. The page runs what is typed into it, so only that page may ask."""

import json
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anyio
import rocher
import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext
from pyrunner.playground.front_end import POLICY, STATIC
from pyrunner.playground.requests import Playground

MAX_BODY = 500_000
_USUAL_PORT = 8765
_TYPES = {".js": "text/javascript", ".css": "text/css"}


class _Files(StaticFiles):
    def file_response(
        self, full_path: "str | os.PathLike[str]", *arguments: Any, **keywords: Any
    ) -> Response:
        response = super().file_response(full_path, *arguments, **keywords)
        if kind := _TYPES.get(Path(full_path).suffix):  # The Windows registry often calls these plain text.
            response.headers["content-type"] = f"{kind}; charset=utf-8"
        return response


def _guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = {
                    "content-security-policy": f"{POLICY}; frame-ancestors 'none'",
                    "x-content-type-options": "nosniff",
                    "cache-control": "no-cache",
                }
                MutableHeaders(scope=message).update(policy)
            await send(message)

        headers = Headers(scope=scope)
        own = f"http://{headers['host']}"
        if headers.get("origin", own) == own:
            await app(scope, receive, send_with_policy)
        else:
            await PlainTextResponse(gettext("The playground answers only its own page."), 403)(
                scope, receive, send
            )

    return TrustedHostMiddleware(guard, ["127.0.0.1", "localhost"], www_redirect=False)


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


def make_app(playground: Playground, is_for_pupils: bool) -> ASGIApp:
    workers = anyio.CapacityLimiter(2)

    async def answer(request: Request) -> Response:
        if not request.headers.get("content-type", "").startswith("application/json"):
            return _json({"error": {"text": gettext("Send JSON.")}}, 415)
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_BODY:
                return _json(
                    {
                        "error": {
                            "text": gettext("That is over 500 kB. Use the command line for large puzzles.")
                        }
                    },
                    413,
                )
        verb = request.path_params["verb"]
        status, data = await anyio.to_thread.run_sync(playground.answer, verb, body, limiter=workers)
        return _json(data, status)

    def page(_: Request) -> Response:
        return FileResponse(STATIC / "index.html", media_type="text/html")

    def to_play(_: Request) -> Response:
        return RedirectResponse("/play")

    routes = [
        Route("/api/{verb}", answer, methods=["POST"]),
        Route("/", to_play if is_for_pupils else page),
        *(Route(f"/{view}", page) for view in ("edit", "play", "present")),
        Route("/lessons", lambda _: RedirectResponse("/lessons.html")),
        Mount("/monaco/vs", _Files(directory=rocher.path())),
        Mount("/", _Files(directory=STATIC)),
    ]
    return _guarded(Starlette(routes=routes))


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise PuzzleError(
            gettext(
                "port {port} cannot be used ({strerror}). Choose another with --port.",
                port=port,
                strerror=error.strerror,
            )
        ) from None


def serve(
    playground: Playground,
    is_for_pupils: bool,
    port: int | None,
    open_browser: bool,
    announce: Callable[[str], None],
) -> None:
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        # The page needs no WebSocket, so none is accepted.
        config = uvicorn.Config(
            make_app(playground, is_for_pupils),
            log_level="warning",
            ws="none",
            lifespan="off",
            timeout_graceful_shutdown=1,
        )
        announce(address := f"http://127.0.0.1:{port}/{'play' if is_for_pupils else ''}")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        uvicorn.Server(config).run([listener])
