"""What the operating system provides: the window, the clipboard, folders and signals."""
