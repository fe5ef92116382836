"""Queues that are kept in unusual ways, restated as one container of whole entries."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from visualizer.maze import Maze
from visualizer.picture.holders import Holder, changes
from visualizer.picture.reading import fields_of, fits
from visualizer.runners.messages import ADD, FILL, SET, TAKE, Observation

Restating = Callable[[Iterable[Observation]], Iterable[Observation]]


def restatings(holders: list[Holder], maze: Maze) -> Iterator[Restating]:
    """Those that are worth a try."""
    yield iter
    lists = [one for one in holders if one.sort == "list"]
    numbers = [one.name for one in lists if one.takes and all(len(use.fields) == 1 for use in one.uses)]
    for size in ((2, 3) if len(numbers) == 1 else (len(numbers),)) if numbers else ():
        yield partial(_bundled, numbers, size)
    if not any(one.takes or one.sort == "function" for one in holders):
        yield partial(_walked, [one.name for one in lists if _holds_cells(one, maze)])


def _holds_cells(holder: Holder, maze: Maze) -> bool:
    """And not moves, which lead off the board."""
    fields = [use.fields for use in holder.uses]
    has_negative = any(type(field) is int and field < 0 for entry in fields[:4] for field in entry[:2])
    return not has_negative and any(fit.holds for fit in fits(fields, maze)[:1])


def _bundled(names: Sequence[str], size: int, observations: Iterable[Observation]) -> Iterator[Observation]:
    """Rows in one queue and columns in another, or the two by turns in one."""
    parts: dict[int, list[tuple[int, object]]] = {ADD: [], TAKE: []}
    for seen in observations:
        if seen.kind not in (ADD, TAKE, FILL) or seen.name not in names:
            yield seen
            continue
        kind = TAKE if seen.kind == TAKE else ADD
        for item, _ in changes(seen):
            parts[kind].append((names.index(seen.name), item))
            if len(parts[kind]) == size:
                entry = [item for _, item in sorted(parts[kind], key=lambda part: part[0])]
                yield Observation(kind, seen.line, ", ".join(names), entry, "list")
                parts[kind] = []


def _walked(names: Sequence[str], observations: Iterable[Observation]) -> Iterator[Observation]:
    """A list that a loop or an index walks along: an entry leaves when it is read into variables."""
    waiting: deque[tuple[str, object]] = deque()
    reader = None  # the line that does so
    for seen in observations:
        if seen.kind in (ADD, FILL) and seen.name in names:
            waiting = deque() if reader is None and seen.kind == FILL and seen.value else waiting
            waiting += [(seen.name, item) for item, _ in changes(seen)]
        may_read = seen.kind == SET and reader in (None, seen.line)
        if may_read and waiting and fields_of(seen.value) == fields_of(waiting[0][1]):
            reader = seen.line
            yield Observation(TAKE, seen.line, *waiting.popleft(), "list")
        yield seen
