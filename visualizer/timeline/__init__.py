"""Records steps, and tells how things stood at any one of them."""
