"""A child process that shows the system's file dialog and prints the choice."""

import os
import sys
import tkinter
from tkinter import filedialog


def main(folder: str) -> None:
    root = tkinter.Tk()
    root.withdraw()
    root.attributes("-topmost", True)
    sys.stdout.buffer.write(os.fsencode(filedialog.askopenfilename(initialdir=folder, title="Mazestep") or ""))
