"""The only code that imports clingo. It knows no kind of puzzle. Other code reaches it through `tasks`."""
