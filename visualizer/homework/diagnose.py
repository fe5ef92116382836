"""Names a solver's fault from what it did. Where the evidence is doubtful, it says only that the answer is wrong."""

from dataclasses import replace

from visualizer.homework.answers import as_route, claims_route, expectation, fault, plain
from visualizer.homework.evidence import Finding, gather
from visualizer.homework.program import PYTHON_DEPTH
from visualizer.homework.tracer import shown
from visualizer.homework.trials import Examiner, Trial
from visualizer.homework.verdict import Verdict
from visualizer.maze import Maze
from visualizer.search.result import solve
from visualizer.words import Phrase

ENOUGH_RUNAWAYS = 4  # Each takes long, and more would tell nothing new.
RUNAWAYS = ("work", "overflow", "output")
ENOUGH_EVIDENCE = 12  # failing mazes on which a suspicion is tested

# A corridor that is longer than Python's limit on recursion.
LONG_CORRIDOR = Maze(1, PYTHON_DEPTH + 50, bytes(PYTHON_DEPTH + 50), (0, 0), (0, PYTHON_DEPTH + 49))


def examine(examiner: Examiner) -> Verdict:
    trials: list[Trial] = []
    for maze in examiner.affordable():
        trials.append(examiner.attempt(maze))
        if sum(trial.failure in RUNAWAYS for trial in trials[-40:]) >= ENOUGH_RUNAWAYS:
            break
    failures = [trial for trial in trials if trial.failure]
    if not failures:
        recursive = max(trial.depth for trial in trials) > 12
        too_deep = recursive and examiner.attempt(LONG_CORRIDOR).depth > examiner.program.own_limit
        return Verdict(
            tried=len(trials), remark=Phrase("own.deep", limit=examiner.program.own_limit) if too_deep else None
        )

    # A maze on which the start is the exit hides most faults, so it is shown only if no other fails.
    first = min(failures, key=lambda trial: (trial.maze.starts[0] == trial.maze.exits[0], trial.failure == "work"))
    trial = examiner.shrink(first)
    findings = gather(examiner.program, trial.maze)
    diagnosis, finding = _name(examiner, trial, trials, findings)
    finding = finding or findings.get("last" if trial.outcome.trouble else "answer")
    blamed = trial.outcome.line if diagnosis in ("crash", "timeout") else None
    happened = (
        trial.outcome.phrase if trial.outcome.trouble else Phrase("own.returned", value=_describe(trial.outcome.value))
    )
    line = blamed or (finding.line if finding else trial.outcome.line)
    at_answer = not trial.outcome.trouble and finding == findings.get("answer")
    step, expected = finding.step if finding else 0, trial.fault or expectation(trial.moves)
    return Verdict(diagnosis, line, trial.maze, step, expected, happened, len(trials), at_answer=at_answer)


def _describe(value: object) -> str:
    route = as_route(value)
    return f"{str(route[:8])[:-1]}{', …' * (len(route) > 8)}]" if route else shown(plain(value))


def _name(
    examiner: Examiner, trial: Trial, trials: list[Trial], findings: dict[str, Finding]
) -> tuple[str, Finding | None]:
    failures = [other for other in trials if other.failure]
    if trial.failure in RUNAWAYS:
        return _runaway(trial, findings)
    if len(failures) < len(trials) and all(other.maze.starts[0] == other.maze.exits[0] for other in failures):
        return "start-is-exit", None
    if _always_off_by_one(trials):
        return "off-by-one", None
    negative = "negative" in findings or min(map(min, as_route(trial.outcome.value) or [(0, 0)])) < 0
    if negative and not any(examiner.attempt(_fenced(other.maze)).failure for other in failures[:ENOUGH_EVIDENCE]):
        return "negative-index", findings.get("negative")
    if _mixes_axes(trials):
        return "swapped-axes", None
    if trial.outcome.trouble:
        return "crash", None
    if "dropped" in findings and trial.moves >= 0 and not claims_route(trial.outcome.value):
        return "dropped-result", findings["dropped"]
    return "not-shortest" if all(map(_is_detour, failures)) else "wrong-answer", None


def _runaway(trial: Trial, findings: dict[str, Finding]) -> tuple[str, Finding | None]:
    marks = "mark" in findings or "distance" in findings
    if "entered-while-waiting" in findings and "distance" not in findings:
        return "no-marks", findings["entered-while-waiting"]
    if "entered-again" in findings and "distance" not in findings:
        return "unmarks", findings.get("unmark", findings["entered-again"])
    if "queued-twice" in findings and marks and "queued-again" not in findings:
        return "marks-late", findings["queued-twice"]
    if "queued-again" in findings and ("distance" not in findings or len(trial.maze.walls) <= 6):
        return "no-marks", findings["queued-again"]
    return "crash" if trial.failure == "overflow" else "timeout", None


def _always_off_by_one(trials: list[Trial]) -> bool:
    routes = [trial for trial in trials if trial.moves > 0]
    gaps = {value - trial.moves if type(value := plain(trial.outcome.value)) is int else None for trial in routes}
    return gaps in ({1}, {-1})


def _is_detour(trial: Trial) -> bool:
    """Whether the answer could be the length of a real, longer route."""
    value = plain(trial.outcome.value)
    if type(value) is not int or not 0 < trial.moves < value < trial.maze.walls.count(0) or (value - trial.moves) % 2:
        return False
    return min(trial.maze.rows, trial.maze.cols) > 1


def _fenced(maze: Maze) -> Maze:
    """The maze with walls above it and to its left, so that no search comes to index -1."""
    walls = b"\1" * (maze.cols + 1) + b"".join(b"\1" + row for row in maze.grid())
    start, exit = ((row + 1, col + 1) for row, col in (maze.starts[0], maze.exits[0]))
    return Maze(maze.rows + 1, maze.cols + 1, walls, start, exit)


def _mixes_axes(trials: list[Trial]) -> bool:
    """Right on every square maze, or right about each one's mirror image."""
    squares = [trial for trial in trials if trial.maze.rows == trial.maze.cols]
    if len(squares) < 20 or any(trial.outcome.trouble for trial in squares):
        return False
    if not any(trial.failure for trial in squares):
        # A fault that is merely rare may miss the squares by chance.
        return sum(bool(trial.failure) for trial in trials) > len(trials) / 10
    judged = []
    for trial in squares:
        maze = trial.maze
        if all(maze.is_open(cell[::-1]) for cell in (maze.starts[0], maze.exits[0])):
            mirrored = replace(maze, walls=b"".join(maze.walls[col :: maze.cols] for col in range(maze.cols)))
            judged.append(fault(mirrored, solve(mirrored).moves, trial.outcome.value))
    return not any(judged)
