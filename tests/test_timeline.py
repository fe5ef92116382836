from random import Random

import numpy as np
import pytest
from helpers import random_maze, recorded

from visualizer import Maze, load, search, solve, steps
from visualizer.search import SEARCHES
from visualizer.search.run import CALLS
from visualizer.timeline import record
from visualizer.timeline.comparison import conclusion
from visualizer.timeline.moment import Moment
from visualizer.timeline.playback import LOOKAHEAD, Playback
from visualizer.timeline.race import Race
from visualizer.timeline.script import script_of
from visualizer.timeline.sentence import sentence
from visualizer.timeline.tree import tree_rows
from visualizer.words import LANGUAGES, voice

RECURSIVE = [name for name, search in SEARCHES.items() if search.container is CALLS]


def played(maze, name):
    """The state after each step, by plainly playing the steps."""
    board, distance, stack, queue, returning = {}, {}, [], [], False
    yield {}, {}, [], []
    for step in steps(maze, name):
        if returning:
            stack.pop()
        returning = step.kind == "return"
        if step.kind == "visit" and name in RECURSIVE:
            stack.append(step.cell)
        elif step.kind == "visit":
            queue.reverse() if name == "dfs-stack" else None
            queue.remove(step.cell)
            queue.reverse() if name == "dfs-stack" else None
            board[step.cell] = record.QUEUED if step.cell in queue else record.DONE
        elif step.kind == "unmark":
            del board[step.cell]
        elif step.reason == "size-back":
            board[step.cell], distance[step.cell] = record.FILLED, step.value + 1
        elif step.kind in ("mark", "block") and name in RECURSIVE:
            board[step.cell] = record.PATH if step.kind == "mark" else record.BLOCKED
        elif step.kind == "route" or (returning and step.value is True):
            board[step.cell] = record.ROUTE
        if step.kind == "distance":
            distance[step.cell] = step.value + 1
        if step.kind == "join" or (step.kind == "distance" and name in ("bfs", "dijkstra")):
            queue.append(step.cell)
            board[step.cell] = record.QUEUED
        yield dict(board), dict(distance), stack[::-1], list(queue)


def nonzero(array):
    return {(int(row), int(col)): int(array[row, col]) for row, col in np.argwhere(array)}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_step_reached_by_seeking_equals_the_step_reached_by_playing(name, monkeypatch):
    monkeypatch.setattr(record, "BATCH", 7)
    for seed in range(25):
        maze = random_maze(seed, 1, 4 if name == "all-routes" else 9)
        timeline, states = recorded(maze, name), list(enumerate(played(maze, name)))
        assert timeline.last == len(states) - 1
        for index, (board, distance, stack, queue) in Random(seed).choices(states, k=60):
            moment = Moment(timeline, index)
            assert nonzero(moment.board >> 4 << 4) == board and nonzero(moment.distances) == distance
            assert [moment.cell_of(call) for call in moment.stack()] == stack and moment.depth == len(stack)
            waiting = [entry.cell for entry in moment.frontier(0, 1000)]
            assert waiting == {"bfs": queue, "dfs-stack": queue[::-1]}.get(name, waiting)
            assert sorted(waiting) == sorted(queue)
            assert timeline.loads(np.array([index])) == len(stack) + len(queue)
        counts = solve(maze, name).counts
        assert {**Moment(timeline, timeline.last).counts, "steps": timeline.last} == counts


def test_the_thread_is_the_call_stack():
    timeline = recorded(load("deep"))
    ways = {link: way for way, link in record.LINKS.items()}
    for index in timeline.steps_with(record.CLAIM):
        moment = Moment(timeline, index)
        thread = [moment.step.cell]
        while link := moment.board[thread[-1]] & record.LINK:
            thread.append((thread[-1][0] + ways[link][0], thread[-1][1] + ways[link][1]))
        assert thread == [moment.cell_of(call) for call in moment.stack()]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SEARCHES)
def test_every_step_has_a_sentence_and_a_line(name, language):
    voice.language = language
    for seed in range(12):
        timeline = recorded(random_maze(seed, 1, 3 if name == "all-routes" else 9), name)
        for moment in (Moment(timeline, index) for index in range(1, timeline.last + 1)):
            assert sentence(moment).replace("∞", "").isascii() == (language == "en")
            for code in ("python", "java"):
                assert script_of(timeline.run, code).line(moment) or moment.step.kind == "end"


def test_a_slow_frame_brings_no_burst_of_steps():
    playback = Playback(recorded(load("dead-end")))
    playback.toggle()
    playback.update(0.01, 2)
    playback.update(5, 2)
    assert playback.position == 1


def test_recording_is_bounded_each_frame_and_stops_far_enough_ahead():
    playback = Playback(record.Timeline(search.start(Maze(600, 600, bytes(360_000), (0, 0), (599, 599)), "bfs")))
    playback.work()
    assert playback.track.last < 50_000
    while playback.work():
        pass
    assert LOOKAHEAD <= playback.track.last < LOOKAHEAD + 50_000 and not playback.track.complete


def test_a_race_is_level_by_cells_marked():
    for seed in range(30):
        maze = random_maze(seed)
        race = Race(recorded(maze, "dfs"), recorded(maze, "bfs"))
        totals = [solve(maze, name).counts["marked"] for name in ("dfs", "bfs")]
        for tick in range(race.last + 1):
            assert [moment.counts["marked"] for moment in race.moments(tick)] == [min(tick, total) for total in totals]
        assert all(moment.step.kind == "end" for moment in race.moments(race.last))


def test_the_comparison_is_honest_about_checking_first():
    race = Race(recorded(load("dead-end")), recorded(load("dead-end"), "dfs-check-first"))
    assert "59 against 23, but the tests are nearly as many: 59 against 58" in conclusion(*race.moments(race.last))


def test_the_tree_shows_every_call_or_folds_all_but_the_live_branch():
    timeline = recorded(load("dead-end"))
    _, rows = tree_rows(Moment(timeline, timeline.last), 30, 100, lambda node: 1)
    assert sum(map(len, rows)) == 59
    moment = Moment(timeline, 150)
    _, rows = tree_rows(moment, 30, 4, lambda node: 1)
    assert {node.id for row in rows for node in row if node.live} == set(moment.stack())
    assert max(map(len, rows)) <= 4 and any(node.folded for row in rows for node in row)
