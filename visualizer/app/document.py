"""The maze in the window: where it came from, and its edits."""

from dataclasses import dataclass, field
from pathlib import Path

from visualizer import formats
from visualizer.formats import NO_HINTS, Hints, Reading
from visualizer.formats.write import native
from visualizer.maze import Maze
from visualizer.storage import MAZES, stamp
from visualizer.words import pick, say

UNDO_BYTES = 200 * 2**20


@dataclass(frozen=True)
class Source:
    data: bytes | str
    hints: Hints = NO_HINTS
    path: Path | None = None
    stamp: tuple[int, int] | None = None

    @classmethod
    def fetch(cls, name: str | Path, hints: Hints = NO_HINTS) -> "Source":
        path = None if name == "-" else formats.locate(name).absolute()
        before = stamp(path)  # Taken first, so that a write in between is noticed.
        return cls(formats.fetch(name), hints, path, before)

    @property
    def bundled(self) -> bool:
        return self.path is not None and self.path.resolve().parent == MAZES


@dataclass
class Document:
    source: Source
    reading: Reading
    maze: Maze = field(init=False)
    past: list[Maze] = field(default_factory=list)
    future: list[Maze] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.maze = self.reading.maze

    @classmethod
    def read(cls, source: Source) -> "Document":
        return cls(source, formats.read(source.data, source.hints))

    @classmethod
    def of(cls, maze: Maze) -> "Document":
        return cls(Source(native(maze)), Reading(maze))

    @property
    def unsaved(self) -> bool:
        return self.maze != self.reading.maze

    @property
    def title(self) -> str:
        path = self.source.path
        return pick(self.maze.labels, "title") or (path.name if path else say("app.untitled"))

    def edit(self, maze: Maze, continuing: bool = False) -> None:
        """Change the maze. The rest of a stroke is `continuing`, and is undone with its beginning."""
        if maze != self.maze:
            if not continuing:
                self.past = [*self.past, self.maze][-max(UNDO_BYTES // len(self.maze.walls), 2) :]
            self.maze, self.future = maze, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.maze)
            self.maze = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.maze)
            self.maze = self.future.pop()
