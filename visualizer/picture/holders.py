"""Sorts observations by the table, container or function that they are about."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from visualizer.picture.reading import Fields, fields_of
from visualizer.runners import messages
from visualizer.runners.messages import Observation


class Use(NamedTuple):
    time: int
    line: int
    fields: Fields  # the indices, the item or the arguments
    value: Any  # what is stored; for a container, whether the item enters


@dataclass
class Holder:
    name: str
    sort: str  # "table", "list", "set", "heap" or "function"
    uses: list[Use] = field(default_factory=list)
    renewals: list[int] = field(default_factory=list)  # the times at which it is made afresh

    @property
    def takes(self) -> list[Use]:
        return [] if self.sort == "table" else [use for use in self.uses if not use.value]


def changes(seen: Observation) -> list[tuple[Any, Any]]:
    """Where a table or a container changes, and to what."""
    if seen.kind == messages.STORE:
        indices = seen.detail[0]
        return [(indices[0] if len(indices) == 1 else indices, seen.value)]
    if seen.kind != messages.FILL:
        return [(seen.value, seen.kind == messages.ADD)]
    return [(item[0], item[1]) if seen.detail == "dict" else (item, True) for item in seen.value]


def holders_in(observations: Iterable[Observation]) -> list[Holder]:
    """Of the functions, only those that are seen to recurse."""
    found: dict[tuple[str, str], Holder] = {}
    stack: list[str] = []
    running: Counter[str] = Counter()
    recursive = set()
    for time, seen in enumerate(observations):
        kind, line, name = seen.kind, seen.line, seen.name
        if kind == messages.CALL:
            recursive |= {name} if running[name] else set()
            running[name] += 1
            stack.append(name)
            sort, changed = "function", [(seen.value, True)]
        elif kind in (messages.RETURN, messages.UNWIND):
            running.subtract(stack[-1:])
            del stack[-1:]
            continue
        elif messages.STORE <= kind <= messages.FILL:
            sort, changed = sort_of(seen), changes(seen)
        else:
            continue
        holder = found.setdefault((name, "list" if sort == "heap" else sort), Holder(name, sort))
        holder.sort = "heap" if sort == "heap" else holder.sort
        holder.renewals += [time] * (kind == messages.FILL)
        holder.uses += [Use(time, line, fields_of(where), value) for where, value in changed]
    return [one for one in found.values() if one.uses and (one.sort != "function" or one.name in recursive)]


def sort_of(seen: Observation) -> str:
    return "table" if seen.kind == messages.STORE or seen.detail == "dict" else str(seen.detail)
