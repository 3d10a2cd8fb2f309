"""The front end, as a site holds it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext
from pyrunner.playground.front_end import POLICY, STATIC

_FOR_LESSONS = ("lessons.html", "lessons.js", "lessons.css")
# Monaco's workers for other languages are most of its size, and its own words stay English.
_UNUSED = r"assets/(?!editor\.).*|nls\.messages\..+\.js\.js"


def front_end(has_course: bool) -> dict[str, bytes]:
    """Each page says that it is on a site, and may load nothing from elsewhere."""
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    head = f'<head>\n  <meta name="pyrunner-site">\n  {policy}'
    paths = (path for path in STATIC.glob("*.*") if has_course or path.name not in _FOR_LESSONS)
    return {
        path.name: path.read_bytes().replace(b"<head>", head.encode(), path.suffix == ".html")
        for path in paths
    }


def editor() -> dict[str, bytes]:
    try:
        import rocher
    except ImportError:
        raise PuzzleError(
            gettext('the editor needs the extra `web`. In pyrunner\'s folder, run: pip install ".[web]"')
        ) from None
    folder = Path(rocher.path())
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        f"monaco/vs/{name}": each.read_bytes()
        for name, each in paths.items()
        if not re.fullmatch(_UNUSED, name)
    }


def as_json(data: Mapping[str, object]) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
