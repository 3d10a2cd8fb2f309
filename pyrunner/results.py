"""What all results share."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import wraps
from numbers import Number
from typing import Any, ClassVar, TypeVar

from pyrunner.language.messages import gettext
from pyrunner.language.voice import speaking, voice

Value = TypeVar("Value")


class Result:
    """A dataclass. `str(result)` is what the command prints, and `to_json()` what it prints with --json."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        # IPython prefers a class's own __repr__, which every dataclass has, to an inherited way.
        cls._repr_pretty_ = Result._repr_pretty_  # type: ignore[method-assign]

    def to_json(self) -> dict[str, Any]:
        return {each.name: _plain_data(getattr(self, each.name)) for each in fields(self) if each.repr}

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """How a notebook shows it."""
        printer.text(str(self))


class Worded(Result):
    """A result that is put into words on request. It keeps to the language that it was made in."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "_voice", voice())

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in vars(cls).keys() & {"__str__", "text", "to_json", "_repr_html_", "_repr_svg_"}:
            if callable(method := vars(cls)[name]):
                setattr(cls, name, in_its_voice(method))


def in_its_voice(method: Callable[..., Value]) -> Callable[..., Value]:
    @wraps(method)
    def voiced(self: Any, *arguments: Any, **keywords: Any) -> Value:
        with speaking(self._voice):
            return method(self, *arguments, **keywords)

    return voiced


class Printed(str):
    """Text that a notebook shows as it is, with no quotes or escapes."""

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self)


class Picture(str):
    """SVG, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(gettext("A picture, as SVG."))


def as_html(text: str, picture: str | None) -> str:
    """The picture is an image, since a notebook drops inline SVG from a file that it opens."""
    import base64
    import html

    data = base64.b64encode((picture or "").encode()).decode()
    description = gettext("A picture of the answer")
    image = (
        f'<img alt="{html.escape(description)}" style="max-width: 100%; max-height: 32em"'
        f' src="data:image/svg+xml;base64,{data}">'
    )
    return f"<pre>{html.escape(text)}</pre>{image if picture else ''}"


def _plain_data(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain_data(each) for each in value]
    if isinstance(value, Mapping):
        return {key: _plain_data(each) for key, each in value.items()}
    if isinstance(value, Number) and not isinstance(value, int):
        return float(str(value))  # JSON prints a float of up to 15 digits just as it was given.
    return value.to_json() if hasattr(value, "to_json") else value
