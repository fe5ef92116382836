"""The window: the loop, the key table, the settings, and a file for each screen."""

import visualizer.draw  # noqa: F401  (It checks pygame before anything else imports it.)
