"""The worker, and the only code that imports clingo. It knows no kind of puzzle.

`process` and `tasks` run in the caller's process, and never load clingo there. The rest runs in the worker.
"""
