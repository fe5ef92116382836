"""Why an answer is wrong, told from the state of the run and aimed at the misconception behind it."""

from visualizer.game.questions import Answer, Question
from visualizer.maze import DIRECTION_NAMES, Cell
from visualizer.search.run import CALLS
from visualizer.search.steps import BLOCK, MARK, RESUME, TAKE, Effect
from visualizer.timeline.moment import Moment
from visualizer.timeline.record import BLOCKED, LINK, QUEUED
from visualizer.words import Phrase


def why_not(question: Question, moment: Moment, given: Answer) -> Phrase:
    timeline = moment.timeline
    facts = {"cell": question.cell, "given": given, "ways": ways(moment), **question.facts}
    if isinstance(given, tuple):
        facts["distance"] = int(moment.distances[given]) - 1 if moment.maze.contains(given) else 0
        reason = (_dfs_cell if timeline.run.panels.container is CALLS else _bfs_cell)(question, moment, given)
    elif question.kind == "dfs-move":
        reason = _dfs_move(question, moment, given)
    elif question.kind == "line":
        on_return = "new-call" if given in ("call", "enter") else "after-call"
        reason = on_return if question.answer == RESUME.name else "pass-true"
    elif question.kind == "value":
        reason = f"value-{question.answer}"
        if question.cell == moment.maze.exits[0]:
            reason += "-exit"
        elif given == "never":
            reason += "-ends"
    elif question.kind == "moves":
        likely = {
            str(int(str(question.answer)) + 1): "moves-not-cells",
            str(question.facts["shortest"]): "dfs-not-shortest",
        }
        reason = likely.get(given, "moves")
    elif question.kind == "calls":
        reason = "calls-first" if timeline.run.name == "dfs-check-first" else "calls-inside"
    elif question.kind == "distance":
        reason = "distance-short" if int(given) < int(str(question.answer)) else "distance-long"
    else:
        reason = f"blocked-{question.answer}"
    return Phrase(f"wrong.{reason}", **facts)


def ways(moment: Moment) -> Phrase:
    return Phrase(
        "game.ways",
        **{
            name: Phrase(f"step.{DIRECTION_NAMES[way]}")
            for name, way in zip("abcd", moment.timeline.run.order, strict=True)
        },
    )


def _dfs_cell(question: Question, moment: Moment, given: Cell) -> str:
    maze, here = moment.maze, question.cell
    assert here
    stack = [moment.cell_of(call) for call in moment.stack()]
    state = moment.board[given] & (0xFF ^ LINK) if maze.contains(given) else 0
    if question.kind == "resume":
        if given == here:
            return "call-is-over"
        if given not in stack:
            return "not-waiting"
        return "restart" if given == maze.starts[0] else "one-at-a-time"
    if isinstance(question.answer, str):
        backwards = given in stack[1:2] and question.answer != "true" and moment.timeline.run.name != "dfs"
        return "return-not-call" if backwards else _dfs_move(question, moment, "call")
    if not maze.direction(here, given):
        return "restart" if given == maze.starts[0] and given != here else "not-neighbour"
    if question.kind == "dfs-move" and moment.timeline.run.name == "dfs":
        return "tried" if maze.direction(here, given) in moment.tried(next(moment.stack())) else "calls-blindly"
    if not maze.is_open(given):
        return "wall" if maze.contains(given) else "off-board"
    if state:
        return "mark-stays" if state == BLOCKED else "marked"
    return "no-memory" if question.answer in stack else "in-turn"


def _dfs_move(question: Question, moment: Moment, given: str) -> str:
    """For a wrong call, mark or return, when the right move is of another sort."""
    answer, event = question.answer, moment.step.event
    if answer == "true":
        return "at-exit" if question.cell == moment.maze.exits[0] else "pass-true"
    if given == "true":
        return "not-found"
    if isinstance(answer, tuple):
        return "directions-left" if event is MARK else "code-after-call"
    if answer == "block":
        return "block-first" if given == "false" else "none-left"
    return "already-blocked" if event is BLOCK else "turned-back"


def _bfs_cell(question: Question, moment: Moment, given: Cell) -> str:
    maze = moment.maze
    if not maze.is_open(given):
        return "wall"
    waiting, reached = moment.board[given] == QUEUED, moment.distances[given] > 0
    if question.kind == "route":
        return "not-nearer" if question.cell and maze.direction(question.cell, given) else "queue-not-route"
    if moment.timeline.event(question.then) is TAKE:
        if waiting:
            return "first-in"
        return "already-taken" if reached else "not-queued"
    if question.cell and not maze.direction(question.cell, given):
        return "neighbours-first" if waiting and moment.count(Effect.LEAVE) else "not-neighbour"
    if waiting and question.kind == "bfs-move":
        return "neighbours-first"
    return "has-distance" if reached else "bfs-order"
