"""From what a runner observed to steps on a board. It is pure, and the same for every language."""
