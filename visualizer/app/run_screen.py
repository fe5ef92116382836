"""A screen that plays something back: one run, or two side by side."""

from itertools import permutations
from typing import TYPE_CHECKING

from pygame import Rect

from visualizer.app.board_screen import BoardScreen
from visualizer.app.pauses import release
from visualizer.draw.bars import draw_header, draw_notice, size_of
from visualizer.draw.camera import Camera, Grid
from visualizer.draw.canvas import Box, Canvas
from visualizer.draw.form import Choice
from visualizer.maze import Cell, Direction, Maze, order_letters
from visualizer.search import Run
from visualizer.search.steps import Effect
from visualizer.timeline import stops
from visualizer.timeline.frontier import NEVER
from visualizer.timeline.moment import Moment
from visualizer.timeline.playback import Playback, Track
from visualizer.timeline.record import Finder, Timeline
from visualizer.words import Phrase, say

if TYPE_CHECKING:
    from visualizer.app.shell import App

ORDERS = ["".join(letters) for letters in permutations("RDLU")]
ANIMATION = 0.16  # seconds
FASTEST_ANIMATED = 15  # steps a second


def order_choice(label: str, run: Run) -> Choice:
    arrows = [" ".join(order).translate(str.maketrans("RDLU", "→↓←↑")) for order in ORDERS]
    return Choice(label, arrows, ORDERS.index(order_letters(run.order)) if run.order else 0)


def turned(run: Run) -> str:
    """The run's order of neighbours, begun one later."""
    return order_letters(run.order[1:] + run.order[:1])


def with_first(run: Run, way: Direction) -> str:
    return turned(run) if run.order[0] == way else order_letters((way, *(other for other in run.order if other != way)))


class RunScreen(BoardScreen):
    playback: Playback
    tab: str
    families: dict[str, str]  # each search that can be chosen, and its tab
    actions = ("language", "export", "open", "edit", "game", "help")  # in the header

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.timelines: list[Timeline] = []
        self._maze: Maze | None = None
        self._target: Cell | None = None  # the breakpoint that the last click on a cell left
        self._if_missed = "app.never-there"
        self._original: tuple[Playback | None, str] = (None, "")
        self._shown = 0
        self._head: Cell | None = None

    def make_track(self) -> Track:
        """Start the searches, and set `timelines`."""
        raise NotImplementedError

    def moment_at(self, position: int) -> Moment:
        """The moment that the camera follows."""
        raise NotImplementedError

    def run_of(self, name: str, order: str | None) -> Run:
        raise NotImplementedError

    def start(self, name: str, order: str | None) -> Timeline:
        return Timeline(self.run_of(name, order))

    def restart(self) -> None:
        self.closed()
        self.playback, self._shown, self._head = Playback(self.make_track()), 0, None
        self.view.selected, self.view.side_scroll, self.view.code_scroll = None, 0, 0

    def closed(self) -> None:
        while self.timelines:
            release(self.timelines.pop().run.steps.close)

    @property
    def focus(self) -> Cell:
        return self.view.cursor or self._head or self.maze.start

    def breakpoints(self) -> list[Finder]:
        return [stops.at_cells(self.view.stop_cells)] if self.view.stop_cells else []

    def update(self, seconds: float) -> bool:
        view, settings = self.view, self.app.settings
        self.app.desk.watch()
        if self._maze is not self.maze:
            if not self._maze or (self._maze.rows, self._maze.cols) != (self.maze.rows, self.maze.cols):
                view.camera, self.grid = Camera(), None
            self._maze, view.cursor, view.stop_cells = self.maze, None, set()
            self.restart()
        playback = self.playback
        if seconds:
            playback.update(seconds, settings.speed, self.breakpoints())
        if playback.missed:
            playback.missed = False
            self.app.toast(Phrase(self._if_missed))
            if self._if_missed == "app.never-there":
                view.stop_cells -= {self._target}
        moved = playback.position != self._shown
        view.motion = min(view.motion + seconds / ANIMATION, 1) if not moved else 0
        if moved:
            slow = not playback.playing or 0 < settings.speed <= FASTEST_ANIMATED
            view.motion = float(playback.position != self._shown + 1 or settings.reduced_motion or not slow)
            view.came_from, self._head = self._head, self.moment_at(playback.position).head
            view.selected, view.side_scroll, view.code_scroll, self._shown = None, 0, 0, playback.position
            if self.grid and self._head:
                self.grid.follow(self._head)
        view.playing, view.speed, view.code_language = playback.playing, settings.speed, settings.code_language
        return bool(moved or view.playing or view.motion < 1 or playback.goal)

    def work(self) -> bool:
        return self.playback.work()

    def draw_top(self, canvas: Canvas) -> Box:
        document, spot = self.app.desk.document, self.app.controls.spot_at(canvas.pointer)
        if spot and spot.action == "board":
            self.view.pointed = self.cell_under_mouse(spot.arguments[0])
        else:
            self.view.pointed = spot.arguments[1] if spot and spot.action in ("node", "call") else None
            self.view.pointed = (
                self.view.pointed if self.view.pointed and self.maze.contains(self.view.pointed) else None
            )
        tabs = [
            *((name, say(f"search.family.{name}")) for name in dict.fromkeys(self.families.values())),
            ("compare", say("button.compare")),
        ]
        title = document.title + " •" * document.unsaved
        body = draw_header(canvas, title, size_of(self.maze), tabs, self.tab, self.actions)
        if document.reading.notes and not document.unsaved:
            draw_notice(canvas, body, " ".join([document.reading.account, self._original_length()]), "flip")
        return body

    def _original_length(self) -> str:
        """For a thin-wall maze at the end of a run: the route in the cells that its file has."""
        if not (self.app.desk.document.reading.thin and self.playback.at_end):
            return ""
        from visualizer.formats.thin import original_moves

        if self._original[0] is not self.playback:
            route = self.moment_at(self.playback.position).route
            self._original = self.playback, say("cli.original", moves=original_moves(route)) if route else ""
        return self._original[1]

    def do_close(self) -> None:
        self.playback.pause()
        self.view.cursor = self.view.selected = None

    def do_play(self) -> None:
        self.playback.toggle()

    def do_step(self) -> None:
        self.playback.seek(self.playback.position + 1)

    def do_back(self) -> None:
        self.playback.seek(self.playback.position - 1)

    def do_first(self) -> None:
        self.playback.seek(0)

    def do_last(self) -> None:
        self.playback.run_to(stops.at_step(NEVER), after=self.playback.track.last)

    def do_next_backtrack(self) -> None:
        self._if_missed = "app.no-backtrack"
        position, timeline = self.playback.position, self.timelines[0]
        ask_first = self.view.asking and timeline.next(Effect.BLOCK, position) != position + 1
        self.playback.run_to((stops.before_effect if ask_first else stops.at_effect)(Effect.BLOCK), or_end=False)

    def do_faster(self, by: int = 1) -> None:
        self.app.settings.turn("speed", by, wrap=False)

    def do_slower(self) -> None:
        self.do_faster(-1)

    def press_timeline(self, area: Rect) -> None:
        share = (self.app.controls.pointer[0] - area.left) / max(area.w - 1, 1)
        self.playback.seek(round(min(share, 1) * self.playback.track.last))

    def drag_timeline(self, moved: tuple[int, int], area: Rect) -> None:
        self.press_timeline(area)

    def wheel_timeline(self, turns: int, area: Rect) -> None:
        self.playback.seek(self.playback.position - turns)

    def do_cursor(self, way: Direction) -> None:
        self.do_move(way)

    def do_run_to_cursor(self) -> None:
        if self.view.cursor:
            self._run_to(self.view.cursor)
        else:
            self.app.toast(Phrase("app.choose-cell"))

    def do_board(self, grid: Grid) -> None:
        """A click runs to the cell, and leaves a breakpoint there until another cell is clicked."""
        cell = self.cell_under_mouse(grid)
        if cell in self.view.stop_cells:
            self.view.stop_cells.remove(cell)
        elif cell:
            self.view.stop_cells = self.view.stop_cells - {self._target} | {cell}
            self._target = cell
            self._run_to(cell)

    def _run_to(self, cell: Cell) -> None:
        """To the step at which the search first comes to the cell, whether that is ahead or behind."""
        self._if_missed = "app.never-there"
        self.playback.run_to(stops.at_cells([cell]), or_end=False, after=0)

    def other_board(self, grid: Grid) -> None:
        if cell := self.cell_under_mouse(grid):
            self.view.stop_cells ^= {cell}

    def do_breakpoint(self) -> None:
        self.view.stop_cells ^= {self.focus}

    def do_clear_breakpoints(self) -> None:
        self.view.stop_cells, self.view.stop_lines = set(), set()

    def do_game(self) -> None:
        from visualizer.app.course import Course

        self.playback.pause()
        self.app.show(Course(self.app))

    def do_export(self) -> None:
        from visualizer.app.exporting import ask_for_export

        self.playback.pause()
        ask_for_export(self)
