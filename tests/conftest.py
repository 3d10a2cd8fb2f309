import contextlib
import io
import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from pyrunner.cli import run
from pyrunner.runner.calls import chosen_runner
from pyrunner.runner.inline import InlineRunner

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

os.environ["LANGUAGE"] = "en"  # Whatever language the machine is set to.

pytest_plugins = ["browsing"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("site" if "runtime" in item.fixturenames else "long")


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into a fresh working folder."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write_file


@pytest.fixture
def cli(write, caplog):
    """Runs the command line in this process. Warnings count as standard error."""

    def run_cli(*arguments):
        out, err = io.StringIO(), io.StringIO()
        caplog.clear()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            code = run([str(each) for each in arguments])
        return Ran(code, out.getvalue(), "".join(f"{line}\n" for line in caplog.messages) + err.getvalue())

    return run_cli


@pytest.fixture
def inline():
    """Tasks run in this process, with no worker."""
    token = chosen_runner.set(InlineRunner())
    yield
    chosen_runner.reset(token)
