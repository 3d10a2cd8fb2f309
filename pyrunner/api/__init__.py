"""One module for each verb, with its result. Only what `pyrunner` itself exports is public."""
