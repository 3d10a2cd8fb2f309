"""The only code that imports clingo. It knows no kind of puzzle.

`program`, `sources`, `scan`, `terms` and `process` run in the caller's process and never import clingo.
Everything else runs in the worker.
"""
