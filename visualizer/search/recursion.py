"""Runs recursive generators at any depth, on a stack of its own.

A call is written `found = yield find_path(...)`. With `yield from`, each step would pass through every waiting
call, and a deep maze would exhaust Python's stack.
"""

from collections.abc import Generator
from typing import Any

from visualizer.search.steps import BareStep

Call = Generator["BareStep | Call", Any, bool]


def recurse(call: Call) -> Generator[BareStep, None, bool]:
    """Yield the steps of a call and of all the calls that it makes, and return its result."""
    waiting: list[Call] = []
    result = None
    while True:
        try:
            yielded = call.send(result)
        except StopIteration as returned:
            if not waiting:
                return bool(returned.value)
            call, result = waiting.pop(), returned.value
            continue
        result = None
        if isinstance(yielded, tuple):
            yield yielded
        else:
            waiting.append(call)
            call = yielded
