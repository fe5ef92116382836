"""Runs a learner's program within limits. A runner observes, and knows nothing of mazes."""
