"""PNG, GIF and PDF, through the same drawing code as the window. None of it needs a screen."""
