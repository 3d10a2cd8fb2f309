"""Writing to a console that may not be UTF-8, or may not be a console."""

import codecs
import contextlib
import errno
import io
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any, NamedTuple, TextIO

from pyrunner.files.reading import Text
from pyrunner.language.characters import UNPRINTABLE, printable
from pyrunner.language.grammar import capitalised
from pyrunner.language.messages import gettext, template

_QUIET_SECONDS = 2
_PLAIN_FORMS = {"→": "->", "←": "<-", "↓": "v", "–": "-", "…": "...", "‖": "H", "✓": "ok", "✗": "x"}
_pipe_broke = threading.Event()


def _plain_form(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN_FORMS.get(each) or ascii(each)[1:-1] for each in lacking), error.end


def prepare_streams() -> None:
    codecs.register_error("pyrunner", _plain_form)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pyrunner")


def say(text: object) -> None:
    if not _print(str(text), sys.stdout):
        _pipe_broke.set()


def _print(text: str, stream: TextIO) -> bool:
    """False if the reader, such as `head`, has had enough. That is no error, now or at exit."""
    _keep_letters(text, stream)
    try:
        print(printable(text, keep="\n"), file=stream, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # The second is Windows's word for it.
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return False
    return True


def _keep_letters(text: str, stream: TextIO) -> None:
    """Windows gives a pipe its own code page. If that lacks these letters, the pipe gets UTF-8."""
    if isinstance(stream, io.TextIOWrapper) and not text.isascii() and not stream.isatty():
        try:
            "".join(filter(str.isalpha, text)).encode(stream.encoding)
        except UnicodeError:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def is_unread() -> bool:
    """Whether standard output is a pipe whose reader has gone. Windows tells that only to a write."""
    if sys.platform != "win32":
        import select

        with contextlib.suppress(OSError):
            (poller := select.poll()).register(sys.stdout, select.POLLOUT)
            if any(events & (select.POLLERR | select.POLLHUP) for _, events in poller.poll(0)):
                return True
    return _pipe_broke.is_set()


def complain(text: str) -> None:
    _print(text, sys.stderr)


def error_line(error: object) -> str:
    return gettext("error: {message}", message=error)


def json_text(data: Any) -> str:
    import json

    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    text = json.dumps(data, ensure_ascii=not is_utf8)
    return UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def rendered(result: Any, as_json: bool) -> str:
    return json_text(result.to_json()) if as_json else str(result)


def show(result: Any, as_json: bool, text: str | None = None) -> None:
    """Print a result, and say if a limit cut it short. `text` is the result already rendered."""
    if cell := running_cell.get():
        cell.display(result, text or rendered(result, as_json))
    else:
        say(text or rendered(result, as_json))
    if limit := getattr(result, "limit", None):
        complain(gettext("stopped: {limit}", limit=limit))


@contextlib.contextmanager
def progress_line() -> Iterator[Callable[[str], None] | None]:
    """On a terminal, work that takes over two seconds shows its phase and the time so far."""
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    with contextlib.ExitStack() as stack:
        bar = None

        def update(phase: str) -> None:
            nonlocal bar
            if (elapsed := time.monotonic() - started) < _QUIET_SECONDS:
                return
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TextColumn

            if bar is None:
                column = TextColumn("{task.description}", markup=False)
                bar = Progress(column, BarColumn(), console=Console(stderr=True), transient=True)
                bar.add_task("", total=None)
                stack.enter_context(bar)
            counts = re.fullmatch(r"(\d+) of (\d+)", phase)
            done, total = map(int, counts.groups()) if counts else (0, None)
            words = gettext("{done} of {total}", done=done, total=total) if counts else template(phase)
            description = gettext("{phase}, {seconds} s", phase=capitalised(words), seconds=f"{elapsed:.0f}")
            bar.update(bar.task_ids[0], description=description, completed=done, total=total)

        yield update


class Cell(NamedTuple):
    file: Text
    display: Callable[[Any, str], None]
    """Takes a result, and its text."""


running_cell: ContextVar[Cell | None] = ContextVar("cell", default=None)


def or_cell(value: Any) -> Any:
    """With the cell's text in place of its name."""
    if isinstance(value, tuple | list):
        return tuple(map(or_cell, value))
    return cell.file if (cell := running_cell.get()) and value == cell.file.name else value
