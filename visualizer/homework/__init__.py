"""A student's solver, run in a child process and told as the same steps; and the checker."""
