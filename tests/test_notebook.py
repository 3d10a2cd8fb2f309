"""The example notebook, and more cells, in a real kernel."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

MORE = {
    "%%pyrunner count liars --rules cell.lp\n{ liar(P) } :- person(P).": "32 answers",
    "%%pyrunner sudoku cell.txt\n1234\n34.2\n2143\n4321": "only answer",
    "%%pyrunner check a\n{ a; b }. :- b.": "Correct.",
    "%%pyrunner grade liars\n{ liar(P) } :- person(P).": "accepts a wrong answer",
    "%%pyrunner --json\na :- not b.\n#defined b/0.": '"atoms": ["a"]',
    "%pyrunner count liars  # How many?": "1 answer",
    'pyrunner.generate("liars")': "Made 1 puzzle.",
    "%pyrunner serve": "terminal",
    '%pyrunner check liars "B D': "never closed",
    'pyrunner.facts("liars")': 'faces("A", right).\n',
    '%%pyrunner why "not b"\n{ c }. b :- c.': "cell.lp:1 allows it, but it is not chosen",
    '%%pyrunner why maze "far(9)"\nfar(J) :- visited(J), J > 8.': "far(9) is true, by cell.lp:1",
    "%%pyrunner ground\np(1..2). q(X) :- p(X).": "q(2) :- p(2).",
    'pyrunner.why("liars", \'liar("B")\')': "B is a liar",
    'pyrunner.hint("maze")': "The route",
    'pyrunner.count("liars")': "1 answer, counted",
}


@pytest.fixture
def outputs(tmp_path):
    """By a cell's source: what it shows, by type."""
    notebook = nbformat.read(Path(__file__).parent.parent / "docs/notebook.ipynb", as_version=4)
    notebook.cells += map(nbformat.v4.new_code_cell, MORE)
    folder = {"metadata": {"path": str(tmp_path)}}
    NotebookClient(notebook, timeout=120, startup_timeout=180, resources=folder).execute()
    return {
        cell.source: {
            key: value
            for each in cell.outputs
            for key, value in each.get("data", {"text/plain": each.get("text")}).items()
        }
        for cell in notebook.cells
        if cell.cell_type == "code"
    }


CELLS = [
    ("%pyrunner maze", "text/html", "<pre>5 crows."),
    ("%pyrunner maze", "text/html", "image/svg+xml"),
    ("%pyrunner draw", "image/svg+xml", "<svg"),
    ("%%pyrunner --all", "text/plain", "exactly 3 answers"),
    ("%%pyrunner count maze", "text/plain", "310 answers"),
    ("%%pyrunner explain", "text/plain", "花子 lies"),
    ("%%pyrunner\n", "text/plain", "cell.lp:2:4: count needs a # before it"),
    ("import pyrunner", "text/plain", "B and D lie"),
    ("pyrunner.draw", "image/svg+xml", "<svg"),
    *((source, "text/plain", words) for source, words in MORE.items()),
]


def test_each_cell_shows_its_result(outputs):
    for start, form, words in CELLS:
        (shown,) = (each for source, each in outputs.items() if source.startswith(start))
        assert words in shown[form], start
        assert not any(each in shown["text/plain"] for each in ("Traceback", "Explanation(", "<svg"))
