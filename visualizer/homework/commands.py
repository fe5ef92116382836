"""`mazestep new`, and `mazestep check` on a folder."""

import unicodedata
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from threading import Event

from visualizer.homework.solver import Solver
from visualizer.homework.verdict import ONE_CELL, Verdict
from visualizer.storage import ASSETS, legible
from visualizer.words import BadInput, explain, say, voice


def write_starter(path: Path) -> None:
    text = (ASSETS / "starters" / f"{voice.language}.py").read_text("utf-8").replace("mine.py", legible(path.name))
    try:
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError:
        raise BadInput("own.exists", path=path) from None


def check_folder(folder: Path, on_progress: Callable[[float], None]) -> dict[str, Verdict]:
    """Every .py file in the folder and below it. One that cannot be read fails, and stops no other."""
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() == ".py" and path.is_file())
    paths = [
        path
        for path in found
        if not any(part.startswith((".", "__")) or part == "venv" for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise BadInput("own.no-files", path=folder)

    over = Event()

    def give_up_if_over(_: float) -> None:
        if over.is_set():
            raise CancelledError

    def check(path: Path) -> Verdict:
        try:
            return Solver(path).check(give_up_if_over)
        except (BadInput, OSError) as error:
            return Verdict("crash", None, ONE_CELL, happened=explain(error))

    reports = {}
    pool = ThreadPoolExecutor(min(cpu_count() or 1, 4))
    try:
        for path, report in zip(paths, pool.map(check, paths), strict=True):
            reports[path.relative_to(folder).as_posix()] = report
            on_progress(len(reports) / len(paths))
    finally:
        over.set()
        pool.shutdown(cancel_futures=True)
    return reports


def table(reports: dict[str, Verdict]) -> str:
    def width(text: str) -> int:
        return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in text)

    rows = [[say("own.file"), say("own.result"), say("own.line"), ""]]
    rows += [
        [name, report.diagnosis or say("own.pass"), str(report.line or ""), report.headline * bool(report.diagnosis)]
        for name, report in reports.items()
    ]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(text + " " * (room - width(text)) for text, room in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
    passed = sum(not report.diagnosis for report in reports.values())
    return "\n".join([*lines, "", say("own.tally", passed=passed, count=len(reports))])
