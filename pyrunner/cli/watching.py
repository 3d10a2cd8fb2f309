"""`solve --watch`."""

import time
from collections.abc import Sequence
from typing import NoReturn

from pyrunner.api.watch import Watcher
from pyrunner.base.errors import PyrunnerError
from pyrunner.cli.output import complain, say, show
from pyrunner.cli.request import Request


def watch(request: Request, targets: Sequence[str], first: bool, every: bool) -> NoReturn:
    """Goes on until Ctrl-C."""
    watcher = Watcher(request.loader, targets, first, every)
    while True:
        try:
            with request.working() as options:
                update = watcher.solve(options)
        except PyrunnerError as error:
            if not watcher.files:
                raise  # No save could fix it.
            complain(f"error: {error}")
        else:
            show(update if request.as_json else update.solution, request.as_json)
            if update.changes and not request.as_json:
                say(f"\n{update.changes}")
        complain(f"\nWatching {', '.join(sorted({path.name for path in watcher.files}))}. Ctrl-C stops.")
        watcher.wait_for_a_save()
        complain(f"\n--- {time.strftime('%H:%M:%S')} ---")
