"""PNG, GIF and PDF, through the same drawing code as the window. None of it needs a screen."""

import visualizer.draw  # noqa: F401  (It checks pygame before anything else imports it.)
