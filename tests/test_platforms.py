"""What differs on Windows and macOS."""

import errno
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pyrunner
from pyrunner.cli import output
from pyrunner.runner import memory


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands wildcards")
def test_wildcards_are_expanded(write):
    write("a.lp", "{ a }.")
    write("b.lp", "{ b }.")
    ran = subprocess.run([sys.executable, "-m", "pyrunner", "count", "*.lp"], capture_output=True, input=b"")
    assert ran.stdout.startswith(b"4 answers")


@pytest.mark.parametrize("place", ["./rules/a.lp:2", "rules/../rules/a.lp:2", "rules/a.lp:2"])
def test_a_rules_place_is_a_path(cli, write, place):
    assert cli("count", write("rules/a.lp", "{ a }.\n:- a."), "--without", place).out.startswith("2 answers")


def test_a_closed_pipe_as_windows_reports_it(tmp_path):
    with (tmp_path / "pipe").open("w") as stream:

        def write(_):
            raise OSError(errno.EINVAL, "Invalid argument")

        stream.write = write
        assert output._print("text", stream) is False


def test_what_macos_leaves_beside_a_file_is_no_puzzle(cli, write):
    write("set/a.toml", 'kind = "liars"\npeople = ["A"]\nfaces = { A = "left" }')
    write("set/._a.toml", b"\0\5\26\7\0\2\0\0Mac OS X")
    assert cli("worksheet", "set", "-o", "print").code == 0


def test_the_footprint_is_read_from_its_place_in_the_record():
    class System:
        def proc_pid_rusage(self, pid, version, usage):
            # A 16-byte id, and then seven figures, come before it.
            memoryview(usage).cast("B")[72:80] = (pid * 1000 + version).to_bytes(8, sys.byteorder)

    assert memory.footprint(System(), 7) == 7000


def test_no_pattern_has_a_possessive_group():
    """Early releases of Python 3.11, as Ubuntu 22.04 has, match those wrongly. An atomic group is safe."""
    sources = Path(pyrunner.__file__).parent.rglob("*.py")
    assert [each.name for each in sources if re.search(r"\)[*+?]\+", each.read_text(encoding="utf-8"))] == []
