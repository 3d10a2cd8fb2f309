"""check, hint and explain: typed answers in, and reasons in words out. solver/proof finds the reasons."""
