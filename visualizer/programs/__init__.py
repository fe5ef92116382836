"""A learner's program with its problem: running it on a maze, judging its answer, and recording it."""
