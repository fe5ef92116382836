"""The window: the loop, the key table, the settings, and a file for each screen."""
