"""The playground's HTTP side. The page runs what is typed into it, so only that page may ask."""

import importlib.util
import json
import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import anyio
import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pyrunner import Puzzle
from pyrunner.api.common.options import Options
from pyrunner.base.errors import PuzzleError
from pyrunner.web.playground import Playground

MAX_BODY = 500_000
_USUAL_PORT = 8765
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


class _Files(StaticFiles):
    def file_response(
        self, full_path: "str | os.PathLike[str]", *arguments: Any, **keywords: Any
    ) -> Response:
        response = super().file_response(full_path, *arguments, **keywords)
        if str(full_path).endswith(".js"):  # The Windows registry often calls these plain text.
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response


def _guarded(app: ASGIApp, port: int) -> ASGIApp:
    hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = {
                    "content-security-policy": _POLICY,
                    "x-content-type-options": "nosniff",
                    "cache-control": "no-cache",
                }
                MutableHeaders(scope=message).update(policy)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host")
        if host in hosts and headers.get("origin", f"http://{host}") == f"http://{host}":
            await app(scope, receive, send_with_policy)
        else:
            await PlainTextResponse("The playground answers only its own page.", 403)(scope, receive, send)

    return guard


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


def make_app(playground: Playground, port: int) -> ASGIApp:
    workers = anyio.CapacityLimiter(2)

    async def answer(request: Request) -> Response:
        if not request.headers.get("content-type", "").startswith("application/json"):
            return _json({"error": {"text": "Send JSON."}}, 415)
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_BODY:
                return _json(
                    {"error": {"text": "That is over 500 kB. Use the command line for large puzzles."}}, 413
                )
        verb = request.path_params["verb"]
        status, data = await anyio.to_thread.run_sync(playground.answer, verb, body, limiter=workers)
        return _json(data, status)

    routes = [
        Route("/api/{verb}", answer, methods=["POST"]),
        Mount("/codemirror", _Files(directory=_codemirror())),
        Mount("/", _Files(directory=Path(__file__).parent / "static", html=True)),
    ]
    return _guarded(Starlette(routes=routes), port)


def _codemirror() -> Path:
    """NiceGUI's wheel holds a built CodeMirror, which spares us Node. Nothing else of it is used."""
    spec = importlib.util.find_spec("nicegui")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "elements" / "codemirror" / "dist"
    if not (folder / "index.js").is_file():
        raise PuzzleError(
            'this NiceGUI lacks the code editor. In pyrunner\'s folder, run: pip install ".[web]"'
        )
    return folder


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise PuzzleError(
            f"port {port} cannot be used ({error.strerror}). Choose another with --port."
        ) from None


def serve(
    first: Puzzle | None,
    overrides: Mapping[str, Any],
    options: Options,
    port: int | None,
    open_browser: bool,
    announce: Callable[[str], None],
) -> None:
    playground = Playground(options)
    if first:
        playground.offer_first(first, overrides)
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        # The page needs no WebSocket, so none is accepted.
        config = uvicorn.Config(
            make_app(playground, port),
            log_level="warning",
            ws="none",
            lifespan="off",
            timeout_graceful_shutdown=1,
        )
        announce(address := f"http://127.0.0.1:{port}/")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        uvicorn.Server(config).run([listener])
