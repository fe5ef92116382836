"""Runs a compiled program, a process for each attempt."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from visualizer.runners.keeper import confine
from visualizer.runners.messages import Attempt, Outcome

MOST_OUTPUT = 5_000_000  # bytes
STACK_BYTES = 256 * 2**20  # as judges give


def main(program: str) -> None:
    confine()
    if sys.platform != "win32":
        import resource

        for limit, size in ((resource.RLIMIT_STACK, STACK_BYTES), (resource.RLIMIT_FSIZE, 4 * MOST_OUTPUT)):
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (size, resource.getrlimit(limit)[1]))
    print("[]", flush=True)
    for request in sys.stdin.buffer:
        print(json.dumps(_run(program, Attempt.decode(request))._asdict()), flush=True)


def _run(program: str, attempt: Attempt) -> Outcome:
    text = attempt.input
    if attempt.function:
        grid = attempt.arguments[0]
        text = "\n".join(
            [f"{len(grid)} {len(grid[0])}", *(" ".join(row) for rows in attempt.arguments for row in rows)]
        )
    # There is no count of its work, so it gets a time in which a program could do that much many times over.
    seconds = min(0.5 + attempt.work / 5_000_000, 3)
    with Path("output").open("w+b") as output:
        try:
            status = subprocess.run(
                [program], input=text.encode(), stdout=output, stderr=subprocess.DEVNULL, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            return Outcome(trouble="stalled")
        output.seek(0)
        printed = output.read(MOST_OUTPUT + 1).decode(errors="replace")
    if len(printed) > MOST_OUTPUT:
        return Outcome(trouble="output")
    if not 0 <= status.returncode < 256:  # A signal, or one of Windows' codes for a crash.
        return Outcome(printed, trouble="signal", error=str(abs(status.returncode)))
    last = "".join(printed.split()[-1:])
    return Outcome(printed, int(last) if attempt.function and last.removeprefix("-").isdecimal() else None)
