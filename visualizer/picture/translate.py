"""Turns observations into steps, once the roles are chosen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from visualizer.maze import Cell, Maze
from visualizer.picture import events
from visualizer.picture.board import LARGEST, Board
from visualizer.picture.film import Film, Scope
from visualizer.picture.holders import changes, sort_of
from visualizer.picture.reading import around, fields_of
from visualizer.picture.roles import Roles
from visualizer.runners import messages
from visualizer.runners.messages import ELIDED, Observation

KEPT_OUTPUT = 400  # characters


@dataclass(slots=True)
class _Call:
    cell: Cell | None
    site: int
    callers_scope: Scope
    handed: Any = None  # by its latest call of the recursion


class Translator:
    def __init__(self, film: Film, maze: Maze, roles: Roles, bare_table: str = "") -> None:
        """The values of a `bare_table` are shown as they are."""
        self._film, self._maze, self._roles, self._bare_table = film, maze, roles, bare_table
        self._board = Board(film, maze, roles)
        self._stack = [_Call(None, 0, {})]
        self._route: list[Cell] = []
        self._is_java = film.code_language == "java"
        self._unwound = 0  # calls that an exception has left; they stay if it is never caught

    def feed(self, observations: Iterable[Observation]) -> None:
        film, begins = self._film, self._roles.begins
        handlers: dict[int, Callable[[Observation], None]] = {
            messages.CALL: self._call,
            messages.RETURN: self._return,
            messages.SET: self._set,
            messages.TEST: lambda seen: film.add(events.TEST, value=bool(seen.value)),
            messages.PRINT: self._print,
            messages.TABLE: lambda seen: None,
        }
        for time, seen in enumerate(self._roles.restating(observations)):
            if seen.kind == messages.UNWIND:
                self._unwound += 1
                continue
            film.line = seen.line
            while self._unwound:
                self._unwound -= 1
                self._return(seen._replace(value=ELIDED))
            if time == begins and time:
                film.add(events.BEGIN)
                film.begins = len(film)
            handlers.get(seen.kind, self._change)(seen)

    def show_route(self, route: Sequence[Cell]) -> None:
        for cell in reversed(route) if not self._route else ():
            self._film.add(events.ROUTE, cell=cell)

    def _shown(self, value: Any) -> str:
        kind = type(value)
        if kind is int or value == ELIDED:
            return str(value)
        if kind is list:
            return f"({', '.join(map(self._shown, value))})"
        return (
            {"True": "true", "False": "false", "None": "null"}.get(repr(value), repr(value))
            if self._is_java
            else repr(value)
        )

    def _call(self, seen: Observation) -> None:
        film, (names, site) = self._film, seen.detail
        reading = self._roles.calls.get(seen.name)
        cell = reading.cell(fields_of(seen.value)) if reading else None
        self._stack.append(_Call(cell, site, film.local))
        given = {
            name: text
            for name, text in zip(names.split(","), map(self._shown, seen.value), strict=False)
            if text != ELIDED
        }
        film.local, film.sites[len(film)] = given, site
        self._board.at_exit |= cell in self._board.exits
        film.add(
            events.CALL if cell else events.PLAIN_CALL, f"{seen.name}({', '.join(given.values())})", cell or (0, 0)
        )

    def _return(self, seen: Observation) -> None:
        if len(self._stack) == 1:
            return
        film, call, value = self._film, self._stack.pop(), seen.value
        caller, is_void = self._stack[-1], value is None
        text, is_yes = "" if is_void else self._shown(value), bool(value) and value not in (-1, ELIDED)
        if call.cell and value is True and self._extends_route(call.cell):
            self._route.append(call.cell)
            film.add(events.PASS_BACK, text, call.cell, True)
        else:
            film.add(events.RETURN if call.cell else events.PLAIN_RETURN, text, call.cell or (0, 0), is_yes)
        film.local, film.line = call.callers_scope, call.site or film.line
        caller.handed = value if call.cell else caller.handed
        if call.site:
            film.add(events.RESUME if caller.cell else events.PLAIN_RESUME, text, caller.cell or (0, 0), is_yes)

    def _extends_route(self, cell: Cell) -> bool:
        if not self._maze.is_open(cell):
            return False
        if self._route:
            return bool(self._maze.direction(cell, self._route[-1])) and self._route[-1] not in self._maze.starts
        return not self._board.exits.isdisjoint((cell, *around(cell, self._maze)))

    def _set(self, seen: Observation) -> None:
        film, shown = self._film, self._shown
        names = seen.name.split(",")
        fresh = {name: shown(value) for name, value in zip(names, seen.value, strict=False) if value != ELIDED}
        if seen.detail:
            film.lasting = film.lasting | fresh
        else:
            film.local = film.local | fresh
        film.add(events.SET, ", ".join([f"{name} = {fresh.get(name, ELIDED)}" for name in names]))

    def _print(self, seen: Observation) -> None:
        film = self._film
        film.printed = (film.printed + seen.value)[-KEPT_OUTPUT:]
        if lines := seen.value.strip().splitlines():
            film.add(events.PRINT, lines[-1][:80])

    def _change(self, seen: Observation) -> None:
        is_table, frontier = sort_of(seen) == "table", self._roles.frontier
        if seen.kind == messages.FILL and list(frontier) == [seen.name]:
            self._board.renew(seen.name, {frontier[seen.name].cell(fields_of(item)) for item in seen.value})
        for where, value in changes(seen):
            if is_table:
                indices = "][".join(map(self._shown, where if type(where) is list else [where]))
                text = f"{seen.name}[{indices}] = {self._shown(value)}"
            else:
                text = f"{seen.name} {'←' if value else '→'} {self._shown(where)}"
            if self._draw(seen, text, where, value, is_table) or seen.kind == messages.FILL:
                continue
            self._film.add(events.SET if is_table else (events.GET, events.PUT)[bool(value)], text)

    def _draw(self, seen: Observation, text: str, where: Any, value: Any, is_table: bool) -> bool:
        roles, board, name, fields = self._roles, self._board, seen.name, fields_of(where)
        if not is_table and name in roles.frontier:
            cell = roles.frontier[name].cell(fields)
            if seen.kind == messages.FILL and board.is_waiting(cell):  # The queue is only copied or sorted.
                return False
            return bool(cell and (board.join if value else board.leave)(text, name, cell, fields))
        if name == self._bare_table and list(map(type, fields)) == [int, int] and self._maze.contains(fields):
            showable = isinstance(value, int) and 0 <= value < LARGEST
            self._film.add(events.VALUE, text, (fields[0], fields[1]), value if showable else -1)
            return True
        if (name, seen.line) in roles.set_up:
            return False
        if name in roles.distances and (cell := roles.distances[name].cell(fields)):
            return board.number(text, cell, value)
        if name in roles.marks and (cell := roles.marks[name].cell(fields)):
            call = self._stack[-1]
            absent = ELIDED if is_table else not value
            old = seen.detail[1] if seen.kind == messages.STORE else absent
            return board.mark(text, cell, old, value, call.cell == cell, call.handed)
        return False
