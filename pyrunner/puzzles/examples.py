"""The bundled puzzles, a kind's own, and the files that a new kind starts from."""

from pathlib import Path

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import natural_order
from pyrunner.language.grammar import joined
from pyrunner.language.messages import Message, gettext
from pyrunner.puzzles.formats import sudokus_and_links
from pyrunner.rules.asp_folder import rules_folder

BUNDLED = "bundled:"
"""Before a name, it says that no folder of that name is meant."""
DOCUMENTS = (".toml", ".json")
GRIDS = (".txt", ".csv", ".tsv")
EXCHANGED = tuple(sudokus_and_links.READERS)
RULE_FILES = (".lp", ".asp")
KIND_FILES = ("rules.lp", "kind.toml", "picture.lp", "techniques.lp", "generate.lp", "tuning.lp")
COMMON_KEYS = ("kind", "title", "story", "language", "rules", "main_rules")
STANDARD_KEYS = ("grid", "regions", "row_clues", "column_clues", "lists", "clues", "facts")

USUAL_SIZE = 5
"""What `generate` makes, if kind.toml does not say."""

PLAIN_EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def examples() -> dict[str, Path]:
    """The puzzles that go by a name of their own, the two from the newspaper first."""
    folders = (*(rules_folder() / "kinds" / name / "examples" for name in ("maze", "liars")), PLAIN_EXAMPLES)
    found = {path.stem: path for folder in folders for path in folder.glob("*.toml")}
    return {name: found[name] for name in ("maze", "liars", *sorted(found)) if name in found}


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(PLAIN_EXAMPLES) or path.is_relative_to(rules_folder())


STARTER = PLAIN_EXAMPLES / "starter"


def examples_in(folder: Path) -> list[Path]:
    """A kind's puzzles, by name. One that is named after the kind comes first."""
    files = (
        path
        for path in folder.glob("examples/[!._]*")
        if path.suffix.lower() in (*DOCUMENTS, *GRIDS, *EXCHANGED, *RULE_FILES)
    )
    return sorted(files, key=lambda path: (path.stem != folder.name, natural_order(path.name)))


def lacking(folder: Path, file: str, purpose: Message) -> PuzzleError:
    """The error for a file that a kind does not have yet."""
    lines = (STARTER / file).read_text(encoding="utf-8").splitlines()
    starter = "\n".join(f"    {line}".rstrip() for line in lines)
    advice = gettext("Here is one to copy and change:")
    return PuzzleError(
        f"{joined(purpose(kind=folder.resolve().name, file=folder / file), advice)}\n\n{starter}"
    )
