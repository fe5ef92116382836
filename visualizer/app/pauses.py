"""Keeps Python's own pauses out of the frames, and its memory from piling up."""

import ctypes
import gc
import sys
from collections.abc import Callable
from threading import Thread

SMALL_HEAP = 700_000  # blocks; a full collection of this many takes about a frame
GLIBC_OPTIONS = {-3: 2 << 20, -1: 16 << 20, -8: 1}  # M_MMAP_THRESHOLD, M_TRIM_THRESHOLD, M_ARENA_MAX


def tune() -> None:
    sys.setswitchinterval(0.0005)  # A job on a thread must hand the interpreter back quickly.
    # A full collection walks every waiting call of a deep search, so only `release` makes one.
    gc.freeze()
    gc.set_threshold(2000, 5, 10**6)
    gc.enable()
    # Left to itself, glibc keeps freed arrays, which after a few large mazes is hundreds of megabytes.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in GLIBC_OPTIONS.items():
            mallopt(option, value)


def release(close: Callable[[], None]) -> None:
    """Let a run go. Unwinding a million waiting calls takes a second, so a thread does it."""

    def work() -> None:
        close()
        if sys.getallocatedblocks() < SMALL_HEAP:
            gc.collect()  # A recursive function refers to itself, and so keeps its board.

    Thread(target=work, daemon=True).start()
