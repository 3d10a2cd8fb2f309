"""What import-linter cannot see of the layout."""

import graphlib
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pyrunner
from pyrunner.language.patterns import regex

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
    heavy |= {"pyrunner.rules.reasons", "pyrunner.rules.findings", "pyrunner.rules.comparisons"}
    assert "click" in done.stderr.split()
    assert heavy.isdisjoint(done.stderr.split())


def test_every_deferred_pattern_compiles():
    files = (path for path in PACKAGE.rglob("*.py") if "= regex(" in path.read_text(encoding="utf-8"))
    names = (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in files)
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    deferred = [each for each in values if type(each) is type(regex(""))]
    assert len(deferred) > 50
    assert all(each.groups >= 0 for each in deferred)


def test_a_worker_is_ready_to_solve_with_no_dataclass_or_linter():
    code = "import sys, pyrunner.runner.worker, pyrunner.solver.search.answers; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert "clingo" in done.stdout.split()
    assert {"dataclasses", "pyrunner.solver.lint"}.isdisjoint(done.stdout.split())
