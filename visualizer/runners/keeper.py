"""Sees to it that no process that a learner's program starts outlives that code, however it or Mazestep ends."""

import ctypes
import os
import select
import signal
import struct
import subprocess
import sys
from contextlib import suppress
from functools import cache

import psutil

if sys.platform == "win32":
    EXTENDED_LIMITS, KILL_ON_JOB_CLOSE = 9, 0x2000

    def confine() -> None:
        """Join a job to which only this process has a handle. When it ends, Windows ends the others in the job."""
        kernel = ctypes.windll.kernel32
        limits = ctypes.create_string_buffer(144 if sys.maxsize > 2**32 else 112)
        struct.pack_into("I", limits, 16, KILL_ON_JOB_CLOSE)  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION's LimitFlags
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

    @cache
    def answer_for_children() -> None:
        """So that they end even if Mazestep is killed while one of them is too busy to notice."""
        confine()

    def dismiss(child: psutil.Popen) -> None:
        """In a virtual environment the child is only a launcher, and Python is its child."""
        with suppress(psutil.Error):
            for process in (*child.children(recursive=True), child):
                with suppress(psutil.Error):
                    process.kill()

else:
    PR_SET_CHILD_SUBREAPER = 36

    def confine() -> None:
        """Return in a new process. This one stays as its keeper, until that ends or standard input is closed."""
        if sys.platform == "linux":  # Orphans then come to us, even those that have left the group.
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        worker = os.fork()
        with suppress(OSError):  # Both do it, so that the group exists whichever runs first.
            os.setpgid(worker, 0)
        if not worker:
            return
        hang_up = select.poll()
        hang_up.register(0, 0)  # What is sent is the worker's to read.
        while not (hang_up.poll(10) or os.waitpid(worker, os.WNOHANG)[0]):
            pass
        family = psutil.Process().children(recursive=True)
        with suppress(OSError):
            os.killpg(worker, signal.SIGKILL)
        while family:
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
            with suppress(ChildProcessError):
                os.wait()
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
            family = psutil.Process().children(recursive=True)
        os._exit(0)

    def answer_for_children() -> None:
        """Each one's keeper does."""

    def dismiss(child: psutil.Popen) -> None:
        """The system closes this pipe too, if Mazestep is killed."""
        with suppress(OSError, ValueError):
            child.stdin.raw.close()  # The buffered stream would wait for a thread that is blocked in it.


def keep(*command: str) -> None:
    """Run another program in the same confinement."""
    confine()
    os._exit(subprocess.call(command))
