"""`solve --watch`."""

import time
from collections.abc import Sequence

from pyrunner.api.watch import Watcher
from pyrunner.base.errors import PyrunnerError
from pyrunner.cli.output import complain, is_unread, say, show
from pyrunner.cli.request import Request


def watch(request: Request, targets: Sequence[str], first: bool, every: bool) -> int:
    """Goes on until Ctrl-C, or until nothing reads the output any more."""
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
        if is_unread() or not watcher.wait_for_a_save(give_up=is_unread):
            return 0
        complain(f"\n--- {time.strftime('%H:%M:%S')} ---")
