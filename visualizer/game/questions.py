"""The questions that can be asked about a run. Each answer is read off the run's own steps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product

from visualizer.maze import Cell, Maze
from visualizer.search.result import solve
from visualizer.search.steps import BLOCK, DEAD_END, MARK, PASS_BACK, REACH, RESUME, TAKE, TRACE_BACK, Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.record import QUEUED, Timeline

Answer = Cell | str  # a cell, a button's name, or for a line the name of an event on it
DFS_MOVES = ("block", "false", "true")


@dataclass(frozen=True)
class Question:
    kind: str
    at: int  # the step that is shown while it is asked
    answer: Answer
    then: int  # the step that bears the answer out
    options: tuple[str, ...] = ()
    cell: Cell | None = None  # that it is about
    facts: dict[str, object] = field(default_factory=dict)


def _steps(timeline: Timeline, *events: object) -> list[int]:
    return [index for index in range(1, timeline.last + 1) if timeline.event(index) in events]


def _numbers(answer: int, *likely: int) -> tuple[str, ...]:
    """The answer among three likely mistakes, in rising order."""
    nearby = (answer + 1, answer - 1, answer + 2, answer - 2)[:: 1 if answer % 2 else -1]
    distinct = dict.fromkeys(number for number in (answer, *likely, *nearby, answer + 3) if number >= 0)
    return tuple(map(str, sorted(list(distinct)[:4])))


def _entered(timeline: Timeline) -> list[int]:
    """The calls that were not turned back at once, as steps."""
    steps = [step for step in timeline.steps_with(Effect.CALL) if Moment(timeline, step).head == timeline.cell(step)]
    # Once a search has begun to bounce, its stack would give every answer away.
    return steps[: len({timeline.cell(step) for step in steps}) + 2]


def _next(timeline: Timeline) -> Iterator[Question]:
    entered = _entered(timeline)
    pauses = {*entered, *_steps(timeline, MARK), *(step + 1 for step in _steps(timeline, DEAD_END))}
    for step in entered[1:]:
        at = next(index for index in range(step - 1, 0, -1) if index in pauses)
        yield Question("next", at, timeline.cell(step), step, cell=Moment(timeline, at).head)


def _line(timeline: Timeline) -> Iterator[Question]:
    for step in _steps(timeline, RESUME, PASS_BACK):
        if timeline.event(step) is PASS_BACK or timeline.event(step - 1) in (DEAD_END, PASS_BACK):
            yield Question("line", step - 1, timeline.event(step).name, step, cell=timeline.cell(step - 1))


def _resume(timeline: Timeline) -> Iterator[Question]:
    for step in _steps(timeline, BLOCK):
        if timeline.event(step + 2) is RESUME:
            yield Question("resume", step, timeline.cell(step + 2), step + 2, cell=timeline.cell(step))


def _value(timeline: Timeline) -> Iterator[Question]:
    for step in _entered(timeline):
        end = timeline.ended(timeline.count(Effect.CALL, step) - 1)
        answer = "never" if end is None else str(bool(timeline.value(end))).lower()
        at = step + (timeline.event(step + 1) is MARK)
        yield Question("value", at, answer, end or timeline.last, ("true", "false", "never"), timeline.cell(step))


def _blocked(timeline: Timeline) -> Iterator[Question]:
    """Asked only where the answer is certain: the cell is on a shortest route, or up a blind alley."""
    on_route, blind = set(solve(timeline.maze).route), _blind_alleys(timeline.maze)
    for step in _steps(timeline, BLOCK):
        cell = timeline.cell(step)
        if cell in on_route or cell in blind:
            yield Question("blocked", step, "yes" if cell in on_route else "no", step, ("yes", "no"), cell)


def _blind_alleys(maze: Maze) -> set[Cell]:
    blind: set[Cell] = set()
    unsure = [cell for cell in product(range(maze.rows), range(maze.cols)) if maze.is_open(cell)]
    while unsure:
        cell = unsure.pop()
        ways_on = [near for near in maze.neighbours(cell) if near not in blind]
        if len(ways_on) <= 1 and cell not in (maze.starts[0], maze.exits[0]):
            blind.add(cell)
            unsure += ways_on
    return blind


def _calls(timeline: Timeline) -> Iterator[Question]:
    counts = Moment(timeline, timeline.last).counts
    if timeline.ended(0):
        yield Question(
            "calls",
            0,
            str(counts["calls"]),
            timeline.last,
            _numbers(counts["calls"], counts["marked"], 4 * counts["marked"] + 1, counts["tests"]),
        )


def _moves(timeline: Timeline) -> Iterator[Question]:
    moves, shortest = timeline.total(Effect.ROUTE) - 1, solve(timeline.maze).moves
    if moves >= 0:
        yield Question(
            "moves", 0, str(moves), timeline.last, _numbers(moves, shortest, moves + 1), facts={"shortest": shortest}
        )


def _distance(timeline: Timeline) -> Iterator[Question]:
    levels, start = [1, *timeline.steps_with(Effect.LEVEL)], timeline.maze.starts[0]
    for step in _steps(timeline, REACH):
        (row, col), distance = timeline.cell(step), timeline.value(step)
        as_the_crow_flies = abs(row - start[0]) + abs(col - start[1])
        options = _numbers(distance, as_the_crow_flies, timeline.count(Effect.JOIN, step) - 1)
        yield Question("distance", levels[max(distance - 3, 0)], str(distance), step, options, (row, col))


def _take(timeline: Timeline) -> Iterator[Question]:
    """Asked where the board alone settles it: one waiting cell is nearer than all the others."""
    for step in _steps(timeline, TAKE):
        at = step - 1 - bool(timeline.event(step - 1).effects & Effect.LEVEL)
        moment = Moment(timeline, at)
        waiting = sorted(moment.distances[moment.board == QUEUED].tolist())
        if len(waiting) > 1 and waiting[0] < waiting[1]:
            yield Question("take", at, timeline.cell(step), step)


def _reach(timeline: Timeline) -> Iterator[Question]:
    for step in _steps(timeline, REACH):
        at = next(index for index in range(step - 1, 0, -1) if timeline.event(index) in (TAKE, REACH))
        yield Question("reach", at, timeline.cell(step), step, cell=Moment(timeline, at).head)


def _route(timeline: Timeline) -> Iterator[Question]:
    distances = Moment(timeline, timeline.last).distances.copy()
    for step in _steps(timeline, TRACE_BACK)[1:]:
        here = timeline.cell(step - 1)
        if sum(distances[near] == distances[here] - 1 for near in timeline.maze.neighbours(here)) == 1:
            yield Question("route", step - 1, timeline.cell(step), step, cell=here)


MAKERS: dict[str, Callable[[Timeline], Iterator[Question]]] = {
    "next": _next, "line": _line, "resume": _resume, "value": _value, "blocked": _blocked, "calls": _calls,
    "moves": _moves, "distance": _distance, "take": _take, "reach": _reach, "route": _route,
}  # fmt: skip


def every_dfs_move(timeline: Timeline) -> Iterator[Question]:
    """Each call, BLOCKED mark and return. The tests before a call are the student's to make in their head."""
    for step in range(2, timeline.last):
        effects = timeline.event(step).effects
        if effects & (Effect.CALL | Effect.BLOCK | Effect.RETURN):
            at = next(index for index in range(step - 1, 0, -1) if timeline.event(index).kind not in ("skip", "test"))
            answer: Answer = timeline.cell(step)
            if not effects & Effect.CALL:
                answer = "block" if effects & Effect.BLOCK else DFS_MOVES[1 + timeline.value(step)]
            moment = Moment(timeline, at)
            yield Question("dfs-move", at, answer, step, DFS_MOVES, moment.cell_of(next(moment.stack())))


def every_bfs_move(timeline: Timeline) -> Iterator[Question]:
    """Each cell that is taken from the queue, each that is reached, and its distance."""
    at = 1
    for step in _steps(timeline, TAKE, REACH):
        cell, value = timeline.cell(step), timeline.value(step)
        yield Question("bfs-move", at, cell, step, cell=Moment(timeline, at).head)
        if timeline.event(step) is REACH:
            yield Question(
                "distance",
                at,
                str(value),
                step,
                _numbers(value, timeline.count(Effect.JOIN, step) - 1, value - 1),
                cell,
            )
        at = step
