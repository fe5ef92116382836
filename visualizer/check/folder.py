"""Checks a whole class against one problem, and accounts for every file."""

import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from visualizer.check.examine import check
from visualizer.check.verdict import Verdict
from visualizer.meter import Meter
from visualizer.problems.problem import Problem
from visualizer.programs.program import Program
from visualizer.programs.recognise import held_to, open_program
from visualizer.runners.source import LANGUAGES, OTHER_LANGUAGES, Source
from visualizer.spreadsheet import as_csv
from visualizer.storage import legible
from visualizer.words import BadInput, Phrase, explain, say

COLUMNS = ("file", "language", "problem", "passed", "diagnosis", "line", "message")
NOT_HOMEWORK = ("venv", "__pycache__", "__MACOSX", "node_modules")
BY_PRODUCTS = (".class", ".pyc", ".iml")
HELPER, NOT_JUDGED = "helper", "not-judged"


class Entry(NamedTuple):
    file: str
    verdict: Verdict | None
    status: str = ""  # without a verdict, `HELPER` or `NOT_JUDGED`
    why: Phrase | None = None
    user: str = ""  # of a helper, which shares its mark

    @property
    def needs_attention(self) -> bool:
        is_program = Path(self.file).suffix.lower() in (*LANGUAGES, *OTHER_LANGUAGES)
        return bool(self.verdict.diagnosis) if self.verdict else is_program and self.status == NOT_JUDGED

    def json(self) -> dict[str, object]:
        told: dict[str, object] = {"passed": None, "diagnosis": self.status, "message": str(self.why)}
        language = LANGUAGES.get(Path(self.file).suffix.lower())
        return {"language": language, **(self.verdict.json() if self.verdict else told)}


def check_folder(folder: Path, problem: Problem | None, demand: str | None, on_progress: Meter) -> list[Entry]:
    """With no problem named, everyone is held to the commonest."""
    paths = list(_files(folder, set()))
    sources = [path for path in paths if path.suffix.lower() in LANGUAGES]
    if not sources:
        raise BadInput("own.no-files", path=folder)
    names = {path: legible(path.relative_to(folder).as_posix()) for path in paths}
    entries = {path: Entry(names[path], None, NOT_JUDGED, _not_a_program(path)) for path in paths}
    for helper, user in _helpers(sources).items():
        entries[helper] = Entry(names[helper], None, HELPER, Phrase("own.helper-of", name=names[user]), names[user])
        sources.remove(helper)
    programs: dict[Path, Program] = {}
    over, finished = Event(), list[None]()

    def give_up_if_over(_: float) -> None:
        if over.is_set():
            raise CancelledError

    def prepare(path: Path) -> None:
        programs[path] = program = open_program(path, problem)
        cleaning.callback(program.close)
        program.runner.rest()

    def judge(path: Path) -> None:
        with closing(programs[path]) as program:
            program = held_to(program, task) if task and program.problem is not task else program
            entries[path] = Entry(names[path], check(replace(program, demand=demand), give_up_if_over))

    def for_each(work: Callable[[Path], None], chosen: list[Path]) -> None:
        def guarded(path: Path) -> None:
            try:
                work(path)
            except (BadInput, OSError) as error:
                entries[path] = Entry(names[path], None, NOT_JUDGED, explain(error))
            except Exception as error:  # A fault of ours with one file must not cost the teacher all the others.
                entries[path] = Entry(names[path], None, NOT_JUDGED, Phrase("own.our-fault", error=repr(error)))

        for _ in pool.map(guarded, chosen):
            finished.append(None)
            on_progress(len(finished) / (2 * len(sources)))

    with ExitStack() as cleaning:
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
        try:
            for_each(prepare, sources)
            counts = Counter(programs[path].problem for path in sources if path in programs and programs[path].problem)
            task = problem or next(iter(dict(counts.most_common(1))), None)
            for_each(judge, list(programs))
        finally:
            over.set()
            pool.shutdown(cancel_futures=True)
    return list(entries.values())


def _files(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Through linked folders too, each once."""
    if folder.resolve() not in seen:
        seen.add(folder.resolve())
        for path in sorted(folder.iterdir()):
            if not (path.name.startswith(".") or path.name in NOT_HOMEWORK or path.suffix in BY_PRODUCTS):
                yield from _files(path, seen) if path.is_dir() and os.access(path, os.R_OK) else [path]


def _not_a_program(path: Path) -> Phrase:
    if language := OTHER_LANGUAGES.get(path.suffix.lower()):
        return Phrase("own.other-language", path=legible(path.name), language=language)
    return Phrase("own.not-a-program")


def _helpers(paths: list[Path]) -> dict[Path, Path]:
    """Each file that another one uses, unless the two use each other, and that other one."""
    uses: dict[Path, list[Path]] = {}
    for path in paths:
        with suppress(BadInput, OSError):
            uses[path] = [path.with_name(file.path.name) for file in Source.read(path).files[1:]]
    return {one: path for path, used in uses.items() for one in used if one in uses and path not in uses[one]}


def _cells(entry: Entry) -> list[str]:
    verdict = entry.verdict
    if not verdict:
        return [entry.file, say(f"own.status-{entry.status}"), "", str(entry.why)]
    return [entry.file, verdict.diagnosis or say("own.pass"), verdict.place, verdict.headline * bool(verdict.diagnosis)]


def table(entries: list[Entry]) -> str:
    def width(text: str) -> int:
        return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in text)

    rows = [[say("own.file"), say("own.result"), say("own.line"), ""], *map(_cells, entries)]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(text + " " * (room - width(text)) for text, room in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
    verdicts = [entry.verdict for entry in entries if entry.verdict]
    tally = say("own.tally", passed=sum(not one.diagnosis for one in verdicts), count=len(verdicts))
    unjudged = sum(entry.status == NOT_JUDGED for entry in entries)
    task = next(filter(None, (verdict.task for verdict in verdicts)), "")
    return "\n".join(
        [*lines, "", *filter(None, (task, tally, say("own.tally-unjudged", count=unjudged) * bool(unjudged)))]
    )


def spreadsheet(entries: list[Entry]) -> bytes:
    rows: list[Sequence[object]] = [COLUMNS]
    passed = {entry.file for entry in entries if entry.verdict and not entry.verdict.diagnosis}
    for entry in entries:
        row = {"file": entry.file, **entry.json()}
        row["passed"] = str(entry.user in passed or entry.file in passed).lower()
        if entry.verdict and entry.verdict.diagnosis:
            row["message"] = f"{entry.verdict.headline} {row['message']}"
        rows.append([row.get(column) for column in COLUMNS])
    return as_csv(rows)


def is_spreadsheet(path: Path) -> bool:
    """Whether it is one of ours, which a new one may replace."""
    with path.open("rb") as stream:
        return stream.readline(200).decode("utf-8-sig", "replace").strip() == ",".join(COLUMNS)
