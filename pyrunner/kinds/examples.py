"""The bundled puzzles."""

from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[1] / "examples"


def examples() -> dict[str, Path]:
    """The bundled puzzles by name, the two from the newspaper first."""
    names = ["maze", "liars", *sorted(path.stem for path in _FOLDER.glob("*.toml"))]
    return {name: _FOLDER / f"{name}.toml" for name in names}
