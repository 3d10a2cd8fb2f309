"""Rule files as text, with no clingo, and the data that crosses to the worker and back."""
