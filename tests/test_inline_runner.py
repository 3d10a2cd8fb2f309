"""The runner for a browser: the same results, with no thread, process or signal."""

import subprocess
import sys

import pytest
from puzzles import rules

import pyrunner

PIGEONS = "{ in(P, 1..13) } = 1 :- P = 1..14. :- H = 1..13, 2 { in(_, H) }."
WITHOUT_HELP = """
import _thread, signal, subprocess, sys, threading
import clingo, pyrunner

def refuse(*_, **__):
    raise AssertionError("a browser has none of these")

subprocess.Popen = threading.Thread.start = _thread.start_new_thread = signal.signal = refuse
sys.modules["psutil"] = None
from pyrunner.runner.calls import chosen_runner
from pyrunner.runner.inline import InlineRunner

chosen_runner.set(InlineRunner())
print(pyrunner.solve("maze").status, pyrunner.count("queens").count, pyrunner.check("liars", "B D").correct)
print(len(pyrunner.generate("liars", count=2).puzzles), "<svg" in pyrunner.worksheet("liars").sheets)
print(pyrunner.grade("liars", pyrunner.Text("{ liar(P) } :- person(P).")).submissions[0].verdict)
print(pyrunner.solve(pyrunner.Text(sys.argv[1]), time_limit=0.3).status)
print("pyrunner.runner.process" in sys.modules)
"""


def test_it_needs_no_thread_process_signal_or_psutil():
    done = subprocess.run([sys.executable, "-c", WITHOUT_HELP, PIGEONS], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("unique 92 True\n2 True\ntoo_many\nunknown\nFalse\n", "")


@pytest.mark.parametrize("verb", [pyrunner.solve, pyrunner.count, pyrunner.hint, pyrunner.draw])
@pytest.mark.parametrize("name", ["canals", "knights", "river"])
def test_it_gives_what_a_worker_gives(verb, name, request):
    by_a_worker = str(verb(name))
    request.getfixturevalue("inline")
    assert str(verb(name)) == by_a_worker


def test_what_a_search_found_in_time_is_kept(inline):
    result = pyrunner.count(rules("{ p(1..60) }."), time_limit=0.3)
    assert (result.exact, result.count > 0, "time limit of 0.3 s" in result.limit) == (False, True, True)
    assert pyrunner.solve("liars").status == "unique"


def test_errors_and_warnings_arrive(inline, caplog):
    with pytest.raises(pyrunner.RulesError, match=r"mine\.lp:1"):
        pyrunner.solve(rules("p(X) :- q."))
    pyrunner.solve("maze", with_rules=rules(":- visted(15)."))
    assert "visited" in caplog.text


def test_a_students_endless_search_is_stopped(inline):
    graded = pyrunner.grade(rules("{ a }. #show a/0."), rules(f"{{ a }}. {PIGEONS}"), time_limit=0.3)
    assert graded.submissions[0].verdict == "limit"
