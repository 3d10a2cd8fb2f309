"""Rules cannot take the engine down, and nothing outlives it."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from puzzles import OVERFLOW_HANGS, TOO_DEEP, rules

import pyrunner
from pyrunner.limits import Limits
from pyrunner.runner import process
from pyrunner.runner.calls import call

ENDLESS = "n(0). n(X + 1) :- n(X)."
# No machine can finish this: each pigeon multiplies the length of the shortest proof.
PIGEONS = "1 { in(P, 1..29) } 1 :- P = 1..30. :- in(P, H), in(Q, H), P < Q."
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def workers():
    return {child.pid for child in psutil.Process().children()}


@pytest.fixture(autouse=True)
def _no_idle_worker():
    process.shut_down()


def test_the_time_limit_ends_grounding_and_leaves_no_process():
    solution = pyrunner.solve(rules(ENDLESS), time_limit=1)
    assert solution.status == "unknown"
    assert "time limit of 1 s" in solution.limit
    assert "grounding" in solution.limit
    assert not workers()


def test_the_memory_limit_ends_grounding():
    assert "memory limit of 80 MB" in pyrunner.solve(rules("p(1..2000000000)."), memory_limit=80).limit
    assert not workers()


def test_the_time_limit_ends_a_search_and_the_worker_goes_on():
    assert pyrunner.solve(rules(PIGEONS), time_limit=1).status == "unknown"
    assert pyrunner.solve("liars").status == "unique"


def test_a_count_cut_short_is_a_lower_bound():
    count = pyrunner.count(rules("{ p(1..60) }."), time_limit=1.5)
    assert not count.exact
    assert count.count > 0
    assert str(count).startswith("At least")


def test_a_best_answer_cut_short_is_marked():
    almost = "{ in(P, 1..29) } 1 :- P = 1..30. :- in(P, H), in(Q, H), P < Q. #maximize { 1, P : in(P, _) }."
    solution = pyrunner.solve(rules(almost), time_limit=1.5)
    assert (solution.status, solution.optimal) == ("found", False)
    assert "not proven best" in str(solution)


def test_a_crash_is_an_error_and_the_next_call_works():
    with pytest.raises(pyrunner.EngineError, match="crashed"):
        call(Limits(), os._exit, 3)
    assert pyrunner.solve("liars").status == "unique"


def test_a_term_too_deep_for_clingo_ends_only_the_worker():
    if OVERFLOW_HANGS:
        assert "time limit" in pyrunner.solve(rules(TOO_DEEP), time_limit=5).limit
    else:
        with pytest.raises(pyrunner.EngineError, match="crashed"):
            pyrunner.solve(rules(TOO_DEEP))
    assert pyrunner.solve("liars").status == "unique"


def test_repeated_calls_share_one_worker():
    pyrunner.solve("liars")
    first = workers()
    pyrunner.count("maze")
    with pytest.raises(pyrunner.RulesError):
        pyrunner.solve(rules("p("))
    assert len(first) == 1
    assert workers() == first


def test_threads_do_not_mix_their_results():
    with ThreadPoolExecutor(3) as pool:
        counts = pool.map(lambda n: pyrunner.count(rules(f"{{ p(1..{n}) }}.")).count, range(1, 10))
    assert list(counts) == [2**n for n in range(1, 10)]


@pytest.mark.parametrize(
    "text",
    [
        '#script (python)\nopen("ran", "w")\n#end.',
        "%* a *% #script(lua) x = 1 #end.",
        '%* % *%\n*% #script (python)\nopen("ran", "w")\n#end.',
    ],
)
def test_scripts_are_refused_even_when_included(write, text):
    write("inner.lp", text)
    with pytest.raises(pyrunner.RulesError, match="#script is refused"):
        pyrunner.solve(write("outer.lp", '#include %*c*% "inner.lp".'))


def test_the_word_script_is_harmless_in_comments_and_strings():
    assert pyrunner.solve(rules('% #script\np("#script").')).answers[0].atoms == ('p("#script")',)


def test_a_script_with_no_main_guard_works_beside_a_file_named_like_a_library(write):
    write("clingo.py", "raise SystemExit('the wrong clingo')")
    write("script.py", "import pyrunner\nprint(pyrunner.solve(pyrunner.load('liars')).answers[0].liars)")
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("('B', 'D')\n", "")


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_ending_the_command_ends_its_worker(write, ending):
    command = subprocess.Popen(
        [sys.executable, "-m", "pyrunner", write("endless.lp", ENDLESS)],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (
        grounding := [c for c in psutil.Process(command.pid).children() if c.memory_info().rss > 60e6]
    ):
        assert command.poll() is None
        time.sleep(0.05)
    command.send_signal(getattr(signal, ending))
    _, err = command.communicate(timeout=30)
    if ending == "SIGINT":
        assert (command.returncode, err.splitlines()[-1], "Traceback" in err) == (130, "Interrupted.", False)
    for _ in range(200):
        if not grounding[0].is_running() or grounding[0].status() == psutil.STATUS_ZOMBIE:
            return
        time.sleep(0.05)
    pytest.fail("the worker outlived the command")


@posix_only
def test_long_work_shows_its_phase_on_a_terminal(write):
    import pty

    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "pyrunner", write("hard.lp", PIGEONS), "--time-limit", "3"]
    done = subprocess.run(
        command, stderr=theirs, stdout=subprocess.DEVNULL, env={**os.environ, "TERM": "xterm"}
    )
    assert done.returncode == 3
    assert b"Solving, 2 s" in os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
