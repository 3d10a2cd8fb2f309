"""Limits bound the whole command, and a failed write loses nothing."""

import errno
import itertools
import os
from pathlib import Path

import pytest
from puzzles import rules

import pyrunner
from pyrunner import launch
from pyrunner.runner import process


def room(side):
    return "\n".join(["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "G"])


LARGE = {
    "a.txt": lambda: room(1500),
    "b.txt": lambda: "S" + "." * 5000 + "G\n" + ".\n" * 5000,
    "c.csv": lambda: "from,to\n" + "".join(f"{each},{each + 1}\n" for each in range(1_500_000)),
    "d.toml": lambda: 'kind = "maze"\npassages = [\n' + "{ from = 1, to = 2 },\n" * 1_000_000 + "]\n",
}


@pytest.mark.parametrize("name", LARGE)
def test_the_time_limit_ends_the_reading_of_a_large_file(cli, write, name):
    ran = cli("facts", write(name, LARGE[name]()), "--start", 1, "--goal", 2, "--time-limit", 0.2)
    assert (ran.code, "time limit of 0.2 s" in ran.err) == (3, True)


def test_the_time_limit_ends_a_drawing_and_nothing_is_written(cli, write):
    ran = cli("draw", write("a.txt", room(300)), "-o", "a.svg", "--time-limit", 0.5)
    assert (ran.code, "time limit of 0.5 s" in ran.err, Path("a.svg").exists()) == (3, True, False)


def test_the_memory_limit_ends_work_outside_the_worker_in_any_thread():
    from concurrent.futures import ThreadPoolExecutor

    large = pyrunner.Text(room(2000), "a.txt")
    with (
        ThreadPoolExecutor() as pool,
        pytest.raises(pyrunner.LimitError, match="50 MB ended the work while read"),
    ):
        pool.submit(pyrunner.solve, large, memory_limit=50).result()


@pytest.mark.parametrize("limit", [["--time-limit", 1.5], ["--memory-limit", 80]])
def test_all_stops_while_what_it_has_can_still_be_printed(cli, write, limit):
    ran = cli(write("many.lp", "{ p(1..60) }."), "--all", "--json", *limit)
    assert (ran.code, ran.json["complete"], len(ran.json["answers"]) > 2) == (0, False, True)
    assert limit[0] in ran.json["limit"]


def test_a_limit_that_is_given_covers_a_whole_set(cli):
    ran = cli("generate", "maze", "--size", 100, "--count", 1000, "-o", "set", "--time-limit", 1)
    assert (ran.code, Path("set").exists()) == (3, False)


def test_a_worker_that_is_slow_to_start_still_counts(monkeypatch):
    process.shut_down()
    monkeypatch.setattr(launch, "_BOOT", "import time; time.sleep(2)\n" + launch._BOOT)
    result = pyrunner.count(rules("{ p(1..60) }."), time_limit=1)
    assert (result.exact, result.count > 0) == (False, True)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("failing", ["os.fsync", "os.replace"])
@pytest.mark.parametrize(
    "arguments",
    [
        "worksheet knights -o out",
        "init maze new/folder",
        "generate liars --count 2 -o set",
        "grade liars a.lp -o m.csv -o out/key.html",
    ],
)
def test_a_full_disk_changes_nothing_and_the_retry_works(cli, write, monkeypatch, failing, arguments):
    write("a.lp", "")
    cli("worksheet", "liars", "-o", "out")
    before, calls, real = everything(), itertools.count(), getattr(os, failing.removeprefix("os."))

    def fail_the_second_time(*given):
        if next(calls) == 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*given)

    with monkeypatch.context() as patch:
        patch.setattr(failing, fail_the_second_time)
        ran = cli(*arguments.split())
    assert (ran.code, "No space left" in ran.err, everything() == before) == (2, True, True)
    assert cli(*arguments.split()).code == 0
    assert not list(Path().rglob(".pyrunner*"))
