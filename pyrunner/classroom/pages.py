"""Pages to print, as self-contained HTML."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from pyrunner.language.characters import printable
from pyrunner.language.messages import gettext
from pyrunner.language.voice import language

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


def _with_code(text: str) -> Markup:
    """Messages put code between backticks."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


_TEMPLATES.filters["with_code"] = _with_code
_TEMPLATES.globals |= {"gettext": gettext, "language": language}


def render(template: str, **values: Any) -> str:
    return printable(_TEMPLATES.get_template(template).render(values), keep="\n")


def page(title: str, parts: Iterable[str]) -> str:
    """The parts are HTML that `render` gave."""
    return render("page.html", title=title, body=Markup("\n".join(parts)))
