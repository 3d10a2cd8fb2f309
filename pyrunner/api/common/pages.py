"""Pages to print, as self-contained HTML."""

from pathlib import Path
from typing import Any

import jinja2

from pyrunner.base.text import printable

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


def render(template: str, **values: Any) -> str:
    return printable(_TEMPLATES.get_template(template).render(values), keep="\n")
