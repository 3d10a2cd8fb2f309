"""init and --watch."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest


@pytest.mark.parametrize("kind", ["maze", "liars", "plain"])
def test_init_writes_a_puzzle_that_uses_the_folders_rules(cli, write, kind):
    rules, puzzle = cli("init", kind, "my work", "--json").json["files"]
    assert cli(puzzle, "--json").json["status"] == "unique"
    write(rules, Path(rules).read_text().replace("\n:- ", "\n:- 1 = 2, "))
    assert cli(puzzle, "--json").json["status"] == "multiple"


def test_init_overwrites_nothing(cli, write):
    write("work/puzzle.toml", "mine")
    ran = cli("init", "maze", "work")
    assert (ran.code, "never overwrites" in ran.err) == (2, True)
    assert [(path.name, path.read_text()) for path in Path("work").iterdir()] == [("puzzle.toml", "mine")]


def test_watch_survives_errors_and_says_what_each_save_changed(cli, write):
    cli("init", "liars", ".")
    write("mine.lp", '#include "inner.lp".')
    write("inner.lp", "")
    command = [sys.executable, "-m", "pyrunner", "puzzle.toml", "--with", "mine.lp", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:
        watchdog = threading.Timer(60, watcher.kill)
        watchdog.start()

        def next_run():
            lines = []
            while not (line := watcher.stdout.readline()).startswith("Watching"):
                assert line, "the watcher ended"
                lines.append(line)
            return next((json.loads(line) for line in lines if line.startswith("{")), "".join(lines))

        try:
            assert next_run()["status"] == "unique"
            write("inner.lp", ':- liar("B")')
            assert "inner.lp:1:13: a full stop is missing" in next_run()
            write("new.tmp", ':- liar("B").')
            Path("new.tmp").replace("inner.lp")
            assert next_run()["changes"]["lost"][0]["liars"] == ["B", "D"]
            write("puzzle.toml", Path("puzzle.toml").read_text().replace('B = "left"', 'B = "right"'))
            assert "Gained: C and D lie." in next_run()["changes"]["text"]
        finally:
            watchdog.cancel()
            watcher.kill()


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe only to a write")
def test_watch_sees_a_missing_include_appear_and_ends_with_its_pipe(write):
    command = [sys.executable, "-m", "pyrunner", write("a.lp", '#include "later/b.lp".'), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        watchdog = threading.Timer(60, watcher.kill)
        watchdog.start()
        assert "there is no file" in watcher.stderr.readline()
        write("later/b.lp", "here.")
        assert watcher.stdout.readline() == "An answer with 1 atom shown.\n"
        watcher.stdout.close()
        assert watcher.wait() == 0
        watchdog.cancel()
