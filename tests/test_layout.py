"""What import-linter cannot see of the layout."""

import graphlib
import re
import subprocess
import sys
from pathlib import Path

import pyrunner

PACKAGE = Path(pyrunner.__file__).parent


def test_the_pages_modules_do_not_import_each_other_in_a_circle():
    imports = {
        path.name: re.findall(r'from "\./(.+?)"', path.read_text(encoding="utf-8"))
        for path in (PACKAGE / "playground" / "static").glob("*.js")
    }
    assert "requests.js" in imports["board.js"]
    graphlib.TopologicalSorter(imports).prepare()  # It raises an error for a cycle.


def test_solving_the_maze_loads_no_heavy_library_in_the_callers_process():
    code = "import sys; from pyrunner.cli import run; run(['maze']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    heavy = {"chardet", "clingo", "jinja2", "lark", "networkx", "rich", "tomlkit"}
    heavy |= {"pyrunner.puzzles.liars", "pyrunner.puzzles.standard"}
    assert "click" in done.stderr.split()
    assert heavy.isdisjoint(done.stderr.split())
