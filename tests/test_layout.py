"""What import-linter cannot see of the layout."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyrunner

PACKAGE = Path(pyrunner.__file__).parent


def test_only_modules_that_fill_the_same_slot_of_a_kind_share_a_name():
    modules = {
        ("kinds/*" if path.parents[1].name == "kinds" else path.parent, path.stem)
        for path in PACKAGE.rglob("[!_]*.py")
    }
    assert [name for name, count in Counter(name for _, name in modules).items() if count > 1] == []


def test_solving_the_maze_loads_no_heavy_library_in_the_callers_process():
    code = "import sys; from pyrunner.cli import run; run(['maze']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    heavy = {"chardet", "clingo", "jinja2", "lark", "networkx", "rich", "tomlkit"}
    assert "click" in done.stderr.split()
    assert heavy.isdisjoint(done.stderr.split())
