"""Ground programs, which the other jobs put their questions to."""
