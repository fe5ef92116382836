"""Programs that are built from a fixed deck of cards, each a real line of Python and of Java."""
